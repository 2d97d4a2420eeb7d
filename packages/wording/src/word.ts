import { setupI18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import { de } from './messages/de.ts';
import { en } from './messages/en.ts';

export const LANGUAGES = ['en', 'de'] as const;

export type Language = (typeof LANGUAGES)[number];
export type MessageId = keyof typeof en;

/** The codes that have a message in a group, such as `dead_jobs` for `alert.dead_jobs`. */
export type CodeOf<Group extends string, Id = MessageId> = Id extends `${Group}.${infer Code}` ? Code : never;

/** The figures and names that are stored with a code. */
export type Params = Record<string, string | number | null>;

export interface Reader {
  language: Language;
  /** With a region, for numbers and dates. Without it they follow the language. */
  locale?: string;
}

export const CATALOGUES: Record<Language, Record<MessageId, string>> = { en, de };

export const isMessageId = (id: string): id is MessageId => Object.hasOwn(en, id);

/** Fills in a message, which is in ICU's format. A parameter is only ever inserted as text. */
export function fill({ language, locale = language }: Reader, message: string, params: Params): string {
  const messages = { [language]: { message: compileMessage(message) } };
  return setupI18n({ locale: language, locales: [locale], messages })._('message', params);
}

export const word = (reader: Reader, id: MessageId, params: Params = {}): string =>
  fill(reader, CATALOGUES[reader.language][id], params);
