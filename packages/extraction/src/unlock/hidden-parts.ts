import { ProcessingError } from '@dpq/runtime';
import { Budget, unlessOverLimit } from '../budget.ts';
import { mayHoldFiles } from '../detect/container-kinds.ts';
import { detectMediaType } from '../detect/index.ts';
import { openContainer, type ParseOptions } from '../parse-document.ts';
import { MAX_SCAN_DEPTH } from './container.ts';

export interface HiddenParts {
  parts: Buffer[];
  /** Set if there are more than these. */
  hasMore: boolean;
}

/**
 * The parts that the parsers unpack from a file, at any depth, and that clamd may not see in it: those in Base64
 * inside XML, in a signature, or in an archive other than ZIP. The parsers themselves find them, so that none is
 * opened later that was not found here. It leaves out the first `skipped` parts, and stops after `enoughBytes`.
 */
export async function findHiddenParts(
  bytes: Buffer,
  { fileName, limits }: Required<ParseOptions>,
  skipped = 0,
  enoughBytes = Infinity,
): Promise<HiddenParts> {
  // A file with too much text or too many pages can still be scanned, and then downloaded.
  const budget = new Budget({
    ...limits,
    depth: Math.max(limits.depth, MAX_SCAN_DEPTH),
    pages: Infinity,
    textBytes: Infinity,
  });
  const found: HiddenParts = { parts: [], hasMore: false };
  let [count, foundBytes] = [0, 0];
  let ownFault: ProcessingError | undefined;

  /**
   * Damage keeps extraction from a part too, but a fault of ours may be gone by then. It is thrown at the end, since
   * the parser of an outer file could take it for damage.
   */
  function noteFailure(error: unknown): void {
    unlessOverLimit(error);
    if (error instanceof ProcessingError && error.code === 'INTERNAL') ownFault ??= error;
  }

  function scanSeparately(part: Buffer): void {
    if (count++ < skipped) return;
    found.hasMore ||= foundBytes >= enoughBytes;
    if (found.hasMore) return;
    found.parts.push(part);
    foundBytes += part.length;
  }

  async function search(file: Buffer, name: string | null, depth: number): Promise<null> {
    const mediaType = await detectMediaType(file, name);
    if (found.hasMore || !mayHoldFiles(mediaType)) return null;
    budget.check('depth', depth);
    await openContainer(
      { bytes: file, fileName: name },
      {
        mediaType,
        budget,
        isScanning: true,
        scanSeparately,
        parseNested: (nested, nestedName) => search(nested, nestedName, depth + 1),
      },
    ).catch(noteFailure);
    return null;
  }

  await search(bytes, fileName, 0);
  if (ownFault) throw ownFault;
  return found;
}
