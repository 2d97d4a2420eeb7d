import { textOf } from '@dpq/invoices';
import { joinUrl, ProcessingError } from '@dpq/runtime';
import { z } from 'zod';
import { parseJson } from './answer.ts';
import type { LanguageModel, ModelInput } from './ask.ts';
import type { ModelConfig } from './config.ts';

const INLINE_TYPES = new Set([
  'application/pdf',
  'image/png',
  'image/jpeg',
  'image/webp',
  'image/heic',
  'image/heif',
]);
const MAX_INLINE_PAGES = 1000;
const MAX_TEXT_CHARACTERS = 500_000;

async function toPart(config: ModelConfig, input: ModelInput): Promise<object> {
  const fits = input.size <= config.DPQ_GEMINI_MAX_FILE_BYTES && (input.pageCount ?? 1) <= MAX_INLINE_PAGES;
  if (fits && INLINE_TYPES.has(input.mediaType)) {
    return { inlineData: { mimeType: input.mediaType, data: (await input.readFile()).toString('base64') } };
  }
  const text = textOf(input.elements);
  if (text.length <= MAX_TEXT_CHARACTERS) return { text };
  throw new ProcessingError('LIMIT_EXCEEDED', 'The document is too large to be sent to Gemini.');
}

const refusalSchema = z.object({
  error: z.object({
    details: z.array(
      z.object({
        retryDelay: z.string().optional(),
        violations: z.array(z.object({ quotaId: z.string().optional() })).optional(),
      }),
    ),
  }),
});

const DAILY_QUOTA_WAIT_SECONDS = 3600;

function waitSeconds(body: string): number[] {
  const details = parseJson(refusalSchema, body)?.error.details ?? [];
  const quotas = details.flatMap((detail) => detail.violations ?? []);
  return [
    ...details.map((detail) => Number.parseFloat(detail.retryDelay ?? '')),
    // A quota for the day also advertises a short delay, after which it would refuse again.
    quotas.some(({ quotaId }) => quotaId?.includes('PerDay')) ? DAILY_QUOTA_WAIT_SECONDS : 0,
  ];
}

const responseSchema = z.object({
  promptFeedback: z.object({ blockReason: z.string().optional() }).optional(),
  candidates: z
    .array(
      z.object({
        finishReason: z.string().optional(),
        content: z
          .object({
            parts: z
              .array(z.object({ text: z.string().optional(), thought: z.boolean().optional() }))
              .optional(),
          })
          .optional(),
      }),
    )
    .optional(),
});

function answerIn(body: string): ReturnType<LanguageModel['answerIn']> {
  const response = parseJson(responseSchema, body);
  if (response?.promptFeedback?.blockReason) return { ending: 'blocked' };
  const [candidate] = response?.candidates ?? [];
  if (!candidate) return undefined;
  if (candidate.finishReason !== 'STOP')
    return { ending: candidate.finishReason === 'MAX_TOKENS' ? 'cut off' : 'blocked' };
  const parts = candidate.content?.parts?.filter((part) => !part.thought) ?? [];
  return { json: parts.map((part) => part.text ?? '').join('') };
}

/** These are plain requests, because the SDK drops the headers that say how long to wait. */
export function gemini(config: ModelConfig): LanguageModel | undefined {
  if (!config.DPQ_GEMINI_API_KEY) return undefined;
  return {
    engine: 'gemini',
    name: 'Gemini',
    model: config.DPQ_GEMINI_MODEL,
    url: joinUrl(config.DPQ_GEMINI_URL, `/v1beta/models/${config.DPQ_GEMINI_MODEL}:generateContent`),
    headers: { 'x-goog-api-key': config.DPQ_GEMINI_API_KEY },
    timeoutSeconds: config.DPQ_GEMINI_TIMEOUT_SECONDS,
    advice: { 404: 'The model may have been retired: set DPQ_GEMINI_MODEL to a current one.' },
    // Gemini has deprecated `temperature`, so none is sent.
    request: async (instruction, schema, input) => ({
      systemInstruction: { parts: [{ text: instruction }] },
      contents: [{ role: 'user', parts: [await toPart(config, input)] }],
      generationConfig: { responseMimeType: 'application/json', responseJsonSchema: schema },
    }),
    answerIn,
    waitSeconds,
  };
}
