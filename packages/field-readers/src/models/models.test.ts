import { parseConfig } from '@dpq/runtime';
import { freePort } from '@dpq/testing';
import { beforeAll, expect, test } from '@jest/globals';
import { answer, failure, type Reply, startGemini } from '../../test/gemini-stand-in.ts';
import { askGemini, type GeminiInput } from './ask-gemini.ts';
import { geminiEnv } from './config.ts';

let gemini: Awaited<ReturnType<typeof startGemini>>;
beforeAll(async () => {
  gemini = await startGemini();
});

const FILE = Buffer.from('%PDF-1.7');

function ask(reply: Reply | null, input: Partial<GeminiInput> = {}, env = {}) {
  if (reply) gemini.replies.push(reply);
  return askGemini(
    parseConfig(geminiEnv, { ...gemini.env, DPQ_GEMINI_MODEL: 'model-1', ...env }),
    {
      mediaType: 'application/pdf',
      size: FILE.length,
      pageCount: 1,
      readFile: async () => FILE,
      text: 'The text',
      ...input,
    },
    new AbortController().signal,
  );
}

test('the file goes inline to the configured model, with a schema for the answer', async () => {
  const lines = [{ description: 'Ink', quantity: '2.0', unitPrice: '6', amount: '12' }];
  const invoice = await ask(answer({ total: '12', date: 'last Tuesday', lines }));

  const { path, body } = gemini.requests.at(-1)!;
  expect(path).toBe('/v1beta/models/model-1:generateContent');
  expect(body.contents[0]?.parts).toEqual([
    { inlineData: { mimeType: 'application/pdf', data: FILE.toString('base64') } },
  ]);
  expect(body.generationConfig.responseJsonSchema.required).toContain('total');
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
