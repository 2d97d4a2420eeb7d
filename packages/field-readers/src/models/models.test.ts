import { parseConfig } from '@dpq/runtime';
import { freePort, hasChatModel, startLlamaServer } from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { placed, plain } from '../../../invoices/test/pages.ts';
import { field } from '../../test/fields.ts';
import {
  answer,
  completion,
  failure,
  type Reply,
  startGemini,
  startOpenAi,
} from '../../test/model-stand-ins.ts';
import { readOwnFields } from '../read-own-fields.ts';
import type { Question } from './answer.ts';
import { askModel, type ModelInput } from './ask.ts';
import { languageModelEnv } from './config.ts';
import { languageModels } from './registry.ts';

let gemini: Awaited<ReturnType<typeof startGemini>>;
let openAi: Awaited<ReturnType<typeof startOpenAi>>;
beforeAll(async () => {
  [gemini, openAi] = await Promise.all([startGemini(), startOpenAi()]);
});

const FILE = Buffer.from('%PDF-1.7');
const LEASE: Question = {
  isInvoice: false,
  fields: [
    field('rent', 'money'),
    field('end', 'date'),
    field('use', 'choice', { options: ['home', 'shop'] }),
  ],
};

function askWith(env: Record<string, string>, question: Question, input: Partial<ModelInput> = {}) {
  const document = {
    mediaType: 'application/pdf',
    size: FILE.length,
    pageCount: 1,
    elements: plain('The text'),
  };
  return askModel(
    languageModels(parseConfig(languageModelEnv, env))[0]!,
    question,
    { ...document, readFile: async () => FILE, ...input },
    new AbortController().signal,
  );
}

async function ask(reply: Reply | null, input: Partial<ModelInput> = {}, env = {}) {
  if (reply) gemini.replies.push(reply);
  return (await askWith({ ...gemini.env, ...env }, { isInvoice: true, fields: [] }, input)).invoice!;
}

test('the file goes inline to the current model, with a schema for the answer', async () => {
  const lines = [{ description: 'Ink', quantity: '2.0', unitPrice: '6', amount: '12' }];
  const invoice = await ask(answer({ total: '12', date: 'last Tuesday', lines }));

  const { path, body } = gemini.requests.at(-1)!;
  expect(path).toBe('/v1beta/models/gemini-3.5-flash-lite:generateContent');
  expect(body.contents[0]?.parts).toEqual([
    { inlineData: { mimeType: 'application/pdf', data: FILE.toString('base64') } },
  ]);
  expect(body.generationConfig.responseJsonSchema.required).toContain('total');
  expect(body.generationConfig).not.toHaveProperty('temperature');
  expect(invoice.fields.total).toMatchObject({ value: '12.00', source: 'gemini' });
  expect(invoice.fields.date.value).toBeNull();
  expect(invoice.lines).toMatchObject([{ quantity: '2', amount: '12.00' }]);
});

test.each([{ mediaType: 'image/tiff' }, { size: 20_000_000 }, { pageCount: 1001 }])(
  'of a file with %j, the text is sent',
  async (input) => {
    await ask(answer({}), input);
    expect(gemini.requests.at(-1)?.body.contents[0]?.parts).toEqual([{ text: 'The text' }]);
  },
);

const dailyQuota = [{ retryDelay: '5s' }, { violations: [{ quotaId: 'RequestsPerDayPerProject' }] }];

test.each<[string, Reply, object]>([
  ['a truncated answer, even one that parses', answer({ total: '1' }, 'MAX_TOKENS'), { type: 'PERMANENT' }],
  ['a blocked answer', answer({ total: '1' }, 'SAFETY'), { type: 'PERMANENT' }],
  ['an unknown reason to stop', answer({ total: '1' }, 'NEW_REASON'), { type: 'PERMANENT' }],
  ['a blocked prompt', { body: { promptFeedback: { blockReason: 'OTHER' } } }, { type: 'PERMANENT' }],
  ['an answer without content', { body: { candidates: [{ finishReason: 'STOP' }] } }, { type: 'TRANSIENT' }],
  ['an answer of another shape', answer({ total: 12 }), { type: 'TRANSIENT' }],
  ['400', failure(400), { type: 'PERMANENT', message: 'Gemini refused the request with status 400.' }],
  ['a redirect', { status: 307, headers: { location: '/elsewhere' }, body: {} }, { type: 'PERMANENT' }],
  ['503', { ...failure(503), headers: { 'retry-after': '7' } }, { type: 'TRANSIENT', retryAfterMs: 7000 }],
  ['429', failure(429, [{ retryDelay: '36s' }]), { code: 'RATE_LIMITED', retryAfterMs: 36_000 }],
  ["429 for the day's quota", failure(429, dailyQuota), { code: 'RATE_LIMITED', retryAfterMs: 3_600_000 }],
])('%s is never accepted', async (_, reply, error) => {
  await expect(ask(reply)).rejects.toMatchObject(error);
});

test('a server that stays silent or is down fails the attempt as transient', async () => {
  await expect(ask(null, {}, { DPQ_GEMINI_TIMEOUT_SECONDS: '1' })).rejects.toMatchObject({ code: 'TIMEOUT' });
  const closed = { DPQ_GEMINI_URL: `http://127.0.0.1:${await freePort()}` };
  await expect(ask(null, {}, closed)).rejects.toMatchObject({ code: 'UPSTREAM_FAILED' });
});

test('a retired model is refused with the variable that names another', async () => {
  await expect(ask(null, {}, { DPQ_GEMINI_MODEL: 'gemini-2.5-flash' })).rejects.toMatchObject({
    type: 'PERMANENT',
    message: expect.stringContaining('DPQ_GEMINI_MODEL'),
  });
});

test("Gemini is asked for a type's own fields, and for no invoice's", async () => {
  gemini.replies.push(answer({ rent: '780', end: 'soon', use: 'home' }));
  const { invoice, own } = await askWith(gemini.env, LEASE);
  expect(gemini.requests.at(-1)?.body.generationConfig.responseJsonSchema.required).toEqual([
    'rent',
    'end',
    'use',
  ]);
  expect(invoice).toBeNull();
  expect(own).toMatchObject({
    rent: { value: '780.00', source: 'gemini' },
    end: { value: null },
    use: { value: 'home' },
  });
});

describe('an OpenAI-compatible server', () => {
  const values = { rent: '780', end: null, use: null };

  test('gets the text row by row as a message of its own, and of a long one the start and the end', async () => {
    openAi.replies.push(completion(values), completion(values));
    await askWith(openAi.env, LEASE, { elements: placed(`Rent${' '.repeat(50)}780\nDeposit`) });
    expect(openAi.requests.at(-1)?.body.messages[1]).toEqual({ role: 'user', content: 'Rent\t780\nDeposit' });

    const long = plain(`First\n${'A clause.\n'.repeat(500)}Last`);
    await askWith({ ...openAi.env, DPQ_OPENAI_MAX_CHARACTERS: '1000' }, LEASE, { elements: long });
    expect(openAi.requests.at(-1)?.body.messages[1]?.content).toMatch(/^First[^]{900,1000}Last$/);
  });

  test.each<[string, Reply, object]>([
    ['a truncated answer', completion(values, 'length'), { type: 'PERMANENT' }],
    ['a filtered answer', completion(values, 'content_filter'), { type: 'PERMANENT' }],
    ['a choice that is not offered', completion({ ...values, use: 'barn' }), { type: 'TRANSIENT' }],
    ['an answer that lacks a field', completion({ rent: '780' }), { type: 'TRANSIENT' }],
    ['503, as while the model loads', failure(503), { type: 'TRANSIENT' }],
  ])('fails with %s', async (_, reply, error) => {
    openAi.replies.push(reply);
    await expect(askWith(openAi.env, LEASE)).rejects.toMatchObject(error);
  });
});

(hasChatModel() ? test : test.skip)(
  'llama.cpp answers in the schema, and refuses a wrong key and a text beyond its context',
  async () => {
    const env = await startLlamaServer();
    const question = { isInvoice: false, fields: [field('town', 'text'), LEASE.fields[2]!] };
    const elements = plain('The shop is in the town of Leeds.');
    const { own } = await askWith(env, question, { elements });
    expect(readOwnFields(elements, question.fields, { proposed: own })['town']).toMatchObject({
      value: 'Leeds',
      source: 'openai',
      doubt: null,
    });
    expect(['home', 'shop', null]).toContain(own['use']?.value);

    await expect(askWith({ ...env, DPQ_OPENAI_API_KEY: 'wrong' }, question)).rejects.toThrow(
      'DPQ_OPENAI_API_KEY',
    );
    const long = plain('A clause of the lease.\n'.repeat(500));
    await expect(askWith(env, question, { elements: long })).rejects.toThrow('DPQ_OPENAI_MAX_CHARACTERS');
  },
);
