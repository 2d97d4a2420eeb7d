import { type CodeOf, isMessageId, type Params, type Reader, word } from './word.ts';

export type AlertRule = CodeOf<'alert'>;

interface Alert {
  rule: string;
  summary: string;
  /** Null in an alert of a release that stored only the summary. */
  params: Params | null;
}

export function wordAlert(reader: Reader, { rule, summary, params }: Alert): string {
  const id = `alert.${rule}`;
  return params && isMessageId(id) ? word(reader, id, params) : summary;
}
