import type { Tx } from '@dpq/db';
import { fold, withoutUmlauts } from '../analysis/fold.ts';
import { findWords } from '../analysis/words.ts';
import { readDetails } from '../indexing/details.ts';
import { compileQuery } from '../query/compile-query.ts';
import { parseQuery } from '../query/parse-query.ts';
import { readBestChunks } from '../results/best-chunks.ts';
import { rankMatches } from '../results/rank-matches.ts';
import type { IndexKeys } from '../term-codec.ts';

/** Who searches, and the document filter that narrows what they may read. */
interface Reader {
  memberId: string;
  filters?: Record<string, unknown>;
}

const DOCUMENTS_READ = 30;

/** The names, details and best passage of the newest documents in which a member would find a prefix. */
async function textsWith(tx: Tx, keys: IndexKeys, reader: Reader, prefix: string): Promise<string[][]> {
  const query = compileQuery(parseQuery(`${prefix}*`), keys.codec);
  const maxWork = { documents: 2 * DOCUMENTS_READ, chunks: 1000 };
  const { scores } = await rankMatches(tx, query, { ...reader, maxRanked: DOCUMENTS_READ, maxWork });
  const ids = [...scores.keys()];
  if (ids.length === 0) return [];

  const documents = await tx
    .selectFrom('documents')
    .select(['id', 'title', 'fileName', 'tags'])
    .where('id', 'in', ids)
    .execute();
  // Every look at a custodial record's content enters its trail, which a key press should not.
  if (keys.cipher.encrypts) return documents.map(({ title, fileName, tags }) => [title, fileName, ...tags]);

  const details = await readDetails(tx, keys.cipher, ids);
  const chunks = await readBestChunks(tx, keys.cipher, ids, query);
  return documents.map(({ id, title, fileName }) => [
    title,
    fileName,
    ...Object.values(details.get(id) ?? {}).flat(),
    ...(chunks.get(id) ?? []).map(({ text }) => text),
  ]);
}

/**
 * Words that begin as typed, those in the most documents first. They are taken from the hits of a search and not
 * from a list of the tenant's words, so they come only from what the member may read.
 */
export async function completeWord(
  tx: Tx,
  keys: IndexKeys,
  { typed, limit, ...reader }: Reader & { typed: string; limit: number },
): Promise<string[]> {
  const start = fold(typed);
  const found = new Map<string, { written: string; documents: number }>();
  for (const texts of await textsWith(tx, keys, reader, typed)) {
    const source = texts.join('\t');
    const words = findWords(source).filter(
      ({ text, halves, umlaut }) =>
        !halves &&
        text !== start &&
        (text.startsWith(start) || (umlaut && withoutUmlauts(text).startsWith(start))),
    );
    for (const [text, word] of new Map(words.map((word) => [word.text, word]))) {
      const known = found.get(text) ?? { written: source.slice(word.start, word.end), documents: 0 };
      found.set(text, { ...known, documents: known.documents + 1 });
    }
  }
  return [...found.values()]
    .sort((a, b) => b.documents - a.documents || a.written.localeCompare(b.written))
    .slice(0, limit)
    .map(({ written }) => written);
}
