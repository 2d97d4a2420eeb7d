import { MEDIA_TYPES } from '../../detect/media-types.ts';
import { typeBySignature } from '../../detect/signatures.ts';
import type { ParseContext } from '../../format.ts';
import { attribute, type Attributes, xmlParser } from './markup.ts';
import { parseObject } from './ole-objects.ts';

/** The elements in which UBL, CII and FatturaPA attach a file. */
const ATTACHMENT = /BinaryObject$|^Attachment$/;
const NOT_BASE64 = /[^\sA-Za-z\d+/=]/;
const MIN_UNDECLARED_LENGTH = 200;

interface EncodedFile {
  base64: string;
  name: string | undefined;
  /** Whether the XML calls it a file. Other Base64 may also be a key, a signature or a time stamp. */
  isDeclared: boolean;
}

export function declaresFile(name: string, attributes: Attributes): boolean {
  return ATTACHMENT.test(name) || attribute(attributes, 'mimeCode') !== undefined;
}

export const isBase64 = (text: string): boolean => !NOT_BASE64.test(text);

function findFiles(xml: string): EncodedFile[] {
  const files: EncodedFile[] = [];
  if (!/BinaryObject|Attachment|mimeCode|[A-Za-z\d+/]{60}/.test(xml)) return files;
  let leaf: EncodedFile | undefined;
  xmlParser({
    open(name, attributes) {
      leaf = {
        base64: '',
        name: attribute(attributes, 'filename'),
        isDeclared: declaresFile(name, attributes),
      };
    },
    text(text) {
      if (leaf) leaf.base64 += text;
    },
    close() {
      const length = leaf?.base64.trim().length ?? 0;
      if (leaf && length >= (leaf.isDeclared ? 1 : MIN_UNDECLARED_LENGTH) && isBase64(leaf.base64))
        files.push(leaf);
      leaf = undefined;
    },
  }).end(xml);
  return files;
}

async function parsePicture(bytes: Buffer, name: string, context: ParseContext): Promise<void> {
  const { pictureShowsText } = await import('../image/shows-text.ts');
  if (await pictureShowsText(bytes, context.budget)) await context.parseNested(bytes, name, 'illustration');
}

/** Parses the files that an XML document carries in Base64. */
export async function parseBase64Files(xml: string, context: ParseContext): Promise<void> {
  let count = 0;
  for (const file of findFiles(xml)) {
    const bytes = Buffer.from(file.base64, 'base64');
    const type = await typeBySignature(bytes);
    if (!file.isDeclared && (!type || type === MEDIA_TYPES.pkcs7)) continue;
    context.scanSeparately(bytes);
    context.budget.spend('unpackedBytes', bytes.length);
    const name = file.name || `attachment ${++count}`;
    if (file.isDeclared) await context.parseNested(bytes, name);
    else if (!type?.startsWith('image/')) await parseObject(bytes, name, context);
    else if (!context.isScanning) await parsePicture(bytes, name, context);
  }
}
