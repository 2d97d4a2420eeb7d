import { hash } from 'node:crypto';
import { ProcessingError } from '@dpq/runtime';
import { decodeMarkup } from '../../decoding/decode-text.ts';
import { mayHaveAttachments } from '../../detect/container-kinds.ts';
import type { ParseContext } from '../../format.ts';
import { parseBase64Files } from '../shared/base64-files.ts';
import { type Pdf, withPdf } from './open.ts';
import { copyOut, pdfium, readUtf16, SCRATCH, scratchInteger, withMemory } from './pdfium.ts';

const FILE_ATTACHMENT = 17;
const E_INVOICE = /<(?:[\w.-]+:)?(?:CrossIndustry(?:Invoice|Document)|Invoice|CreditNote)[\s>]/;

interface Attachment {
  name: string;
  /** Absent if the PDF only refers to the file, or has lost it. */
  bytes?: Buffer;
}

function readAttachment(attachment: number, context: ParseContext): Attachment {
  const name = readUtf16((to, room) => pdfium.FPDFAttachment_GetName(attachment, to, room)) || 'attachment';
  if (!pdfium.FPDFAttachment_GetFile(attachment, 0, 0, SCRATCH)) return { name };
  const size = scratchInteger(0) >>> 0;
  context.budget.spend('unpackedBytes', size);
  const bytes = withMemory(size, (pointer) => {
    pdfium.FPDFAttachment_GetFile(attachment, pointer, size, SCRATCH);
    return copyOut(pointer, size);
  });
  return { name, bytes };
}

/** The files that are attached to the document, then those that are clipped to its pages. No page is loaded. */
function* attachmentsOf({ handle, pageCount }: Pdf, context: ParseContext): Generator<Attachment> {
  for (let index = 0; index < pdfium.FPDFDoc_GetAttachmentCount(handle); index++) {
    const attachment = pdfium.FPDFDoc_GetAttachment(handle, index);
    if (attachment) yield readAttachment(attachment, context);
  }
  for (let page = 0; page < pageCount; page++) {
    for (let index = 0; index < pdfium.EPDFPage_GetAnnotCountRaw(handle, page); index++) {
      const annotation = pdfium.EPDFPage_GetAnnotRaw(handle, page, index);
      if (!annotation) continue;
      const isFile = pdfium.FPDFAnnot_GetSubtype(annotation) === FILE_ATTACHMENT;
      const attachment = isFile && pdfium.FPDFAnnot_GetFileAttachment(annotation);
      if (attachment) yield readAttachment(attachment, context);
      pdfium.FPDFPage_CloseAnnot(annotation);
    }
  }
}

async function parseAttachment(name: string, bytes: Buffer, context: ParseContext): Promise<void> {
  const xml = /\.xml$/i.test(name) ? decodeMarkup(bytes) : '';
  if (!E_INVOICE.test(xml.slice(0, 16_384))) return void (await context.parseNested(bytes, name));
  // An e-invoice's XML repeats what its pages say, so it is kept as data and not as text.
  context.addXml(xml, name);
  await parseBase64Files(xml, context);
}

export async function parseAttachments(pdf: Buffer, context: ParseContext): Promise<void> {
  // The search for parts to scan passes over such a PDF, so nothing in it may be opened here either.
  if (!mayHaveAttachments(pdf)) return;
  const seen = new Set<string>();
  for (const { name, bytes } of withPdf(pdf, (opened) => [...attachmentsOf(opened, context)])) {
    if (!bytes) {
      context.leaveOut(
        { fileName: name },
        new ProcessingError('CORRUPT_FILE', 'The PDF lacks an attached file.'),
      );
      continue;
    }
    // Some programs list a clipped file among the document's attachments too.
    const digest = hash('sha256', bytes);
    if (bytes.length > 0 && !seen.has(digest)) await parseAttachment(name, bytes, context);
    seen.add(digest);
  }
}
