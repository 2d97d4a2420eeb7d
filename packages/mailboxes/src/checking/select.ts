import { extname } from 'node:path';
import { domainToASCII } from 'node:url';
import type { Words } from '@dpq/accounts';
import type { MessageStructureObject as Part } from 'imapflow';
import mime from 'mime';
import type { Envelope } from '../envelope.ts';
import type { Settings } from '../settings.ts';

export interface Attachment {
  /** Its number in the mail, as IMAP counts. */
  part: string;
  fileName: string;
  mediaType: string;
}

/** Signatures, the resource forks of old Macs, and the technical parts of delivery reports. */
const NO_DOCUMENT =
  /^application\/((x-)?pkcs7-signature|pgp-(signature|keys|encrypted)|applefile)$|^message\/(?!rfc822$)/;
const BODY_TYPE = /^text\/(plain|html|calendar|enriched|x-amp-html|watch-html|rfc822-headers)$/;

function isAttachment(
  { type, disposition, size }: Part,
  name: string | undefined,
  parent: Part | undefined,
): boolean {
  if (size === 0 || type.startsWith('multipart/') || NO_DOCUMENT.test(type)) return false;
  if (disposition === 'attachment') return true;
  // Pictures that the text shows, such as logos, stand beside it in a related part. Apple Mail calls real attachments inline too.
  if (type.startsWith('image/') && parent?.type === 'multipart/related') return false;
  return name !== undefined || !BODY_TYPE.test(type);
}

/** The attachments of a mail. Those of a forwarded mail stand for it, if it has any. */
export function attachmentsOf(node: Part, words: Words, parent?: Part): Attachment[] {
  const { type, childNodes = [], part = '1' } = node;
  const isContainer = type.startsWith('multipart/') || childNodes[0]?.type.startsWith('multipart/');
  const inside = isContainer ? childNodes.flatMap((child) => attachmentsOf(child, words, node)) : [];
  const name = node.dispositionParameters?.filename || node.parameters?.name || undefined;
  if (inside.length > 0 || !isAttachment(node, name, parent)) return inside;
  const fileName = name ?? `${words('attachmentName', { number: part })}.${mime.getExtension(type) ?? 'bin'}`;
  return [{ part, mediaType: type, fileName }];
}

/** Scanners call everything `application/octet-stream`, and some programs give no name, so either may tell the type. */
export function hasWantedType({ fileName, mediaType }: Attachment, wanted: string[]): boolean {
  const extension = extname(fileName).slice(1).toLowerCase();
  const types = [mediaType, mime.getType(extension) ?? mediaType];
  const names = [extension, ...types, ...types.map((type) => type.replace(/\/.*/, '/*'))];
  const fits = (entry: string): boolean => {
    const name = entry.toLowerCase().replace(/^\*?\./, '');
    return names.includes(name) || (!name.includes('/') && types.includes(mime.getType(name) ?? ''));
  };
  return wanted.length === 0 || wanted.some(fits);
}

function splitAddress(address: string): { user: string; domain: string } {
  const at = address.lastIndexOf('@');
  return {
    user: address.slice(0, Math.max(at, 0)).toLowerCase(),
    domain: domainToASCII(address.slice(at + 1)),
  };
}

/** An entry is an address, or a domain with all that are below it. */
function isFrom(address: string, entry: string): boolean {
  const [sender, wanted] = [splitAddress(address), splitAddress(entry)];
  if (['', '*'].includes(wanted.user))
    return `.${sender.domain}`.endsWith(`.${wanted.domain}`) && wanted.domain !== '';
  return sender.user === wanted.user && sender.domain === wanted.domain;
}

export function passesFilters(
  { senderAddress, subject }: Envelope,
  { senders, subjects }: Pick<Settings, 'senders' | 'subjects'>,
): boolean {
  const hasPhrase = (phrase: string): boolean =>
    (subject ?? '').toLowerCase().includes(phrase.toLowerCase().replace(/\s+/g, ' '));
  return (
    (senders.length === 0 || senders.some((entry) => isFrom(senderAddress ?? '', entry))) &&
    (subjects.length === 0 || subjects.some(hasPhrase))
  );
}
