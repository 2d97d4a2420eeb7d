import { ProcessingError } from '@dpq/runtime';
import { type Budget, unlessOverLimit } from '../../budget.ts';
import { ZipArchive, type ZipMember } from '../../containers/zip-archive.ts';
import { guessMediaType } from '../../detect/guess.ts';
import type { ParseContext, ParseFormat } from '../../format.ts';
import { parseMember } from './zip-member.ts';

export interface PastedPicture {
  size: number;
  name: string;
  load(budget: Budget): Buffer | Promise<Buffer>;
  /** Parses it as a nested file, and lists it as unread if that fails. */
  parse(context: ParseContext): Promise<unknown>;
}

/** The pictures of a file, in the order in which they appear. */
export type FindPictures = (bytes: Buffer) => PastedPicture[] | Promise<PastedPicture[]>;

const PICTURE = /^(?:(?:word|ppt|xl)\/media|media|Pictures)\/[^/]+\.(?:png|jpe?g|gif|tiff?|webp|bmp)$/i;
/** Characters for each page or picture. With more, the pictures are illustrations, of which most hold no text. */
const LITTLE_TEXT = 100;
/** Smaller pictures are icons and bullets. A few lines of text compress much better than a scan. */
const MIN_BYTES = { scan: 8 * 1024, illustration: 1024 };

/** Office numbers pictures in the order in which they appear, and stores them in any. */
const numberOf = ({ name }: ZipMember) => Number(/\/image(\d+)\./.exec(name)?.[1] ?? 0);

const picturesOfPackage: FindPictures = async (bytes) => {
  const archive = await ZipArchive.open(bytes);
  return archive.members
    .filter(({ name }) => PICTURE.test(name))
    .sort((a, b) => numberOf(a) - numberOf(b))
    .map((member) => ({
      size: member.size,
      name: member.name,
      load: (budget) => archive.read(member, budget),
      parse: (context) => parseMember(archive, member, context),
    }));
};

/** For formats in which pictures have no names. */
export function numbered(pictures: Buffer[]): PastedPicture[] {
  return pictures.map((bytes, index) => ({
    size: bytes.length,
    name: `picture ${index + 1}`,
    load: () => bytes,
    parse: (context) => context.parseNested(bytes, `picture ${index + 1}`),
  }));
}

async function parseIllustration(picture: PastedPicture, context: ParseContext): Promise<void> {
  // Loading sharp takes longer than parsing a letter without pictures.
  const { pictureShowsText } = await import('../image/shows-text.ts');
  const bytes = await Promise.try(() => picture.load(context.budget)).catch(unlessOverLimit);
  if (bytes && (await pictureShowsText(bytes, context.budget))) {
    await context.parseNested(bytes, picture.name, 'illustration');
  }
}

/** The search for parts to scan passes over pictures, so another kind of file in a picture's place is not opened. */
function onlyPictures(context: ParseContext): ParseContext {
  return {
    ...context,
    async parseNested(bytes, fileName) {
      if ((await guessMediaType(bytes)).startsWith('image/')) return context.parseNested(bytes, fileName);
      const failure = new ProcessingError(
        'UNSUPPORTED_FORMAT',
        'The picture is in no format that can be read.',
      );
      context.leaveOut({ fileName: fileName ?? 'picture' }, failure);
      return failure;
    },
  };
}

/** Makes the parser of an office format also take the pasted pictures that hold text. */
export function withPictures(parseText: ParseFormat, findPictures = picturesOfPackage): ParseFormat {
  return async (bytes, context) => {
    if (context.isScanning) return parseText(bytes, context);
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
    const pictures = (await findPictures(bytes)).filter(({ size }) => size >= MIN_BYTES.illustration);
    const large = pictures.filter(({ size }) => size >= MIN_BYTES.scan);
    // Not every file records its pages, and a scan fills one.
    const scans = characters < LITTLE_TEXT * Math.max(pages, large.length) ? large : [];
    for (const picture of pictures) {
      await (scans.includes(picture)
        ? picture.parse(onlyPictures(context))
        : parseIllustration(picture, context));
    }
  };
}
