import { decompressRTF } from '@kenjiuno/decompressrtf';
import { decodeText } from '../../decoding/decode-text.ts';
import { decodeUtf16 } from '../../decoding/utf16.ts';
import type { MailAttachment, MailContent } from './message.ts';

const SIGNATURE = Buffer.of(0x78, 0x9f, 0x3e, 0x22);
const ATTRIBUTE = {
  body: 0x800c,
  content: 0x800f,
  shortName: 0x8010,
  newAttachment: 0x9002,
  messageProperties: 0x9003,
  attachmentProperties: 0x9005,
};
const PROPERTY = { rtf: 0x1009, html: 0x1013, content: 0x3701, name: 0x3707, contentId: 0x3712 };
const FIRST_NAMED_PROPERTY = 0x8000;
const TYPE = { object: 0x0d, narrowText: 0x1e, wideText: 0x1f, binary: 0x102, list: 0x1000 };
const VARIABLE_TYPES = new Set([TYPE.object, TYPE.narrowText, TYPE.wideText, TYPE.binary]);
const ID_BYTES = 16;
/** The sizes of property values by their type. All other fixed types take four bytes. */
const VALUE_BYTES: Partial<Record<number, number>> = { 5: 8, 6: 8, 7: 8, 0x14: 8, 0x40: 8, 0x48: ID_BYTES };

const textOf = (bytes: Buffer | undefined) =>
  bytes && decodeText(bytes.at(-1) === 0 ? bytes.subarray(0, -1) : bytes);

/** The last value of each property in a list. Unicode text comes as UTF-8. */
function readProperties(list: Buffer): Map<number, Buffer> {
  const values = new Map<number, Buffer>();
  let at = 0;
  function take(size: number): Buffer {
    if (at + size > list.length) throw new Error('A property is cut off.');
    const bytes = list.subarray(at, at + size);
    at += Math.ceil(size / 4) * 4;
    return bytes;
  }
  const integer = () => take(4).readUInt32LE();
  for (let left = integer(); left > 0; left--) {
    const tag = integer();
    const [id, type] = [tag >>> 16, tag & 0xffff & ~TYPE.list];
    if (id >= FIRST_NAMED_PROPERTY) {
      take(ID_BYTES);
      take(integer() === 0 ? 4 : integer());
    }
    const isVariable = VARIABLE_TYPES.has(type);
    for (let count = isVariable || tag & TYPE.list ? integer() : 1; count > 0; count--) {
      const value = take(isVariable ? integer() : (VALUE_BYTES[type] ?? 4));
      if (type === TYPE.wideText) values.set(id, Buffer.from(decodeUtf16(value)));
      else values.set(id, type === TYPE.object ? value.subarray(ID_BYTES) : value);
    }
  }
  return values;
}

/** The attributes of the message, then those of each attachment. */
function readAttributes(bytes: Buffer): Map<number, Buffer>[] {
  const groups = [new Map<number, Buffer>()];
  // After the signature and a key, each has a level, an id, a type, a length, its content and a checksum.
  for (let at = 6; at + 9 <= bytes.length; at += 11 + bytes.readUInt32LE(at + 5)) {
    const id = bytes.readUInt16LE(at + 1);
    if (id === ATTRIBUTE.newAttachment) groups.push(new Map());
    groups.at(-1)!.set(id, bytes.subarray(at + 9, at + 9 + bytes.readUInt32LE(at + 5)));
  }
  return groups;
}

const propertiesOf = (list: Buffer | undefined) => (list ? readProperties(list) : new Map<number, Buffer>());

function attachmentOf(attributes: Map<number, Buffer>): MailAttachment[] {
  const properties = propertiesOf(attributes.get(ATTRIBUTE.attachmentProperties));
  const bytes = properties.get(PROPERTY.content) ?? attributes.get(ATTRIBUTE.content);
  const name = textOf(properties.get(PROPERTY.name) ?? attributes.get(ATTRIBUTE.shortName)) ?? null;
  const isInline = properties.has(PROPERTY.contentId) && /\.(?:png|jpe?g|gif)$/i.test(name ?? '');
  return bytes ? [{ name, bytes, isInline }] : [];
}

/**
 * Outlook wraps a mail's formatted body and all its attachments into one `winmail.dat`. Gives nothing for
 * another file or a damaged one, which stays an attachment like any other.
 */
export function unwrapWinmail(bytes: Buffer): MailContent | undefined {
  if (!SIGNATURE.equals(bytes.subarray(0, 4))) return undefined;
  try {
    const [message, ...attachments] = readAttributes(bytes);
    const properties = propertiesOf(message?.get(ATTRIBUTE.messageProperties));
    const rtf = properties.get(PROPERTY.rtf);
    return {
      text: textOf(message?.get(ATTRIBUTE.body)),
      html: textOf(properties.get(PROPERTY.html)),
      rtf: rtf && Buffer.from(decompressRTF([...rtf])),
      attachments: attachments.flatMap(attachmentOf),
    };
  } catch {
    return undefined;
  }
}
