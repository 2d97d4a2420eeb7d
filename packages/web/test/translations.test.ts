import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ProblemError } from '@dpq/client';
import { CATALOGUES, LANGUAGES, wordAlert, wordFailure, wordNotification, wordSentence } from '@dpq/wording';
import { describe, expect, test } from '@jest/globals';
import { formatter } from '@lingui/format-po';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { extractMessagesFromFiles } from '@lingui/native-tools';
import { z } from 'zod';
import { ERROR_CATALOGUE } from '../../runtime/src/api-error.ts';
import { customIssue, toInputIssue } from '../../runtime/src/input-issue.ts';
import { FAILURE_TYPES } from '../../runtime/src/processing-error.ts';
import { FORMAT_RULES, REASONS } from '../../runtime/src/reasons.ts';
import { SENTENCES } from '../../wording/src/messages/sentences.ts';
import { FACT_NAMES } from '../src/shared/audit/fact-names.ts';
import { showFact } from '../src/shared/audit/fact-values.ts';
import { JOB_NAMES, TASK_NAMES } from '../src/shared/audit/platform-names.ts';
import { fieldErrorsOf, messageOf, skipText } from '../src/shared/display/error-message.ts';
import { REASONS as WORDED_REASONS } from '../src/shared/display/error-reasons.ts';
import { CODES } from '../src/shared/errors/codes.ts';
import { failureText } from '../src/shared/errors/failures.ts';
import { readTypedDay, readTypedNumber } from '../src/shared/forms/readings.ts';
import { pickLanguage } from '../src/shared/i18n/languages.ts';

const filesOf = (pattern) => globSync(join(import.meta.dirname, '..', pattern));

/** A compiled message is a list of texts and of `[name, type, choices]`, whose choices are messages again. */
const namesIn = (tokens) =>
  tokens.filter(Array.isArray).flatMap(([name, , choices]) => [
    name,
    ...Object.values(choices ?? {})
      .filter(Array.isArray)
      .flatMap(namesIn),
  ]);
const placeholdersOf = (message) =>
  new Set([...namesIn(compileMessage(message)), ...(message.match(/<\/?\d+\/?>/g) ?? [])]);

describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', (language) => {
  const entries = filesOf(`locales/${language}/*.po`).flatMap((file) =>
    Object.entries(formatter().parse(readFileSync(file, 'utf8'), {})).filter(
      ([, { translation }]) => translation,
    ),
  );

  test('has every message of the apps', async () => {
    const { messages } = await extractMessagesFromFiles(filesOf('src/**/*.{ts,tsx}'));
    const translated = new Set(entries.map(([id]) => id));
    expect(messages.length).toBeGreaterThan(500);
    expect(messages.filter(({ id }) => !translated.has(id)).map(({ message }) => message)).toEqual([]);
  });

  test('translates a message in one way, since the catalogues are merged', () => {
    const ways = [...Map.groupBy(entries, ([id]) => id).values()].map((same) => [
      ...new Set(same.map(([, { translation }]) => translation)),
    ]);
    expect(ways.filter((translations) => translations.length > 1)).toEqual([]);
  });

  test('keeps the placeholders of each message', () => {
    const pairs = [
      ...entries.map(([, { message, translation }]) => [message, translation]),
      ...Object.entries(CATALOGUES.en)
        // clamd's own warning is English, so only English repeats it.
        .filter(([id]) => id !== 'alert.stale_signatures')
        .map(([id, message]) => [message, CATALOGUES[language][id]]),
      ...Object.entries(SENTENCES).map(([id, translations]) => [
        translations.en ?? id,
        translations[language],
      ]),
    ];
    const differs = ([english, other]) =>
      placeholdersOf(english).symmetricDifference(placeholdersOf(other)).size > 0;
    expect(pairs.filter(differs)).toEqual([]);
  });

  test('recognises each sentence of a failure, and no other in its place', () => {
    const fill = (message, value) => message.replace(/\{(\w+)(, number)?\}/g, (_, name) => value(name));
    for (const [id, translations] of Object.entries(SENTENCES)) {
      const stored = fill(id, () => '7');
      const shown = fill(translations[language], (name) => (name.endsWith('Bytes') ? '7 B' : '7'));
      expect(wordSentence({ language }, stored)).toBe(shown);
    }
  });
});

test('every error code, reason and failure code has its wording', () => {
  expect(Object.keys(ERROR_CATALOGUE).filter((code) => !CODES[code])).toEqual([]);
  expect(REASONS.filter((reason) => !WORDED_REASONS[reason])).toEqual([]);
  expect(Object.keys(FAILURE_TYPES).filter((code) => !CATALOGUES.en[`failure.${code}`])).toEqual([]);
});

test('every type of job and every cron task has its name', () => {
  const found = (files, pattern) =>
    filesOf(files).flatMap((file) => readFileSync(file, 'utf8').match(pattern) ?? []);
  const jobs = found(
    '../../{packages,services}/*/src/**/!(*.test).ts',
    /(?<=defineJob\(\{\s*(?:\/\/.*\s*)?type: ')\w+/g,
  );
  const drives = found('../../db/src/column-types.ts', /(?<=type ProviderName = .*')\w+(?=')/g);
  const tasks = found(
    '../../services/scheduler/src/tasks/*.ts',
    /(?<=\sname: ')\w+(?=',\s*(?:\/\/.*\s*)*schedule:)/g,
  );
  expect(new Set(Object.keys(JOB_NAMES))).toEqual(
    new Set([...jobs, ...drives.map((drive) => `import_${drive}`)]),
  );
  expect(new Set(Object.keys(TASK_NAMES))).toEqual(new Set(tasks));
});

const refusal = (problem) =>
  new ProblemError(new Response(null, { status: 400 }), { detail: '', ...problem });

test.each([
  [z.string().min(1), '', 'Fill this in.'],
  [z.string(), undefined, 'Fill this in.'],
  [z.string().max(2000), 'x'.repeat(2001), 'Enter at most 2,000 characters.'],
  [z.int().min(1), 0, 'Enter at least 1.'],
  [z.int(), 1.5, 'Enter a whole number.'],
  [z.number().positive(), 0, 'Enter more than 0.'],
  [z.array(z.string()).min(1), [], 'Choose at least 1.'],
  [z.email(), 'ann', 'Enter an email address such as name@example.com.'],
  [z.uuid(), 'ann', 'This is not valid here.'],
  [z.enum(['a']), 'b', 'This is not valid here.'],
  [
    z.string().regex(/^a$/, FORMAT_RULES.bad_slug),
    'A',
    'Use up to 63 lower-case letters, digits and hyphens.',
  ],
  [z.string().regex(/^a$/, 'must be an a'), 'A', 'This is not valid here.'],
  [
    z
      .string()
      .superRefine((_, context) =>
        context.addIssue(customIssue({ message: 'has 3', reason: 'too_many', params: { limit: 2 } })),
      ),
    'A',
    'Choose at most 2.',
  ],
])("a schema's refusal is worded for its field (%#)", (schema, value, text) => {
  const errors = z.object({ field: schema }).safeParse({ field: value }).error.issues.map(toInputIssue);
  expect(fieldErrorsOf(refusal({ code: 'VALIDATION_FAILED', errors }))).toEqual({ field: text });
});

test.each([
  [
    { code: 'FILE_TOO_LARGE', reason: 'file_too_large', params: { limit: 104857600 } },
    'The file is larger than the upload limit of 100 MB.',
  ],
  [{ code: 'RETAINED', detail: 'It is kept until 2031-01-01T00:00:00.000Z.' }, CODES.RETAINED],
  [
    { code: 'INVALID_TRANSITION', detail: 'A document that is ARCHIVED takes no notes.' },
    CODES.INVALID_TRANSITION,
  ],
  [{ code: 'CONFLICT', reason: 'of_a_later_release', detail: 'It is locked.' }, CODES.CONFLICT],
  [{ code: 'OF_A_LATER_RELEASE', detail: 'It is locked.' }, 'Something went wrong.'],
  [
    { code: 'INVALID_TRANSITION', reason: 'wrong_status', params: { status: 'ARCHIVED' } },
    'This is not possible for a deleted document.',
  ],
  [
    { code: 'NOT_FOUND', detail: 'There is nothing at this path on the drive.' },
    'There is nothing at this path on the drive.',
  ],
])('%j is shown as %j', (problem, text) => {
  expect(messageOf(refusal(problem))).toBe(text);
});

test('a skipped document is explained by its cause, and without one by what was stored', () => {
  const stored = { code: 'INVALID_TRANSITION', message: 'A document that is ARCHIVED cannot be changed.' };
  const cause = { reason: 'wrong_status', params: { status: 'ARCHIVED' } };
  expect(skipText(stored, cause)).toBe('This is not possible for a deleted document.');
  expect(skipText(stored, null)).toBe(CODES.INVALID_TRANSITION);
});

test.each([
  ['errorCode', 'CORRUPT_FILE', 'The file is damaged and cannot be read.'],
  ['code', 'NOT_FOUND', CODES.NOT_FOUND],
  ['method', 'password_and_code', 'Password and second factor'],
  ['reviewThreshold', 0.85, '85%'],
  ['maxStorageBytes', 104857600, '100 MB'],
  ['reviewTypes', ['lease', 'gone'], 'Lease, gone'],
  ['fields', [{ key: 'rent', name: 'Monthly rent', type: 'money' }], 'Monthly rent'],
  ['autoApproveLimits', [{ currency: 'EUR' }], 'Currency: EUR'],
  ['title', 'password', 'password'],
  ['operation', 'getDocumentRpc', 'View a document'],
  ['type', 'scan_document', 'Scan for malware'],
  ['type', 'of_a_later_release', 'of_a_later_release'],
  ['duty', 'prune_audit', 'Prune audit'],
  ['rule', 'dead_jobs', 'Jobs have died'],
  ['pillars', ['ALL', 'BILLING'], 'All pillars, BILLING'],
  ['fields', ['folder', 'field.dueDate', 'constructor'], 'Folder, Due date, constructor'],
  ['omissions', ['field.dueDate:UNFIT_VALUE'], 'Due date: the value does not fit'],
  ['event', ['IDENTITY_BOUND'], 'Identity bound'],
  ['limit', '1500.00 EUR', '€1,500.00'],
])('the audit log shows the %s %j as %j', (fact, value, text) => {
  const vocabulary = { labels: FACT_NAMES, names: {}, types: { lease: 'Lease' } };
  expect(showFact(fact, value, vocabulary)).toBe(text);
});

test('what an earlier release stored still shows, but not its raw figures', () => {
  const german = { language: 'de' };
  const stored = { kind: 'batch_finished', fileName: null, detail: '2 files: 2 processed.', params: null };
  expect(wordNotification(german, stored)).toEqual({
    headline: 'Ihr Stapel ist abgeschlossen',
    detail: stored.detail,
  });
  expect(wordAlert(german, { rule: 'dead_jobs', summary: 'Jobs died.', params: null })).toBe('Jobs died.');
  expect(wordFailure(german, 'CORRUPT_FILE', 'The PDF has no xref.')).toBe(
    'Die Datei ist beschädigt und lässt sich nicht lesen. (Meldung des Servers: The PDF has no xref.)',
  );
  expect(failureText({ code: 'CORRUPT_FILE', message: 'The PDF has no pages.' })).toBe(
    'The PDF has no pages.',
  );
  expect(failureText({ code: 'FILE_TOO_LARGE', message: 'It exceeds 104857600 bytes.' })).toBe(
    CODES.FILE_TOO_LARGE,
  );
});

test.each([
  ['failed', 'The PDF has no pages.', 'Das PDF hat keine Seiten.'],
  ['failed', 'It has no {xref}.', 'Das hat nicht geklappt. (Meldung des Servers: It has no {xref}.)'],
  [
    'infected',
    'It holds Eicar.',
    `${CATALOGUES.de['failure.INFECTED']} (Meldung des Servers: It holds Eicar.)`,
  ],
  ['failed', null, null],
])('a notification "%s" that was stored as %j, without a code, is German', (kind, detail, text) => {
  expect(wordNotification({ language: 'de' }, { kind, fileName: null, detail, params: null }).detail).toBe(
    text,
  );
});

test.each([
  ['The PDF has no pages.', 'Das PDF hat keine Seiten.'],
  [
    'The document has more pages than the limit of 2000.',
    'Das Dokument hat mehr als die erlaubten 2.000 Seiten.',
  ],
  [
    'The file is larger than the upload limit of 1572864 bytes.',
    'Die Datei ist größer als die erlaubten 1,5 MB.',
  ],
  [
    'The language model refused the request with status 401. Check DPQ_OPENAI_API_KEY.',
    'Das Sprachmodell hat die Anfrage mit dem Status 401 abgelehnt. Prüfen Sie DPQ_OPENAI_API_KEY.',
  ],
  [
    'Moving this document to "PDF or DOCX" would share it with more people. Only its owner or an admin may do that.',
    expect.stringMatching(/^Im Ordner „PDF or DOCX“ wäre/),
  ],
])('the stored failure %j is worded in German', (stored, text) => {
  expect(wordFailure({ language: 'de' }, 'CORRUPT_FILE', stored)).toEqual(text);
});

test.each([
  [
    'batch_finished',
    { total: 1201, processed: 1200, failed: 1, stored: 0 },
    '1.201 Dateien: 1.200 verarbeitet, 1 fehlgeschlagen.',
  ],
  [
    'import_finished',
    { status: 'cancelled', imported: 0, duplicate: 2 },
    'Er wurde abgebrochen. 0 importiert, 2 schon vorhanden.',
  ],
  [
    'reminder',
    { field: 'dueDate', name: 'Due date', day: '2027-03-01', note: 'Zahlen {sofort}' },
    'Fällig am: 1. März 2027\nZahlen {sofort}',
  ],
  ['connector_needs_reconnect', { name: "{O'Neil} #1" }, "{O'Neil} #1 akzeptiert die Verbindung nicht mehr."],
])('the detail of %s is worded from its parameters', (kind, params, detail) => {
  expect(wordNotification({ language: 'de' }, { kind, fileName: null, detail: null, params }).detail).toBe(
    detail,
  );
});

test.each([
  [null, ['de-CH', 'en-US'], 'de-CH'],
  [null, ['fr-FR', 'de'], 'de-DE'],
  [null, ['fr-FR'], 'en-GB'],
  ['en', ['de-AT', 'en-US'], 'en-US'],
  ['klingon', ['de-AT'], 'de-AT'],
])('with the choice %j, a browser that prefers %j gets %s', (chosen, preferred, locale) => {
  expect(pickLanguage(chosen, preferred)).toEqual({ language: locale.slice(0, 2), locale });
});

test.each([
  ['en-GB', '1,200', 1200],
  ['en-GB', '1.5', 1.5],
  ['en-GB', '1.200', /could mean 1\s200 or 1\.2000\./],
  ['en-GB', '1.2000', 1.2],
  ['de-DE', '1.200', 1200],
  ['de-DE', '1\u00a0200,5', 1200.5],
  ['de-DE', '1,200', /could mean/],
  ['de-CH', '1’200', 1200],
  ['en-GB', '5 MIN', /Enter a number/],
  ['en-GB', '1e3', /Enter a number/],
  ['en-GB', '-1', /at least 0/],
  ['en-GB', ' ', ''],
])('in %s the number %j is %p', (locale, text, expected) => {
  expect(readTypedNumber(text, locale, { allowDecimal: true })).toEqual(
    expected instanceof RegExp ? { error: expect.stringMatching(expected) } : { value: expected },
  );
});

test.each([
  ['en-US', '12252026', { value: '2026-12-25' }],
  ['de-DE', '3.4.26', { value: '2026-04-03' }],
  ['en-US', '03.04.2026', { error: expect.stringMatching(/could mean/) }],
  ['de-DE', '31.02.2026', { error: expect.stringContaining('31.12.2025') }],
])('in %s the day %j is %j', (locale, text, reading) => {
  expect(readTypedDay(text, locale)).toEqual(reading);
});
