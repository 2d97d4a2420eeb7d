import { isAscii } from 'node:buffer';
import { decompressRTF } from '@kenjiuno/decompressrtf';
import msgreader, { type FieldsData } from '@kenjiuno/msgreader';
import { CompoundFile } from '../../containers/compound-file.ts';
import { encodingOfCodePage } from '../../decoding/code-pages.ts';
import { decodeMarkup, encodingOf } from '../../decoding/decode-text.ts';
import type { ParseFormat } from '../../format.ts';
import { addMessage } from './add-message.ts';
import { formatAddress, type MailAttachment, type MailMessage } from './message.ts';

type MsgReader = InstanceType<typeof MsgReader>;
const MsgReader = msgreader.default;

const UTF_8_CODE_PAGE = 65001;
/** The subject and the body, where they are not Unicode. */
const NARROW_STREAMS = ['__substg1.0_0037001E', '__substg1.0_1000001E'];
/** The Windows code page in which Outlook stores a mail that travelled in another one. */
const STORED_CODE_PAGES: Partial<Record<number, number>> = {
  20866: 1251,
  28592: 1250,
  28595: 1251,
  50220: 932,
};

function open(bytes: Buffer, ansiEncoding: string): { reader: MsgReader; fields: FieldsData } {
  const reader = new MsgReader(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  reader.parserConfig = { ansiEncoding };
  const fields = reader.getFileData();
  if (fields.error) throw new Error('The file is not an Outlook item.');
  return { reader, fields };
}

/** The encoding of the strings that are not Unicode: the one that the mail declares, or else that of its body. */
function encodingOfStrings(bytes: Buffer): string {
  const { messageCodepage, internetCodepage } = open(bytes, 'latin1').fields;
  const declared = messageCodepage ?? internetCodepage ?? UTF_8_CODE_PAGE;
  if (declared !== UTF_8_CODE_PAGE) return encodingOfCodePage(STORED_CODE_PAGES[declared] ?? declared);
  const file = new CompoundFile(bytes);
  const sample = Buffer.concat(
    NARROW_STREAMS.filter((name) => file.has(name)).map((name) => file.stream(name)),
  );
  // The sample lacks the names of people and attachments, which need not be ASCII.
  return isAscii(sample) ? 'windows-1252' : encodingOf(sample);
}

function attachmentOf(reader: MsgReader, fields: FieldsData): MailAttachment | undefined {
  try {
    const { fileName, content } = reader.getAttachment(fields);
    const isPicture = /\.(?:png|jpe?g|gif)$/i.test(fileName ?? '');
    const isInline = isPicture && Boolean(fields.attachmentHidden || fields.pidContentId);
    return { name: fileName ?? fields.fileNameShort ?? null, bytes: Buffer.from(content), isInline };
  } catch {
    // A link to a file elsewhere, or an OLE object: there are no bytes to read.
    return undefined;
  }
}

function parseMsg(bytes: Buffer): MailMessage {
  const { reader, fields } = open(bytes, encodingOfStrings(bytes));
  const recipients = (kind: FieldsData['recipType']) =>
    (fields.recipients ?? [])
      .filter(({ recipType = 'to' }) => recipType === kind)
      .map(({ name, smtpAddress, email }) => formatAddress(name, smtpAddress ?? email))
      .join(', ');
  const html = fields.bodyHtml ?? (fields.html && decodeMarkup(Buffer.from(fields.html)));
  const { body, compressedRtf } = fields;
  const needsRtf = compressedRtf && !body?.trim() && !html;
  const listed = fields.attachments ?? [];
  const attachments = listed.map((attachment) => attachmentOf(reader, attachment));
  return {
    subject: fields.subject,
    headers: {
      From: formatAddress(fields.senderName, fields.senderSmtpAddress ?? fields.senderEmail),
      To: recipients('to'),
      Cc: recipients('cc'),
      Date: fields.clientSubmitTime ?? fields.messageDeliveryTime,
    },
    text: body,
    html,
    rtf: needsRtf ? Buffer.from(decompressRTF([...compressedRtf])) : undefined,
    attachments: attachments.filter((attachment) => attachment !== undefined),
    missing: listed.flatMap(({ fileName, name }, index) =>
      attachments[index] ? [] : (fileName ?? name ?? `attachment ${index + 1}`),
    ),
  };
}

export const parse: ParseFormat = (bytes, context) => addMessage(parseMsg(bytes), context);
