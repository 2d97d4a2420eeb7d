import type { Extraction, SourceFile } from '@dpq/extraction';
import { mayBeStack, pagesWithoutText } from '@dpq/stacks';
import type { Dependencies } from '../dependencies.ts';

/** Drawing more would hold up a picture book for nothing. The rest are not taken for blank. */
const MAX_EXAMINED_PAGES = 300;

/** Notes which pages are blank while the file is at hand, since they may separate the documents of a stack. */
export async function withBlankPages(
  { sandbox }: Dependencies,
  { file, extraction }: { file: SourceFile; extraction: Extraction },
  signal: AbortSignal,
): Promise<Extraction> {
  if (extraction.blankPages || !mayBeStack(extraction)) return extraction;
  const pages = pagesWithoutText(extraction).slice(0, MAX_EXAMINED_PAGES);
  if (pages.length === 0) return extraction;
  return { ...extraction, blankPages: await sandbox.findBlankPages(file.bytes, pages, signal) };
}
