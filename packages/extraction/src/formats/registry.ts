import { MEDIA_TYPES } from '../detect/media-types.ts';
import type { ParseFormat } from '../format.ts';

type FormatModule = () => Promise<{ parse: ParseFormat }>;

const image: FormatModule = () => import('./image/index.ts');
const archive: FormatModule = () => import('./archive.ts');
const contentLines: FormatModule = () => import('./content-lines/index.ts');
const flatOpenDocument: FormatModule = () => import('./odf/flat.ts');
const openDocument: FormatModule = () => import('./odf/index.ts');

/** A parser and its libraries are loaded by the first file that needs them. */
const FORMATS = new Map<string, FormatModule>([
  [MEDIA_TYPES.pdf, () => import('./pdf/index.ts')],
  [MEDIA_TYPES.png, image],
  [MEDIA_TYPES.jpeg, image],
  [MEDIA_TYPES.webp, image],
  [MEDIA_TYPES.gif, image],
  [MEDIA_TYPES.tiff, image],
  [MEDIA_TYPES.heic, image],
  [MEDIA_TYPES.heif, image],
  [MEDIA_TYPES.avif, image],
  [MEDIA_TYPES.bmp, image],
  [MEDIA_TYPES.docx, () => import('./ooxml/docx.ts')],
  [MEDIA_TYPES.xlsx, () => import('./ooxml/xlsx.ts')],
  [MEDIA_TYPES.pptx, () => import('./ooxml/pptx.ts')],
  [MEDIA_TYPES.lockedOffice, () => import('./ooxml/locked.ts')],
  [MEDIA_TYPES.doc, () => import('./binary-office/doc.ts')],
  [MEDIA_TYPES.xls, () => import('./binary-office/xls.ts')],
  [MEDIA_TYPES.ppt, () => import('./binary-office/ppt.ts')],
  [MEDIA_TYPES.compoundFile, () => import('./binary-office/other-compound-file.ts')],
  [MEDIA_TYPES.odt, openDocument],
  [MEDIA_TYPES.ods, openDocument],
  [MEDIA_TYPES.odp, openDocument],
  [MEDIA_TYPES.fodt, flatOpenDocument],
  [MEDIA_TYPES.fods, flatOpenDocument],
  [MEDIA_TYPES.fodp, flatOpenDocument],
  [MEDIA_TYPES.wordXml, () => import('./ooxml/word-xml.ts')],
  [MEDIA_TYPES.excelXml, () => import('./ooxml/excel-xml.ts')],
  [MEDIA_TYPES.rtf, () => import('./rtf/index.ts')],
  [MEDIA_TYPES.html, () => import('./html.ts')],
  [MEDIA_TYPES.markdown, () => import('./markdown.ts')],
  [MEDIA_TYPES.xml, () => import('./xml.ts')],
  [MEDIA_TYPES.json, () => import('./json.ts')],
  [MEDIA_TYPES.csv, () => import('./csv.ts')],
  [MEDIA_TYPES.tsv, () => import('./csv.ts')],
  [MEDIA_TYPES.text, () => import('./text.ts')],
  [MEDIA_TYPES.calendar, contentLines],
  [MEDIA_TYPES.vcard, contentLines],
  [MEDIA_TYPES.eml, () => import('./mail/eml.ts')],
  [MEDIA_TYPES.msg, () => import('./mail/msg.ts')],
  [MEDIA_TYPES.epub, () => import('./epub.ts')],
  [MEDIA_TYPES.zip, () => import('./zip.ts')],
  [MEDIA_TYPES.sevenZip, archive],
  [MEDIA_TYPES.rar, archive],
  [MEDIA_TYPES.tar, archive],
  [MEDIA_TYPES.bzip2, archive],
  [MEDIA_TYPES.xz, archive],
  [MEDIA_TYPES.gzip, () => import('./gzip.ts')],
  [MEDIA_TYPES.pkcs7, () => import('./signed.ts')],
]);

/** The parser of a media type, if there is one. */
export function loadFormat(mediaType: string): Promise<ParseFormat> | undefined {
  return FORMATS.get(mediaType)?.().then(({ parse }) => parse);
}
