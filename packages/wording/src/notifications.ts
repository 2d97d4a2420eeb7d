import { wordFailure } from './failures.ts';
import {
  CATALOGUES,
  type CodeOf,
  isMessageId,
  type MessageId,
  type Params,
  type Reader,
  word,
} from './word.ts';

export interface Notification {
  kind: CodeOf<'headline'>;
  /** Null where names are withheld. */
  fileName: string | null;
  detail: string | null;
  /** Null if the detail is somebody's own words, or was stored by a release that had no parameters. */
  params: Params | null;
}

/** Such as "2 processed, 1 failed", in the order of the catalogue. An import always says how many it imported. */
function countsOf(reader: Reader, group: 'batch' | 'import', counts: Params): string {
  const parts = (Object.keys(CATALOGUES.en) as MessageId[]).flatMap((id) => {
    const [prefix, outcome = ''] = id.split('.');
    const count = counts[outcome] ?? 0;
    return prefix === group && (count || outcome === 'imported') ? word(reader, id, { count }) : [];
  });
  return parts.join(', ');
}

function importDetail(reader: Reader, params: Params): string {
  const { status, code, sentence } = params;
  const counts = `${countsOf(reader, 'import', params)}.`;
  if (status === 'cancelled') return word(reader, 'detail.import_cancelled', { counts });
  if (status !== 'failed') return counts;
  const cause = wordFailure(reader, String(code), String(sentence));
  return word(reader, 'detail.import_failed', { cause, counts });
}

function reminderDetail(reader: Reader, { field, name, day, note }: Params): string {
  const id = `field.${field}`;
  const format = new Intl.DateTimeFormat(reader.locale ?? reader.language, {
    dateStyle: 'long',
    timeZone: 'UTC',
  });
  const about = day && `${isMessageId(id) ? word(reader, id) : name}: ${format.format(new Date(day))}`;
  return [about, note].filter(Boolean).join('\n');
}

function detailOf(reader: Reader, { kind, detail, params }: Notification): string | null {
  if (kind === 'failed' || kind === 'infected') {
    const code = params?.code ?? (kind === 'infected' ? 'INFECTED' : null);
    return params || detail ? wordFailure(reader, String(code), detail) : null;
  }
  if (!params) return detail;
  switch (kind) {
    case 'batch_finished':
      return word(reader, 'detail.batch_finished', { ...params, counts: countsOf(reader, 'batch', params) });
    case 'import_finished':
      return importDetail(reader, params);
    case 'reminder':
      return reminderDetail(reader, params);
    default: {
      const id = `detail.${kind}`;
      return isMessageId(id) ? word(reader, id, params) : detail;
    }
  }
}

/** One sentence without its full stop, which also serves as a mail's subject. */
export function wordHeadline(
  reader: Reader,
  { kind, fileName }: Pick<Notification, 'kind' | 'fileName'>,
): string {
  const document =
    fileName === null ? word(reader, 'document.unnamed') : word(reader, 'document.named', { fileName });
  return word(reader, `headline.${kind}`, { document });
}

export function wordNotification(
  reader: Reader,
  notification: Notification,
): { headline: string; detail: string | null } {
  return { headline: wordHeadline(reader, notification), detail: detailOf(reader, notification) };
}
