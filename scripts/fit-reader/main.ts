// Fits the weights of the invoice reader to generated documents, and rewrites the file that holds them.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { comparable, learn, similarity } from '@dpq/invoices';
import {
  best,
  type Candidate,
  CANDIDATES,
  type Choice,
  CHOICES,
  rank,
  recall,
  spellingOf,
  type State,
  toSheet,
  WEIGHTS,
} from '@dpq/invoices/fitting';
import {
  type GeneratedDocument,
  generateDocument,
} from '../../packages/invoices/test/generated-pages/index.ts';
import { PRIORS } from './priors.ts';
import { type Example, fitSoftmax } from './softmax.ts';

const ROOT = join(import.meta.dirname, '../..');
const TARGET = join(ROOT, 'packages/invoices/src/generated/weights.ts');
const SENDERS = 3000;
const TAUGHT_SENDERS = 320;

type Truth = GeneratedDocument['truth'];

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { senders: { type: 'string' } },
});
const isWanted = (name: string): boolean => positionals.length === 0 || positionals.includes(name);

/** Names and numbers are right at their place even if OCR misspelt them. How often it does is fitted apart. */
function toExample(candidates: Candidate[], choice: Choice, truth: Truth): Example {
  const right = choice === 'period' ? `${truth.serviceStart}/${truth.serviceEnd}` : (truth[choice] ?? '');
  const keys = [right, ...(choice === 'seller' && truth.brand ? [truth.brand] : [])].map(comparable);
  const isThere = candidates.some(({ key }) => keys.includes(key ?? '?'));
  const isRight = ({ key, value }: Candidate): boolean =>
    key === undefined
      ? value === right
      : keys.some((each) => (isThere ? key === each : similarity(key, each) >= 0.75));
  return candidates.map((candidate) => ({ features: candidate.features, isRight: isRight(candidate) }));
}

/** Each choice is fitted on what the choices before it really gave, mistakes included. */
function fitChoices(): void {
  const documents = Array.from({ length: Number(options.senders ?? SENDERS) }, (_, sender) => {
    const { elements, truth, buyer, seller } = generateDocument(sender);
    // Some tenants have stated who they are, and a few of their documents are invoices that they wrote themselves.
    const own = sender % 3 > 0 ? undefined : sender % 300 === 0 ? seller : buyer;
    const state: State = { sheet: toSheet(elements), context: { own }, chosen: {} };
    return { state, truth };
  });
  for (const choice of CHOICES.slice(
    0,
    CHOICES.findLastIndex((each) => isWanted(each) || (each === 'number' && isWanted('spelling'))) + 1,
  )) {
    const candidates = documents.map(({ state }) => CANDIDATES[choice](state));
    if (isWanted(choice))
      WEIGHTS[choice] = fitSoftmax(
        documents.map(({ truth }, index) => toExample(candidates[index]!, choice, truth)),
        PRIORS[choice],
      );
    for (const [index, { state }] of documents.entries())
      state.chosen[choice] = best(choice, rank(candidates[index]!, WEIGHTS[choice] ?? {}));
    console.error(`${choice}: ${Object.keys(WEIGHTS[choice] ?? {}).length} weights`);
  }
  if (!isWanted('spelling')) return;
  const spellings = documents.flatMap(({ state, truth }) =>
    (['seller', 'buyer', 'number'] as const).flatMap((choice): Example[] => {
      const [chosen, right] = [state.chosen[choice], comparable(truth[choice] ?? '')];
      const features = chosen && spellingOf(chosen);
      return features && similarity(chosen.key ?? '', right) >= 0.75
        ? [[{ features, isRight: chosen.key === right }]]
        : [];
    }),
  );
  WEIGHTS['spelling'] = fitSoftmax(spellings);
}

/** Some tenants want another value than the usual one, and say so by correcting it. */
function asWanted(sender: number, truth: Truth): Truth {
  if (sender % 8 === 0 && (truth.orderNumber ?? truth.customerNumber))
    return { ...truth, number: truth.orderNumber ?? truth.customerNumber ?? null };
  if (sender % 8 === 1 && truth.serviceEnd) return { ...truth, date: truth.serviceEnd };
  return sender % 8 === 2 && truth.net ? { ...truth, total: truth.amountDue ?? truth.net } : truth;
}

/** How far to trust what one or two confirmed documents of a sender have taught, on its next ones. */
function fitLearning(): void {
  const examples = Array.from({ length: TAUGHT_SENDERS }, (_, sender) => {
    const [first, second, ...later] = [1, 2, 3, 4].map((document) => generateDocument(sender, document));
    const lessons = (sender % 3 === 0 ? [first!] : [second!, first!]).map(({ elements, truth }) =>
      learn(elements, asWanted(sender, truth)),
    );
    return later.flatMap(({ elements, truth }) => {
      const state: State = {
        sheet: toSheet(elements),
        context: { sender: { lessons, dayOrder: lessons.find(({ dayOrder }) => dayOrder)?.dayOrder } },
        chosen: {},
      };
      return CHOICES.flatMap((choice) => {
        const candidates = CANDIDATES[choice](state);
        const ranked = rank(candidates, WEIGHTS[choice] ?? {});
        const recalled = recall(state, choice, candidates, ranked);
        state.chosen[choice] = best(choice, ranked);
        return recalled ? [toExample(recalled, choice, asWanted(sender, truth))] : [];
      });
    });
  });
  WEIGHTS['learned'] = fitSoftmax(examples.flat());
}

fitChoices();
if (isWanted('learned')) fitLearning();
writeFileSync(
  TARGET,
  `// Written by \`npm run fit\`, which fits these weights to generated documents. Do not edit.
export const WEIGHTS: Record<string, Record<string, number>> = ${JSON.stringify(WEIGHTS, null, 2)};\n`,
);
execFileSync(process.execPath, ['node_modules/prettier/bin/prettier.cjs', '--write', TARGET], { cwd: ROOT });
