import { Budget, unlessOverLimit } from '../budget.ts';
import { parseCompoundFile } from '../containers/compound-file.ts';
import { ZipArchive } from '../containers/zip-archive.ts';
import { guessMediaType } from '../detect/guess.ts';
import { MEDIA_TYPES } from '../detect/media-types.ts';
import { isZip } from '../detect/signatures.ts';
import type { ParseOptions } from '../parse-document.ts';
import { type BlankMembers, MAX_SCAN_DEPTH } from './container.ts';
import { blankMailAttachments } from './mail.ts';
import { blankZipMembers } from './zip.ts';

const COMPOUND_FILE_SIGNATURE = Buffer.from('d0cf11e0a1b11ae1', 'hex');
const WORD_ENCRYPTED_FLAG = 0x100;
const POWERPOINT_ENCRYPTED_TOKEN = 0xf3d1c4df;
const EXCEL_RECORD = { end: 0x0a, password: 0x2f };

/** The record of the password stands among those before the first sheet. */
function hasPasswordRecord(workbook: Buffer): boolean {
  for (let at = 0; at + 4 <= workbook.length; at += 4 + workbook.readUInt16LE(at + 2)) {
    if (workbook.readUInt16LE(at) === EXCEL_RECORD.password) return true;
    if (workbook.readUInt16LE(at) === EXCEL_RECORD.end) break;
  }
  return false;
}

/** How a stream shows that its document is encrypted, by the stream's name in lower case. */
const IS_ENCRYPTED = new Map<string, (stream: Buffer) => boolean>([
  ['encryptedpackage', () => true],
  ['encryptedsummary', () => true],
  ['worddocument', (stream) => stream.length >= 12 && (stream.readUInt16LE(10) & WORD_ENCRYPTED_FLAG) !== 0],
  ['current user', (stream) => stream.length >= 16 && stream.readUInt32LE(12) === POWERPOINT_ENCRYPTED_TOKEN],
  ['workbook', hasPasswordRecord],
  ['book', hasPasswordRecord],
]);

async function isLockedOpenDocument(bytes: Buffer, budget: Budget): Promise<boolean> {
  const archive = await ZipArchive.open(bytes);
  const manifest = archive.find('META-INF/manifest.xml');
  return Boolean(
    manifest?.isReadable && /<(?:\w+:)?encryption-data\b/.test(String(await archive.read(manifest, budget))),
  );
}

/**
 * Whether a file is an Office or OpenDocument file with a password, or has one inside it at any depth. ClamAV
 * answers OK for those without having seen their content. Only the containers are opened; no document is parsed.
 */
export async function holdsLockedOffice(
  bytes: Buffer,
  { fileName, limits }: Required<ParseOptions>,
): Promise<boolean> {
  const budget = new Budget({ ...limits, depth: MAX_SCAN_DEPTH });
  let isFound = false;

  const searchZip: BlankMembers = async (zip, visitor) => {
    isFound ||= (await isLockedOpenDocument(zip, budget).catch(unlessOverLimit)) ?? false;
    return blankZipMembers(zip, visitor);
  };
  const searchStreams: BlankMembers = async (file, visitor) => {
    for (const { name, content } of parseCompoundFile(file).FileIndex) {
      const stream = Buffer.isBuffer(content) ? content : Buffer.from(content ?? []);
      isFound ||= IS_ENCRYPTED.get(name.toLowerCase())?.(stream) ?? false;
      // A file that was dragged into a document follows its name and paths.
      const start = name.endsWith('Ole10Native') ? stream.indexOf(COMPOUND_FILE_SIGNATURE) : 0;
      await visitor.visit(stream.subarray(Math.max(start, 0)));
    }
    return undefined;
  };
  const searchers = new Map<string, BlankMembers>([
    [MEDIA_TYPES.zip, searchZip],
    [MEDIA_TYPES.compoundFile, searchStreams],
    [MEDIA_TYPES.eml, blankMailAttachments],
  ]);
  const searcherOf = async (start: Buffer, name: string | null = null) =>
    searchers.get(isZip(start) ? MEDIA_TYPES.zip : await guessMediaType(start, name));

  /** Always false, so that nothing is blanked. */
  async function visit(file: Buffer, depth: number, name?: string | null): Promise<false> {
    const search = !isFound && (await searcherOf(file, name));
    if (!search) return false;
    budget.check('depth', depth);
    await search(file, {
      budget,
      wants: async (start) => !isFound && (await searcherOf(start)) !== undefined,
      visit: (nested) => visit(nested, depth + 1),
    }).catch(unlessOverLimit);
    return false;
  }
  await visit(bytes, 0, fileName);
  return isFound;
}
