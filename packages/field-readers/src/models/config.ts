import { type Config, setting } from '@dpq/runtime';
import { z } from 'zod';

export const languageModelEnv = {
  DPQ_GEMINI_API_KEY: z.string().optional().describe('Makes Gemini available for reading fields.'),
  DPQ_GEMINI_MODEL: z
    .string()
    .regex(/^[\w.-]+$/)
    .default('gemini-3.5-flash-lite')
    .describe('The Gemini model that reads fields.'),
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
  DPQ_OPENAI_URL: setting
    .url()
    .optional()
    .describe(
      'With a model, makes an OpenAI-compatible server available for reading fields. It usually ends in `/v1`.',
    ),
  DPQ_OPENAI_MODEL: z.string().max(200).optional().describe('The model that this server is asked for.'),
  DPQ_OPENAI_API_KEY: z.string().optional().describe('Its key, if it needs one.'),
  DPQ_OPENAI_MAX_CHARACTERS: setting
    .integer(1000)
    .default(24_000)
    .describe("Of a longer text, the start and the end are sent. It has to fit the model's context."),
  DPQ_OPENAI_TEMPERATURE: setting
    .number()
    .default(0)
    .describe('Set it to 1 for a reasoning model that accepts no other.'),
  DPQ_OPENAI_TIMEOUT_SECONDS: setting
    .integer(1, 240)
    .default(240)
    .describe('How long this server may take to answer.'),
  DPQ_OPENAI_CENTS_PER_PAGE: setting.number().default(0).describe('What a page costs there, for estimates.'),
};

export type ModelConfig = Config<typeof languageModelEnv>;
