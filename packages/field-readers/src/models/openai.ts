import { excerpt } from '@dpq/invoices';
import { toRows } from '@dpq/invoices/layout';
import { joinUrl } from '@dpq/runtime';
import { z } from 'zod';
import { withWrappedLines } from '../text/wrap.ts';
import { parseJson } from './answer.ts';
import type { LanguageModel, ModelInput } from './ask.ts';
import type { ModelConfig } from './config.ts';

/** Room for an invoice of some hundred lines. It also stops a small model that repeats itself. */
const MAX_ANSWER_TOKENS = 8192;

/** Row by row, since reading order would separate a label from the value beside it. */
function textFor({ elements }: ModelInput, characters: number): string {
  const tail = Math.floor(characters / 4);
  return toRows(withWrappedLines(excerpt(elements, characters - tail, tail)))
    .map(({ text }) => text)
    .join('\n');
}

const responseSchema = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.string().nullish(),
      message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
    }),
  ),
});

function answerIn(body: string): ReturnType<LanguageModel['answerIn']> {
  const [choice] = parseJson(responseSchema, body)?.choices ?? [];
  if (!choice) return undefined;
  if (choice.finish_reason === 'length') return { ending: 'cut off' };
  if (choice.finish_reason !== 'stop' || choice.message.refusal) return { ending: 'blocked' };
  return { json: choice.message.content ?? '' };
}

/** Any server with OpenAI's chat completions and structured output, such as Ollama, vLLM or llama.cpp. */
export function openAiCompatible(config: ModelConfig): LanguageModel | undefined {
  const { DPQ_OPENAI_URL: url, DPQ_OPENAI_MODEL: model, DPQ_OPENAI_API_KEY: key } = config;
  if (!url || !model) return undefined;
  return {
    engine: 'openai',
    name: 'The language model',
    model,
    url: joinUrl(url, '/chat/completions'),
    headers: key ? { authorization: `Bearer ${key}` } : {},
    timeoutSeconds: config.DPQ_OPENAI_TIMEOUT_SECONDS,
    advice: {
      400: 'If the text exceeds its context, lower DPQ_OPENAI_MAX_CHARACTERS.',
      401: 'Check DPQ_OPENAI_API_KEY.',
      404: 'Check DPQ_OPENAI_MODEL, and DPQ_OPENAI_URL, which usually ends in /v1.',
    },
    request: async (instruction, schema, input) => ({
      model,
      messages: [
        // Local servers only hold the answer to the schema. The model learns what the fields mean from here.
        {
          role: 'system',
          content: `${instruction} Answer with JSON in this schema:\n${JSON.stringify(schema)}`,
        },
        { role: 'user', content: textFor(input, config.DPQ_OPENAI_MAX_CHARACTERS) },
      ],
      response_format: { type: 'json_schema', json_schema: { name: 'fields', strict: true, schema } },
      temperature: config.DPQ_OPENAI_TEMPERATURE,
      max_completion_tokens: MAX_ANSWER_TOKENS,
    }),
    answerIn,
  };
}
