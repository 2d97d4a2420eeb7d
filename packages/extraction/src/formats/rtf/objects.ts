import { ProcessingError } from '@dpq/runtime';
import { unlessOverLimit } from '../../budget.ts';
import { MEDIA_TYPES } from '../../detect/media-types.ts';
import { typeBySignature } from '../../detect/signatures.ts';
import type { ParseContext } from '../../format.ts';
import { parseObject, unpackage } from '../shared/ole-objects.ts';
import { dataGroups } from './data-groups.ts';

const OBJECT_DATA = new Set(['objdata']);
const EMBEDDED = 2;

/** After a version and a kind come three names, each behind its length, and then the data behind its own. */
function contentOf(object: Buffer): { program: string; sized: Buffer } | undefined {
  if (object.readUInt32LE(4) !== EMBEDDED) return undefined;
  let at = 8;
  for (let name = 0; name < 3; name++) at += 4 + object.readUInt32LE(at);
  return {
    program: object.toString('latin1', 12, 11 + object.readUInt32LE(8)),
    sized: object.subarray(at, at + 4 + object.readUInt32LE(at)),
  };
}

async function parseRtfObject(object: Buffer, name: string, context: ParseContext): Promise<void> {
  const content = contentOf(object);
  const file = content?.program === 'Package' ? unpackage(content.sized) : undefined;
  const bytes = file?.bytes ?? content?.sized.subarray(4);
  // Anything else is a link, or the private data of another program.
  if (!bytes || (!file && (await typeBySignature(bytes)) !== MEDIA_TYPES.compoundFile)) return;
  context.budget.spend('unpackedBytes', bytes.length);
  context.scanSeparately(bytes);
  await parseObject(bytes, file?.name || name, context);
}

/** Parses the files that are embedded in an RTF file. */
export async function parseRtfObjects(bytes: Buffer, context: ParseContext): Promise<void> {
  if (!bytes.includes('\\objdata')) return;
  for (const [index, object] of dataGroups(bytes, OBJECT_DATA).entries()) {
    const fileName = `object ${index + 1}`;
    await parseRtfObject(object, fileName, context).catch((cause: unknown) => {
      unlessOverLimit(cause);
      context.leaveOut(
        { fileName },
        new ProcessingError('CORRUPT_FILE', 'The object is damaged.', { cause }),
      );
    });
  }
}
