import { randomUUID } from 'node:crypto';

export interface SampleMail {
  from?: string;
  subject?: string;
  /** Their contents by name. */
  attachments?: Record<string, string | Buffer>;
}

const encodedWord = (text: string): string => `=?UTF-8?B?${Buffer.from(text).toString('base64')}?=`;

/** A mail as a scanner sends it: every attachment is called `application/octet-stream`. */
export function mimeMail({
  from = 'Scanner <scanner@example.test>',
  subject = 'Scan',
  attachments = {},
}: SampleMail): string {
  const boundary = randomUUID();
  const parts = Object.entries(attachments).flatMap(([name, content]) => [
    `--${boundary}`,
    'Content-Type: application/octet-stream',
    `Content-Disposition: attachment; filename*=UTF-8''${encodeURIComponent(name)}`,
    'Content-Transfer-Encoding: base64',
    '',
    Buffer.from(content).toString('base64').replace(/.{76}/g, '$&\r\n'),
  ]);
  return [
    `From: ${from}`,
    `Subject: ${encodedWord(subject)}`,
    'Date: Tue, 04 Mar 2025 09:30:00 +0100',
    `Message-ID: <${boundary}@example.test>`,
    'MIME-Version: 1.0',
    `Content-Type: multipart/mixed; boundary="${boundary}"`,
    '',
    `--${boundary}`,
    'Content-Type: text/plain; charset=utf-8',
    '',
    'Kind regards',
    ...parts,
    `--${boundary}--`,
    '',
  ].join('\r\n');
}
