import { constants, inflateSync } from 'node:zlib';
import { ProcessingError } from '@dpq/runtime';
import type { Budget } from '../../budget.ts';
import { CompoundFile } from '../../containers/compound-file.ts';
import type { ParseFormat } from '../../format.ts';
import { Flow } from '../shared/flow.ts';
import { parseObjects } from '../shared/ole-objects.ts';
import { passwordProtected } from '../shared/refusals.ts';
import { withPictures } from '../shared/with-pictures.ts';
import { withoutRepeats } from '../shared/without-repeats.ts';
import { picturesOfStreams } from './pictures.ts';
import { child, children, PptObjects, type PptRecord } from './ppt-records.ts';
import { addRecords, fixedShapes, sharedMargins } from './ppt-text.ts';

/** A slide or a notes page. */
interface Page {
  id: number;
  /** The text of its placeholders, where that is kept in the outline instead of the shapes. */
  outline: PptRecord[];
  content: PptRecord | undefined;
}

const RECORD = { slideProperties: 1007, listEntry: 1011, objectList: 1033, object: 4035, pageList: 4080 };
const LIST = { slides: 0, masters: 1, notes: 2 };
const TOKEN = { plain: 0xe391c05f, encrypted: 0xf3d1c4df };
const COMPRESSED = 1;

function pagesOf(document: PptRecord, instance: number, objects: PptObjects): Page[] {
  const pages: Page[] = [];
  const list = children(document).find(
    (record) => record.type === RECORD.pageList && record.instance === instance,
  );
  for (const record of list ? children(list) : []) {
    if (record.type !== RECORD.listEntry) pages.at(-1)?.outline.push(record);
    else
      pages.push({
        id: record.data.readUInt32LE(12),
        outline: [],
        content: objects.take(record.data.readUInt32LE(0)),
      });
  }
  return pages;
}

function addPage({ outline, content }: Page, flow: Flow): void {
  addRecords(content ? [...outline, content] : outline, flow);
}

function inflate(data: Buffer, budget: Budget): Buffer {
  const size = data.readUInt32LE(0);
  budget.check('unpackedBytes', size);
  try {
    // PowerPoint does not always end the stream.
    return inflateSync(data.subarray(4), { maxOutputLength: size, finishFlush: constants.Z_SYNC_FLUSH });
  } catch {
    return data;
  }
}

function* embeddedObjects(document: PptRecord, objects: PptObjects, budget: Budget): Generator<Buffer> {
  const list = child(document, RECORD.objectList);
  for (const entry of list ? children(list) : []) {
    const id = child(entry, RECORD.object)?.data.readUInt32LE(16);
    const stored = id === undefined ? undefined : objects.take(id);
    if (stored) yield stored.instance === COMPRESSED ? inflate(stored.data, budget) : stored.data;
  }
}

const parseText: ParseFormat = async (bytes, context) => {
  const file = new CompoundFile(bytes);
  const currentUser = file.stream('Current User');
  const token = currentUser.length < 16 ? undefined : currentUser.readUInt32LE(12);
  if (token === TOKEN.encrypted) throw passwordProtected();
  if (token !== TOKEN.plain && file.has('Header')) {
    throw new ProcessingError(
      'UNSUPPORTED_FORMAT',
      'Presentations from before PowerPoint 97 cannot be read. Save it as PPTX or PDF and upload that.',
    );
  }
  const objects = new PptObjects(file.stream('PowerPoint Document'), currentUser.readUInt32LE(16));
  const document = objects.take(objects.documentId);
  if (!document) throw new Error('The presentation has no document record.');

  const slides = pagesOf(document, LIST.slides, objects);
  const notes = new Map(pagesOf(document, LIST.notes, objects).map((page) => [page.id, page]));
  context.setPageCount(slides.length);
  const sink = withoutRepeats(context);
  for (const [index, slide] of slides.entries()) {
    addPage(slide, new Flow(sink, index + 1));
    const properties = child(slide.content, RECORD.slideProperties);
    const speakerNotes = properties && notes.get(properties.data.readUInt32LE(16));
    if (speakerNotes) addPage(speakerNotes, new Flow(sink, index + 1, 'Note'));
  }
  for (const { content } of pagesOf(document, LIST.masters, objects)) {
    if (content) addRecords(fixedShapes(content), new Flow(sink, null, 'Footer'));
  }
  addRecords(sharedMargins(document), new Flow(sink));
  await parseObjects(embeddedObjects(document, objects, context.budget), context);
};

export const parse = withPictures(parseText, picturesOfStreams(['Pictures']));
