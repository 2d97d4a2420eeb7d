/** The engines that read fields with a language model, by the names that the app gives them within a sentence. */
export const LANGUAGE_MODELS = { openai: 'your language model', gemini: 'Gemini' };

export type LanguageModel = keyof typeof LANGUAGE_MODELS;

export const isLanguageModel = (engine: string): engine is LanguageModel => engine in LANGUAGE_MODELS;
