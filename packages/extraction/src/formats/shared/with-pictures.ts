import { ZipArchive, type ZipMember } from '../../containers/zip-archive.ts';
import type { ParseContext, ParseFormat } from '../../format.ts';
import { parseMember } from './zip-member.ts';

export interface PastedPicture {
  size: number;
  parse(context: ParseContext): Promise<unknown>;
}

/** The pictures of a file, in the order in which they appear. */
export type FindPictures = (bytes: Buffer) => PastedPicture[] | Promise<PastedPicture[]>;

const PICTURE = /^(?:(?:word|ppt|xl)\/media|media|Pictures)\/[^/]+\.(?:png|jpe?g|gif|tiff?|webp)$/i;
/** Characters for each page or picture. With more, the pictures are taken to illustrate the text. */
const LITTLE_TEXT = 100;
/** Smaller pictures are icons and bullets. */
const MIN_PICTURE_BYTES = 8 * 1024;

/** Office numbers pictures in the order in which they appear, and stores them in any. */
const numberOf = ({ name }: ZipMember) => Number(/\/image(\d+)\./.exec(name)?.[1] ?? 0);

const picturesOfPackage: FindPictures = async (bytes) => {
  const archive = await ZipArchive.open(bytes);
  return archive.members
    .filter(({ name }) => PICTURE.test(name))
    .sort((a, b) => numberOf(a) - numberOf(b))
    .map((member) => ({ size: member.size, parse: (context) => parseMember(archive, member, context) }));
};

/** For formats in which pictures have no names. */
export function numbered(pictures: Buffer[]): PastedPicture[] {
  return pictures.map((bytes, index) => ({
    size: bytes.length,
    parse: (context) => context.parseNested(bytes, `picture ${index + 1}`),
  }));
}

/** Makes the parser of an office format also take the scans that were pasted in place of text. */
export function withPictures(parseText: ParseFormat, findPictures = picturesOfPackage): ParseFormat {
  return async (bytes, context) => {
    let characters = 0;
    let pages = 1;
    await parseText(bytes, {
      ...context,
      add(element) {
        characters += element.text.length;
        context.add(element);
      },
      setPageCount(count) {
        pages = count;
        context.setPageCount(count);
      },
    });
    const pictures = (await findPictures(bytes)).filter(({ size }) => size >= MIN_PICTURE_BYTES);
    // Not every file records its pages, and a scan fills one.
    if (characters >= LITTLE_TEXT * Math.max(pages, pictures.length)) return;
    for (const picture of pictures) await picture.parse(context);
  };
}
