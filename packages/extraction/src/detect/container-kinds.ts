import { MEDIA_TYPES, type MediaType } from './media-types.ts';

const DECLARED_TYPES = [MEDIA_TYPES.odt, MEDIA_TYPES.ods, MEDIA_TYPES.odp, MEDIA_TYPES.odg, MEDIA_TYPES.epub];

const PART_NAMES: [name: RegExp, type: MediaType][] = [
  [/^word\/(?:_rels\/)?(?:document|styles|settings)\w*\.xml/i, MEDIA_TYPES.docx],
  [/^xl\/workbook\.bin$/i, MEDIA_TYPES.xlsb],
  [/^xl\/(?:(?:_rels\/)?workbook\w*\.xml|worksheets\/\w+\.xml)/i, MEDIA_TYPES.xlsx],
  [/^ppt\/(?:(?:_rels\/)?presentation\w*\.xml|slides\/\w+\.xml)/i, MEDIA_TYPES.pptx],
  [/^META-INF\/container\.xml$/i, MEDIA_TYPES.epub],
  [/^visio\/document\.xml$/i, MEDIA_TYPES.vsdx],
  [/^[^/]+\.fdseq$/i, MEDIA_TYPES.xps],
  // An iWork document may be a folder, which is then zipped for sending.
  [
    /^(?:[^/]+\.(?:pages|numbers|key)\/)?Index\/Document\.iwa$|^[^/]+\.(?:pages|numbers|key)\/Index\.zip$/,
    MEDIA_TYPES.iwork,
  ],
  [
    /^(?:index\.apxl(?:\.gz)?|buildVersionHistory\.plist|QuickLook\/(?:Thumbnail\.jpg|Preview\.pdf))$/,
    MEDIA_TYPES.iwork09,
  ],
];

const MAIN_CONTENT_TYPES: [contentType: string, type: MediaType][] = [
  ['wordprocessingml.document.main', MEDIA_TYPES.docx],
  ['spreadsheetml.sheet.main', MEDIA_TYPES.xlsx],
  ['presentationml.presentation.main', MEDIA_TYPES.pptx],
];

const STREAM_NAMES: [name: string, type: MediaType][] = [
  ['EncryptedPackage', MEDIA_TYPES.lockedOffice],
  ['WordDocument', MEDIA_TYPES.doc],
  ['PowerPoint Document', MEDIA_TYPES.ppt],
  ['Workbook', MEDIA_TYPES.xls],
  ['Book', MEDIA_TYPES.xls],
  ['__properties_version1.0', MEDIA_TYPES.msg],
  ['VisioDocument', MEDIA_TYPES.vsd],
  ['Quill', MEDIA_TYPES.publisher],
  ['PerfectOffice_MAIN', MEDIA_TYPES.wordPerfect],
];

const TYPES_INSIDE: Partial<Record<string, MediaType[]>> = {
  [MEDIA_TYPES.zip]: [...new Set([...DECLARED_TYPES, ...PART_NAMES.map(([, type]) => type)])],
  [MEDIA_TYPES.compoundFile]: [
    ...new Set(STREAM_NAMES.map(([, type]) => type)),
    ...[MEDIA_TYPES.docx, MEDIA_TYPES.xlsx, MEDIA_TYPES.pptx],
  ],
};

/** The types that a file may turn out to have when its first bytes gave `guess`, which is one of them. */
export function possibleMediaTypes(guess: string): string[] {
  return [guess, ...(TYPES_INSIDE[guess] ?? [])];
}

/** Whether a file of this type can be an Office file, or an archive or a mail with one inside. */
export function mayHoldOfficeFile(mediaType: string): boolean {
  return [MEDIA_TYPES.zip, MEDIA_TYPES.compoundFile, MEDIA_TYPES.eml]
    .flatMap(possibleMediaTypes)
    .includes(mediaType);
}

const COMPRESSED: string[] = [
  MEDIA_TYPES.sevenZip,
  MEDIA_TYPES.rar,
  MEDIA_TYPES.gzip,
  MEDIA_TYPES.bzip2,
  MEDIA_TYPES.xz,
];

/** Whether a file of this type is compressed, or can have an archive attached. */
export const mayHoldArchive = (mediaType: string): boolean =>
  mayHoldOfficeFile(mediaType) || COMPRESSED.includes(mediaType);

const WITHOUT_FILES: string[] = [
  MEDIA_TYPES.json,
  MEDIA_TYPES.epub,
  MEDIA_TYPES.excelXml,
  MEDIA_TYPES.unknown,
];

/** Whether the parser of this type can find other files inside a file. */
export function mayHoldFiles(mediaType: string): boolean {
  if (mediaType === MEDIA_TYPES.calendar || mediaType === MEDIA_TYPES.vcard) return true;
  return !/^(?:image|text)\//.test(mediaType) && !WITHOUT_FILES.includes(mediaType);
}

/**
 * Whether a PDF can have a file attached. The key `/EF` that points to one is either to be seen, perhaps with escaped
 * letters, or lies in an object stream, whose own key `/First` is never compressed.
 */
export function mayHaveAttachments(pdf: Buffer): boolean {
  return /\/(?:E|#45)(?:F|#46)[\s\0</%]|\/(?:F|#46)(?:i|#69)(?:r|#72)(?:s|#73)(?:t|#74)[\s\0%+]/.test(
    pdf.toString('latin1'),
  );
}

/** What a ZIP file is, by its entries' names and the content of the entry `mimetype`. */
export function zipKind(names: string[], declaredType: string): MediaType {
  // A template's type is its document's with a suffix.
  const declared = DECLARED_TYPES.find((type) => declaredType.startsWith(type));
  const named = PART_NAMES.find(([pattern]) => names.some((name) => pattern.test(name)));
  return declared ?? named?.[1] ?? MEDIA_TYPES.zip;
}

/** What an Office package with unusual part names is, by its list of content types. */
export function kindByContentTypes(list: string): MediaType {
  return MAIN_CONTENT_TYPES.find(([contentType]) => list.includes(contentType))?.[1] ?? MEDIA_TYPES.unknown;
}

/** What a compound file is, by the streams at its top level. */
export function compoundFileKind(hasStream: (name: string) => boolean): MediaType {
  return STREAM_NAMES.find(([name]) => hasStream(name))?.[1] ?? MEDIA_TYPES.compoundFile;
}
