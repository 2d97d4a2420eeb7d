import { MEDIA_TYPES, type MediaType } from './media-types.ts';

/** Kinds of a more general type. Release 1 gave them that type, so tenants' lists of allowed types name it. */
const KINDS: [general: MediaType, kinds: (keyof typeof MEDIA_TYPES)[]][] = [
  [MEDIA_TYPES.text, ['calendar', 'vcard']],
  [MEDIA_TYPES.xml, ['wordXml', 'excelXml', 'fodt', 'fods', 'fodp']],
  [MEDIA_TYPES.zip, ['iwork', 'iwork09', 'xlsb', 'vsdx', 'xps', 'odg']],
  [MEDIA_TYPES.compoundFile, ['vsd', 'publisher', 'wordPerfect']],
  [MEDIA_TYPES.unknown, ['sevenZip', 'rar', 'tar', 'gzip', 'bzip2', 'xz', 'pkcs7', 'bmp', 'wordPerfect']],
];

export function generalMediaTypes(mediaType: string): MediaType[] {
  return KINDS.filter(([, kinds]) => kinds.some((kind) => MEDIA_TYPES[kind] === mediaType)).map(
    ([general]) => general,
  );
}
