import iconv from 'iconv-lite';

/** Windows code pages that iconv-lite knows by another name than `cp` and the number. */
const CODE_PAGE_NAMES: Partial<Record<number, string>> = {
  1200: 'utf-16le',
  10000: 'macintosh',
  32768: 'macintosh',
  51932: 'euc-jp',
  51949: 'euc-kr',
  54936: 'gb18030',
  65001: 'utf-8',
};

/** The encoding of a Windows code page, or the Western one if it is not known. */
export function encodingOfCodePage(codePage: number): string {
  const name = CODE_PAGE_NAMES[codePage] ?? `cp${codePage}`;
  return iconv.encodingExists(name) ? name : 'windows-1252';
}

export function decodeCodePage(bytes: Buffer, codePage: number): string {
  return iconv.decode(bytes, encodingOfCodePage(codePage));
}
