import { type Config, setting } from '@dpq/runtime';
import { z } from 'zod';

export const geminiEnv = {
  DPQ_GEMINI_API_KEY: z.string().optional().describe('Makes Gemini available for invoice fields.'),
  DPQ_GEMINI_MODEL: z
    .string()
    .regex(/^[\w.-]+$/)
    .default('gemini-2.5-flash')
    .describe('The Gemini model that reads invoices.'),
  DPQ_GEMINI_URL: setting
    .url()
    .default('https://generativelanguage.googleapis.com')
    .describe('Where the Gemini API is reached.'),
  DPQ_GEMINI_MAX_FILE_BYTES: setting
    .integer(1)
    .default(14_000_000)
    .describe('The largest file that is sent to Gemini; of a larger one, the text is sent.'),
  DPQ_GEMINI_TIMEOUT_SECONDS: setting
    .integer(1, 240)
    .default(120)
    .describe('How long Gemini may take to answer.'),
  DPQ_GEMINI_CENTS_PER_PAGE: setting
    .number()
    .default(0.2)
    .describe('What a page costs at Gemini, for estimates.'),
};

export type GeminiConfig = Config<typeof geminiEnv>;
