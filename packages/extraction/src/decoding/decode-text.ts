import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** With the DOS, Mac and ISO 8859 encodings among the candidates, short Windows text is misread. */
const TEXT_ENCODINGS = [
  ...['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16le', 'utf-16be', 'utf-32', 'utf-32le', 'utf-32be'],
  ...['cp874', 'cp1250', 'cp1251', 'cp1252', 'cp1253', 'cp1254', 'cp1255', 'cp1256', 'cp1257'],
  ...['koi8-r', 'cp932', 'euc-jp', 'gb18030', 'big5', 'cp949'],
];
/** HTML and XML name their encoding, and the detector follows that name if it is a candidate. */
const MARKUP_ENCODINGS = [...TEXT_ENCODINGS, ...[1, 2, 5, 7, 9, 15].map((part) => `iso-8859-${part}`)];

/** The encoding of a text, by a name that iconv-lite knows. */
export function encodingOf(bytes: Buffer, includeEncodings = TEXT_ENCODINGS): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  // As in a browser, Latin-1 stands for Windows-1252, which adds the euro sign.
  return encoding?.replace('-SIG', '').replace(/^ISO-8859-1$/, 'cp1252') ?? 'utf-8';
}

export const decodeText = (bytes: Buffer): string => iconv.decode(bytes, encodingOf(bytes));

export const decodeMarkup = (bytes: Buffer): string =>
  iconv.decode(bytes, encodingOf(bytes, MARKUP_ENCODINGS));
