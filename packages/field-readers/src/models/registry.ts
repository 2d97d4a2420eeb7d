import type { LanguageModel } from './ask.ts';
import type { ModelConfig } from './config.ts';
import { gemini } from './gemini.ts';
import { openAiCompatible } from './openai.ts';

/** The language models that are configured, in the order of preference. */
export function languageModels(config: ModelConfig): LanguageModel[] {
  return [openAiCompatible, gemini].flatMap((open) => open(config) ?? []);
}
