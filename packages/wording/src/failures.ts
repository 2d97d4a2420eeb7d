import { wordSentence } from './sentences.ts';
import { isMessageId, type Reader, word } from './word.ts';

/** What only a program should meet: a count of bytes, a timestamp, an id, a field's name or a status. */
const RAW = [
  /^\P{Lu}/u,
  /\d bytes/,
  /\d{4}-\d\d-\d\d/,
  /[\da-f]{8}-[\da-f]{4}-/,
  /\b[a-z]+[A-Z]\w+|`|: true\b/,
  /\b(ACTIVE|ARCHIVED|INFECTED|PENDING_UPLOAD|PROCESSING(_FAILED)?|STORED|SUPERSEDED)\b/,
];

const isPlain = (sentence: string): boolean => !RAW.some((pattern) => pattern.test(sentence));

/**
 * Why a document, a job, an import or an export has failed. `refusal` is the wording of `code` if that is the code
 * of a refused request, such as of a file in a batch.
 */
export function wordFailure(
  reader: Reader,
  code: string | null | undefined,
  sentence?: string | null,
  refusal?: string,
): string {
  const worded = sentence && wordSentence(reader, sentence);
  if (worded) return worded;
  const id = `failure.${code}`;
  const text = isMessageId(id) ? word(reader, id) : refusal;
  if (!text) return sentence ? word(reader, 'onlySentence', { sentence }) : word(reader, 'failure.INTERNAL');
  if (!sentence || !isPlain(sentence)) return text;
  if (reader.language === 'en') return sentence;
  // Only another release can have stored a failure whose sentence the catalogue lacks.
  return isMessageId(id) ? word(reader, 'withSentence', { text, sentence }) : text;
}
