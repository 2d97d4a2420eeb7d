export interface MailAttachment {
  name: string | null;
  bytes: Buffer;
  /** A picture that is shown within the body, such as a logo. */
  isInline: boolean;
}

/** A mail, whichever format it was saved in. */
export interface MailMessage {
  subject: string | undefined;
  headers: Record<'From' | 'To' | 'Cc' | 'Date', string | undefined>;
  text: string | undefined;
  html: string | undefined;
  /** Outlook's own body, where it is the only one. */
  rtf?: Buffer | undefined;
  attachments: MailAttachment[];
  /** The names of attachments whose bytes the file does not hold. */
  missing?: string[];
}

/** What a wrapper inside a mail holds. */
export type MailContent = Pick<MailMessage, 'text' | 'html' | 'rtf' | 'attachments'>;

export function formatAddress(name: string | undefined, address: string | undefined): string {
  // Exchange's own addresses are paths in its directory.
  if (name && /^\/o=/i.test(address ?? '')) return name;
  return name && address && name !== address ? `${name} <${address}>` : address || name || '';
}
