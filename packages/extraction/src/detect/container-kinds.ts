import { MEDIA_TYPES, type MediaType } from './media-types.ts';

const DECLARED_TYPES = [MEDIA_TYPES.odt, MEDIA_TYPES.ods, MEDIA_TYPES.odp, MEDIA_TYPES.epub];

const PART_NAMES: [name: RegExp, type: MediaType][] = [
  [/^word\/(?:_rels\/)?(?:document|styles|settings)\w*\.xml/i, MEDIA_TYPES.docx],
  [/^xl\/(?:(?:_rels\/)?workbook\w*\.xml|worksheets\/\w+\.xml)/i, MEDIA_TYPES.xlsx],
  [/^ppt\/(?:(?:_rels\/)?presentation\w*\.xml|slides\/\w+\.xml)/i, MEDIA_TYPES.pptx],
  [/^META-INF\/container\.xml$/i, MEDIA_TYPES.epub],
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
];

const TYPES_INSIDE: Partial<Record<string, MediaType[]>> = {
  [MEDIA_TYPES.zip]: [...DECLARED_TYPES, MEDIA_TYPES.docx, MEDIA_TYPES.xlsx, MEDIA_TYPES.pptx],
  [MEDIA_TYPES.compoundFile]: [
    ...[MEDIA_TYPES.doc, MEDIA_TYPES.xls, MEDIA_TYPES.ppt, MEDIA_TYPES.msg],
    ...[MEDIA_TYPES.docx, MEDIA_TYPES.xlsx, MEDIA_TYPES.pptx, MEDIA_TYPES.lockedOffice],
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
