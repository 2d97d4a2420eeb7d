import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { noBareText } from './scripts/lint/no-bare-text.js';
import { noCycles } from './scripts/lint/no-cycles.js';

/** From the bottom up. A package imports only from the layers before its own. */
const LAYERS = [
  ['wording'],
  ['runtime'],
  ['db', 'storage', 'extraction', 'client'],
  ['queue', 'audit', 'keys', 'invoices'],
  ['accounts', 'field-readers'],
  ['notifications', 'http', 'search'],
  ['documents'],
  ['custody', 'operations', 'classification', 'correspondents', 'fields', 'connectors'],
  ['review', 'reminders', 'exports', 'mailboxes'],
  ['stacks', 'reports', 'filing'],
  ['editing'],
  ['local-system', 'web'],
  ['cli'],
  ['testing'],
];
const SERVICES = ['upload-api', 'admin-api', 'scan-worker', 'extract-worker', 'scheduler'];
const TESTS = ['**/*.test.{ts,tsx}', '**/test/**'];

/** Packages that may import less than their layer allows. */
const ONLY = {
  extraction: ['runtime'],
  invoices: ['wording', 'runtime', 'extraction'],
  'field-readers': ['runtime', 'extraction', 'invoices'],
  client: [],
  web: ['client', 'wording'],
};

function mayImport(folder, allowed) {
  const patterns = [
    {
      group: ['@dpq/*', ...allowed.map((name) => `!@dpq/${name}`)],
      message: `Imports point one way: ${folder} may use ${allowed.join(', ') || 'no other package'}.`,
    },
    { regex: '^\\.\\./(.*/)?src/', message: 'Import another package by its name.' },
  ];
  return {
    files: [`${folder}/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

/** The apps word a refusal from its reason, so a schema's own message needs one. */
const UNWORDED_CHECKS = [
  "CallExpression[callee.property.name=/^(refine|regex)$/] > .arguments:nth-child(2):not([object.name='FORMAT_RULES'], :has(Identifier[name=/^(FORMAT_RULES|NOT_VALID|reason)$/]))",
  "CallExpression[callee.property.name='addIssue'] > ObjectExpression",
].map((selector) => ({
  selector,
  message: 'Give a message from FORMAT_RULES, `params` with a reason or NOT_VALID, or use customIssue.',
}));

const below = (depth) => LAYERS.slice(0, depth).flat();

export default defineConfig(
  { ignores: ['**/dist/', '.dpq/', '.cache/', 'coverage/', '**/fixtures/', '**/generated/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-expressions': ['error', { allowTaggedTemplates: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { dpq: { rules: { 'no-cycles': noCycles, 'no-bare-text': noBareText } } },
    rules: {
      'dpq/no-cycles': 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': ['error', { checksVoidReturn: { attributes: false } }],
      '@typescript-eslint/await-thenable': 'error',
    },
  },
  {
    files: ['{db,packages,services}/**/*.ts'],
    ignores: [...TESTS, '**/main.ts', 'packages/{cli,local-system,testing}/**', 'packages/web/build.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'process', property: 'env', message: 'Only main.ts reads the environment.' },
      ],
    },
  },
  {
    files: ['{packages,services}/**/*.ts'],
    // What these refuse is printed to a terminal.
    ignores: [...TESTS, '**/{env,config,master-keys}.ts', 'packages/{cli,local-system,testing}/**'],
    rules: { 'no-restricted-syntax': ['error', ...UNWORDED_CHECKS] },
  },
  {
    files: ['packages/web/src/**'],
    extends: [reactHooks.configs.flat.recommended],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: '[name=/^(dangerouslySetInnerHTML|innerHTML)$/]',
          message: "Users' text is rendered as text, never as HTML.",
        },
      ],
    },
  },
  { files: ['packages/web/src/**/*.{ts,tsx}'], ignores: TESTS, rules: { 'dpq/no-bare-text': 'error' } },
  LAYERS.flatMap((layer, depth) =>
    layer.map((name) => mayImport(name === 'db' ? 'db' : `packages/${name}`, ONLY[name] ?? below(depth))),
  ),
  SERVICES.map((name) => mayImport(`services/${name}`, below(LAYERS.length - 3))),
);
