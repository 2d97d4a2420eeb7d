import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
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
