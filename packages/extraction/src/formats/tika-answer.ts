import { ProcessingError } from '@dpq/runtime';
import { ZipArchive } from '../containers/zip-archive.ts';
import type { ParseContext } from '../format.ts';
import { addHtml } from './html.ts';
import { isOwnOfficeType } from './other-formats.ts';

/** Adds the text that Tika gave for a file, and counts what it may lack. */
export async function addTikaAnswer(xhtml: string, bytes: Buffer, context: ParseContext): Promise<void> {
  addHtml(xhtml, context);
  if (isOwnOfficeType(context.mediaType)) {
    // Tika does not say how much of a damaged file it has saved.
    const damage = new ProcessingError('CORRUPT_FILE', 'The file is damaged.');
    return context.leaveOut({ fileName: 'damaged parts' }, damage);
  }
  const archive = await ZipArchive.open(bytes).catch(() => undefined);
  for (const { name } of archive?.members ?? []) {
    if (!name.includes('/embeddings/')) continue;
    context.leaveOut(
      { fileName: name },
      new ProcessingError('UNSUPPORTED_FORMAT', 'Tika opens no embedded file.'),
    );
  }
}
