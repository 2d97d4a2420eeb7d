import { objectPrefix } from '@dpq/documents';
import {
  fileId,
  guessMediaType,
  MEDIA_TYPES,
  type PageAddress,
  pageId,
  type SourceFile,
} from '@dpq/extraction';
import { ObjectMissingError } from '@dpq/storage';
import pMap from 'p-map';
import type { Dependencies } from '../dependencies.ts';
import type { Work } from './work.ts';

/** One after the other, the pages of the longest scans would not reach S3 within a job's deadline. */
const WRITES_AT_ONCE = 16;

const keyOf = ({ document, run }: Work, id: string) => `${objectPrefix(document)}excerpt-${run.id}-${id}`;

/**
 * Stores each page of a PDF, and any other scan inside a mail or archive, by itself, so that no range has to
 * load the whole document. They are sealed whatever the tenant's policy, since a password may have opened it.
 */
export async function storeExcerpts(
  deps: Dependencies,
  work: Work,
  { file, pages }: { file: SourceFile; pages: readonly PageAddress[] },
  signal: AbortSignal,
): Promise<void> {
  const tenantKey = await deps.keyring.keyOf(work.tenant.id);
  const pagesByFile = Map.groupBy(pages, ({ path }) => fileId(path));

  /** Gives none if the file has to stay whole. */
  async function pagesOf(id: string, bytes: Buffer): Promise<[id: string, bytes: Buffer][]> {
    const own = pagesByFile.get(id);
    if (!own || (await guessMediaType(bytes)) !== MEDIA_TYPES.pdf) return [];
    const numbers = own.map(({ page }) => page);
    const singles = await deps.sandbox.singlePages(bytes, numbers, signal);
    return [...singles].map(([page, single]) => [pageId({ path: own[0]!.path, page }), single]);
  }

  async function* excerpts(): AsyncGenerator<[id: string, bytes: Buffer]> {
    yield* await pagesOf(fileId([]), file.bytes);
    for await (const [id, bytes] of deps.sandbox.nestedFiles(file, pages, signal)) {
      const singles = await pagesOf(id, bytes);
      yield* singles.length > 0 ? singles : [[id, bytes]];
    }
  }

  await pMap(
    excerpts(),
    ([id, bytes]) => deps.store.put(keyOf(work, id), tenantKey.seal(bytes, keyOf(work, id)), { signal }),
    { concurrency: WRITES_AT_ONCE },
  );
}

/** What `recognizeIn` needs for these pages. Gives nothing if one of them has no excerpt. */
export async function loadExcerpts(
  deps: Dependencies,
  work: Work,
  pages: readonly PageAddress[],
  signal: AbortSignal,
): Promise<Map<string, Buffer> | undefined> {
  const tenantKey = await deps.keyring.keyOf(work.tenant.id);
  const excerpts = new Map<string, Buffer>();
  async function load(id: string): Promise<boolean> {
    if (excerpts.has(id)) return true;
    const key = keyOf(work, id);
    try {
      excerpts.set(id, tenantKey.open(await deps.store.read(key, { signal }), key));
      return true;
    } catch (error) {
      if (error instanceof ObjectMissingError) return false;
      throw error;
    }
  }
  for (const page of pages) {
    if (!(await load(pageId(page))) && !(await load(fileId(page.path)))) return undefined;
  }
  return excerpts;
}

/** Those of a run that never gets this far are swept as orphans. */
export async function deleteExcerpts(
  deps: Dependencies,
  work: Work,
  pages: readonly PageAddress[],
): Promise<void> {
  const ids = new Set(pages.flatMap((page) => [pageId(page), fileId(page.path)]));
  await deps.store.delete([...ids].map((id) => keyOf(work, id)));
}
