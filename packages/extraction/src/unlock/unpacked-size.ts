import { Budget, unlessOverLimit } from '../budget.ts';
import { measureGzip } from '../containers/gzip-file.ts';
import { ZipArchive } from '../containers/zip-archive.ts';
import { guessMediaType } from '../detect/guess.ts';
import { MEDIA_TYPES } from '../detect/media-types.ts';
import { isZip } from '../detect/signatures.ts';
import type { ParseOptions } from '../parse-document.ts';
import { blankStreams } from './compound-file.ts';
import { type BlankMembers, MAX_SCAN_DEPTH } from './container.ts';
import { blankMailAttachments } from './mail.ts';
import { blankZipMembers } from './zip.ts';

type Measure = (...args: Parameters<BlankMembers>) => Promise<unknown>;

/**
 * Refuses a file whose archives, at any depth, add up to more than the unpack limit. clamd would unpack them up to a
 * limit of its own first, which takes minutes. Only the containers are opened; no document is parsed.
 */
export async function checkUnpackedSize(
  bytes: Buffer,
  { fileName, limits }: Required<ParseOptions>,
): Promise<void> {
  const declared = new Budget(limits);
  const opened = new Budget(limits);

  const measureZip: Measure = async (zip, visitor) => {
    for (const { size } of (await ZipArchive.open(zip)).members) declared.spend('unpackedBytes', size);
    await blankZipMembers(zip, visitor);
  };
  const measurePacked: Measure = async (archive) => {
    const { packedFiles } = await import('../containers/packed-files.ts');
    for await (const { size } of packedFiles(archive)) declared.spend('unpackedBytes', size);
  };
  const measures = new Map<string, Measure>([
    [MEDIA_TYPES.zip, measureZip],
    [MEDIA_TYPES.gzip, (file) => measureGzip(file, declared)],
    [MEDIA_TYPES.eml, blankMailAttachments],
    [MEDIA_TYPES.compoundFile, blankStreams],
    ...[MEDIA_TYPES.sevenZip, MEDIA_TYPES.rar, MEDIA_TYPES.bzip2, MEDIA_TYPES.xz].map(
      (type) => [type, measurePacked] as const,
    ),
  ]);
  const measureOf = async (start: Buffer, name: string | null = null) =>
    measures.get(isZip(start) ? MEDIA_TYPES.zip : await guessMediaType(start, name));

  /** Always false, so that nothing is blanked. What lies too deep is left to clamd. */
  async function visit(file: Buffer, depth: number, name?: string | null): Promise<false> {
    const measure = depth < MAX_SCAN_DEPTH ? await measureOf(file, name) : undefined;
    await measure?.(file, {
      budget: opened,
      wants: async (start) => (await measureOf(start)) !== undefined,
      visit: (nested) => visit(nested, depth + 1),
    }).catch(unlessOverLimit);
    return false;
  }
  await visit(bytes, 0, fileName);
}
