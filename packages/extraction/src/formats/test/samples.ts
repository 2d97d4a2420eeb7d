import { readFileSync } from 'node:fs';
import { crc32, gunzipSync } from 'node:zlib';
import { Constructed, Integer, ObjectIdentifier, OctetString, Sequence, Set as AsnSet } from 'asn1js';
import CFB from 'cfb';
import { zipSync } from 'fflate';
import type { ExtractionLimits } from '../../budget.ts';
import { DEFAULT_LIMITS } from '../../limits.ts';
import { parseDocument } from '../../parse-document.ts';

type Content = string | Buffer;
type Files = Record<string, Content>;

export function fixture(name: string): Buffer {
  const bytes = readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
  return name.endsWith('.gz') ? gunzipSync(bytes) : bytes;
}

export function zip(files: Files, level: 0 | 1 = 1): Buffer {
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level }));
}

export function tar(files: Files): Buffer {
  const blocks = Object.entries(files).flatMap(([name, content]) => {
    const [header, bytes] = [Buffer.alloc(512), Buffer.from(content)];
    header.write(name);
    header.write(
      `0000644\0${'0000000\0'.repeat(2)}${bytes.length.toString(8).padStart(11, '0')}\0${'0'.repeat(11)}\0        0`,
      100,
    );
    header.write('ustar\x0000', 257);
    header.write(
      `${header
        .reduce((sum, byte) => sum + byte, 0)
        .toString(8)
        .padStart(6, '0')}\0`,
      148,
    );
    return [header, bytes, Buffer.alloc(-bytes.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]);
}

/** A RAR 4 archive with one stored file. */
export function rar(name: string, content: Content): Buffer {
  const bytes = Buffer.from(content);
  function block(type: number, flags: number, fields: Buffer): Buffer {
    const header = Buffer.concat([
      Buffer.of(0, 0, type, flags & 0xff, flags >> 8, fields.length + 7, 0),
      fields,
    ]);
    header.writeUInt16LE(crc32(header.subarray(2)) & 0xffff);
    return header;
  }
  const fields = Buffer.alloc(25);
  for (const [at, value] of [
    [0, bytes.length],
    [4, bytes.length],
    [9, crc32(bytes)],
    [21, 0x20],
  ])
    fields.writeUInt32LE(value!, at);
  fields.set([20, 0x30, name.length], 17);
  const file = block(0x74, 0x8000, Buffer.concat([fields, Buffer.from(name)]));
  return Buffer.concat([
    Buffer.from('Rar!\x1a\x07\0'),
    block(0x73, 0, Buffer.alloc(6)),
    file,
    bytes,
    block(0x7b, 0, Buffer.alloc(0)),
  ]);
}

/** A file inside a signature without signers, cut into pieces as by a program that signs while it streams. */
export function signed(content: Content, type = '1.2.840.113549.1.7.2'): Buffer {
  const bytes = Buffer.from(content);
  const pieces = Array.from(
    { length: Math.ceil(bytes.length / 20) },
    (_, index) => new OctetString({ valueHex: bytes.subarray(20 * index, 20 * index + 20) }),
  );
  const typed = (id: string, value: Sequence | OctetString) =>
    new Sequence({
      value: [
        new ObjectIdentifier({ value: id }),
        new Constructed({ idBlock: { tagClass: 3, tagNumber: 0 }, value: [value] }),
      ],
    });
  const inner = typed('1.2.840.113549.1.7.1', new OctetString({ isConstructed: true, value: pieces }));
  return Buffer.from(
    typed(
      type,
      new Sequence({ value: [new Integer({ value: 1 }), new AsnSet(), inner, new AsnSet()] }),
    ).toBER(),
  );
}

/** An e-invoice with a file attached. */
export function xmlWithFile(name: string, content: Content): string {
  const base64 = Buffer.from(content).toString('base64');
  return `<Invoice xmlns="urn:test"><ID>7</ID><EmbeddedDocumentBinaryObject filename="${name}">${base64}</EmbeddedDocumentBinaryObject></Invoice>`;
}

export function compoundFile(streams: Files): Buffer {
  const file = CFB.utils.cfb_new();
  for (const [name, content] of Object.entries(streams)) CFB.utils.cfb_add(file, name, Buffer.from(content));
  return Buffer.from(CFB.write(file, { type: 'buffer' }));
}

/** A relationships part whose ids are its kinds. */
export function relationships(targets: Record<string, string>): string {
  const list = Object.entries(targets).map(
    ([kind, target]) => `<Relationship Id="${kind}" Type="urn:test/${kind}" Target="${target}"/>`,
  );
  return `<Relationships>${list.join('')}</Relationships>`;
}

export function docx(body: string, otherParts: Files = {}): Buffer {
  return zip({ 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`, ...otherParts });
}

export function ods(rows: string): Buffer {
  return zip({
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<table:table table:name="Sheet">${rows}</table:table>`,
  });
}

export function mail(body: string, attachments: Files = {}): Buffer {
  const parts = Object.entries(attachments).flatMap(([name, content]) => [
    '--next',
    `Content-Disposition: attachment; filename="${name}"`,
    'Content-Type: application/octet-stream',
    'Content-Transfer-Encoding: base64',
    '',
    Buffer.from(content).toString('base64'),
  ]);
  const head = ['From: Ada <ada@example.com>', 'Subject: =?utf-8?Q?Gr=C3=BC=C3=9Fe?='];
  const type = 'Content-Type: multipart/mixed; boundary=next';
  return Buffer.from([...head, type, '', '--next', '', body, ...parts, '--next--'].join('\r\n'));
}

export function read(content: Content, fileName?: string, limits?: Partial<ExtractionLimits>) {
  return parseDocument(Buffer.from(content), { fileName, limits: { ...DEFAULT_LIMITS, ...limits } });
}

/** The elements as lines of the form `Type: text`. */
export async function outline(content: Content, fileName?: string): Promise<string[]> {
  const { elements } = await read(content, fileName);
  return elements.map(({ type, text }) => `${type}: ${text}`);
}
