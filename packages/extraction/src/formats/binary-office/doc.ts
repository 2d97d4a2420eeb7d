import iconv from 'iconv-lite';
import { CompoundFile } from '../../containers/compound-file.ts';
import { encodingOf } from '../../decoding/decode-text.ts';
import type { ElementType } from '../../elements.ts';
import type { ParseContext, ParseFormat } from '../../format.ts';
import { Flow } from '../shared/flow.ts';
import { parseObjects } from '../shared/ole-objects.ts';
import { passwordProtected } from '../shared/refusals.ts';
import { withPictures } from '../shared/with-pictures.ts';
import { withoutRepeats } from '../shared/without-repeats.ts';
import { DocFormatting } from './doc-formatting.ts';
import { readDocNumbering } from './doc-lists.ts';
import { boundaries, type Piece, readPieces } from './doc-pieces.ts';
import { DocText } from './doc-text.ts';
import { picturesOfStreams } from './pictures.ts';

/** A part of the text, which lasts up to the character position `end`. */
interface Story {
  end: number;
  type: ElementType | undefined;
}

interface WordFile {
  pieces: Iterable<Piece>;
  stories: Story[];
  formatting?: DocFormatting;
}

const FLAG = { fastSaved: 0x4, encrypted: 0x100, secondTable: 0x200 };
const FIRST_WORD_97_VERSION = 106;
/** Positions in the header's directory of the lists in the table stream. */
const LIST = {
  styles: 1,
  headers: 11,
  characters: 12,
  paragraphs: 13,
  fonts: 15,
  pieces: 33,
  listDefinitions: 73,
  lists: 74,
};
/** Body, footnotes, headers and footers, macros, comments, endnotes, text boxes, text boxes in headers. */
const STORY_TYPES = [
  undefined,
  'Footnote',
  'Header',
  undefined,
  'Note',
  'Footnote',
  undefined,
  'Header',
] as const;
const HEADER_STORY = 2;
/** Each section has six: even and odd header, even and odd footer, first header, first footer. */
const MARGIN_TYPES = ['Header', 'Header', 'Footer', 'Footer', 'Header', 'Footer'] as const;

/** The stories follow one another in the text; the file's header gives their lengths from `lengthsAt` on. */
function storiesOf(stream: Buffer, lengthsAt: number, marginStarts: number[] = []): Story[] {
  let end = 0;
  return STORY_TYPES.flatMap((type, index) => {
    const start = end;
    end += stream.readUInt32LE(lengthsAt + 4 * index);
    const margins = (index === HEADER_STORY ? marginStarts.slice(1, -1) : []).map((next, margin) => ({
      end: Math.min(start + next, end),
      type: MARGIN_TYPES[margin % MARGIN_TYPES.length],
    }));
    return [...margins, { end, type }];
  });
}

function stretch(bytes: Buffer, directory: Buffer, at: number): Buffer {
  const start = directory.readUInt32LE(at);
  return bytes.subarray(start, start + directory.readUInt32LE(at + 4));
}

function openWord97(file: CompoundFile, stream: Buffer, flags: number): WordFile {
  const table = file.stream(flags & FLAG.secondTable ? '1Table' : '0Table');
  const list = (index: number) => stretch(table, stream, 0x9a + 8 * index);
  const numbering = readDocNumbering(
    table.subarray(stream.readUInt32LE(0x9a + 8 * LIST.listDefinitions)),
    list(LIST.lists),
  );
  return {
    pieces: readPieces(stream, list(LIST.pieces)),
    stories: storiesOf(stream, 0x4c, boundaries(list(LIST.headers), 0)),
    formatting: new DocFormatting(
      stream,
      file.has('Data') ? file.stream('Data') : Buffer.alloc(0),
      {
        styles: list(LIST.styles),
        paragraphs: list(LIST.paragraphs),
        characters: list(LIST.characters),
        fonts: list(LIST.fonts),
      },
      numbering,
    ),
  };
}

/** Word 6 and 95 files give their text without its formatting. */
function openWord6(stream: Buffer, flags: number): WordFile {
  const stories = storiesOf(stream, 0x34);
  const offset = stream.readUInt32LE(0x18);
  const stored = stream.subarray(offset, stream.readUInt32LE(0x1c));
  // Word's control characters would make the detector take the text for binary data.
  const encoding = encodingOf(Buffer.from(stored.filter((byte) => byte >= 0x20)));
  const decode = (bytes: Buffer) => iconv.decode(bytes, encoding);
  if (flags & FLAG.fastSaved)
    return { pieces: readPieces(stream, stretch(stream, stream, 0x160), decode), stories };
  const text = decode(stored);
  return { pieces: [{ position: 0, offset, bytesPerCharacter: 1, text }], stories };
}

function collect(pieces: Iterable<Piece>, context: ParseContext): Piece[] {
  let length = 0;
  return Array.from(pieces, (piece) => {
    length += piece.text.length;
    context.budget.check('textBytes', length);
    return piece;
  });
}

function addText(file: CompoundFile, context: ParseContext): void {
  const stream = file.stream('WordDocument');
  const flags = stream.readUInt16LE(0x0a);
  if (flags & FLAG.encrypted) throw passwordProtected();
  const isWord97 = stream.readUInt16LE(2) >= FIRST_WORD_97_VERSION;
  const { stories, formatting, ...word } = isWord97
    ? openWord97(file, stream, flags)
    : openWord6(stream, flags);
  const pieces = collect(word.pieces, context);

  // The format records no layout, so there are page numbers only where the author has put breaks.
  const marksPages = pieces.some(({ text }) => text.includes('\f')) || formatting?.hasPageStarts;
  const body = new Flow(context, marksPages ? 1 : null);
  const sink = withoutRepeats(context);
  let story = 0;
  let writer = new DocText(body, formatting);
  for (const { position, offset, bytesPerCharacter, text } of pieces) {
    for (let index = 0; index < text.length; index += 1) {
      while (position + index >= (stories[story]?.end ?? Infinity)) {
        writer.finish();
        story += 1;
        writer = new DocText(new Flow(sink, null, stories[story]?.type), formatting);
      }
      writer.add(text.charAt(index), offset + index * bytesPerCharacter);
    }
  }
  writer.finish();
  if (marksPages) context.setPageCount(body.pageCount);
}

const parseText: ParseFormat = async (bytes, context) => {
  const file = new CompoundFile(bytes);
  if (!context.isScanning) addText(file, context);
  await parseObjects(file.folders(/^ObjectPool\/[^/]+\/$/), context);
};

export const parse = withPictures(parseText, picturesOfStreams(['Data', 'WordDocument']));
