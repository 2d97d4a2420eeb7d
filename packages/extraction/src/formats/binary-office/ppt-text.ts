import { decodeUtf16 } from '../../decoding/utf16.ts';
import type { ElementType } from '../../elements.ts';
import type { Flow } from '../shared/flow.ts';
import { checkStructureDepth } from '../shared/refusals.ts';
import { child, children, type PptRecord } from './ppt-records.ts';

const RECORD = {
  drawing: 1036,
  placeholder: 3011,
  textKind: 3999,
  wideText: 4000,
  narrowText: 4008,
  string: 4026,
  headersAndFooters: 4057,
  comment: 12000,
  drawingContent: 0xf002,
  group: 0xf003,
  shape: 0xf004,
  anchor: 0xf00f,
  shapeData: 0xf011,
  laterProperties: 0xf122,
};
const TEXT_RECORDS = new Map([
  [RECORD.wideText, decodeUtf16],
  [RECORD.narrowText, (data: Buffer) => data.toString('latin1')],
]);
const TABLE_PROPERTY = 0x39f;
const COMMENT_TEXT = 1;
/** Stands where the slide's number or the date is filled in. */
const FIELD = '*';
/** The records that give the position of such a field in the text before them. */
const FIELD_RECORDS = new Set([4056, 4087, 4088, 4089, 4090, 4117]);

const TYPES_BY_KIND: Partial<Record<number, ElementType>> = {
  0: 'Title',
  1: 'ListItem',
  6: 'Title',
  7: 'ListItem',
  8: 'ListItem',
};

/** A table is a group of shapes whose first one, which stands for the group, has the table property. */
function isTable(group: PptRecord): boolean {
  const own = child(group, RECORD.shape);
  const properties = child(own, RECORD.laterProperties);
  for (let at = 0; properties && at < 6 * properties.instance && at + 6 <= properties.data.length; at += 6) {
    if ((properties.data.readUInt16LE(at) & 0x3fff) === TABLE_PROPERTY) return true;
  }
  return false;
}

function addTable(group: PptRecord, flow: Flow, depth: number): void {
  const cells = [...children(group)].flatMap((shape) => {
    const anchor = child(shape, RECORD.anchor)?.data;
    if (!anchor) return [];
    const [left = 0, top = 0, right, bottom] = [0, 4, 8, 12].map((at) => anchor.readInt32LE(at));
    const isBorder = left === right || top === bottom;
    return isBorder ? [] : [{ shape, left, top }];
  });
  cells.sort((a, b) => a.top - b.top || a.left - b.left);
  flow.startTable();
  for (const [index, { shape, top }] of cells.entries()) {
    addRecords([shape], flow, depth);
    flow.endCell();
    if (top !== cells[index + 1]?.top) flow.endRow();
  }
  flow.endTable();
}

function addParagraphs(text: string, flow: Flow, type: ElementType | undefined): void {
  if (text === FIELD) return;
  for (const paragraph of text.split('\r')) {
    flow.write(paragraph.replaceAll('\v', '\n'));
    flow.endParagraph(type && { type });
  }
}

function addStrings(strings: Iterable<PptRecord>, flow: Flow, type: ElementType): void {
  for (const { type: recordType, data } of strings) {
    if (recordType === RECORD.string) addParagraphs(decodeUtf16(data), flow, type);
  }
}

/** A text without the marks of its fields, which are listed among the records up to the next text. */
function withoutFields(text: string, records: PptRecord[], next: number): string {
  if (!text.includes(FIELD)) return text;
  const positions = new Set<number>();
  for (let at = next; at < records.length && !TEXT_RECORDS.has(records[at]!.type); at++) {
    const { type, data } = records[at]!;
    if (FIELD_RECORDS.has(type) && data.length >= 4) positions.add(data.readUInt32LE(0));
  }
  return text.replaceAll(FIELD, (mark, position: number) => (positions.has(position) ? '' : mark));
}

/** Adds the text of the records and of all records in them. */
export function addRecords(records: Iterable<PptRecord>, flow: Flow, depth = 0): void {
  checkStructureDepth(depth);
  let type: ElementType | undefined;
  const list = [...records];
  for (const [index, record] of list.entries()) {
    const { data } = record;
    const decode = TEXT_RECORDS.get(record.type);
    if (record.type === RECORD.textKind) type = TYPES_BY_KIND[data.readUInt32LE(0)];
    else if (decode) addParagraphs(withoutFields(decode(data), list, index + 1), flow, type);
    else if (record.type === RECORD.headersAndFooters) addStrings(children(record), flow, 'Footer');
    else if (record.type === RECORD.group && isTable(record)) addTable(record, flow, depth + 1);
    else if (record.type === RECORD.comment) {
      const texts = children(record).filter(({ instance }) => instance === COMMENT_TEXT);
      addStrings(texts, flow, 'Note');
    } else if (record.isContainer) addRecords(children(record), flow, depth + 1);
  }
}

/** The shapes of a master slide that are not placeholders, which hold only sample text. */
export function fixedShapes(master: PptRecord): PptRecord[] {
  const drawing = child(child(master, RECORD.drawing), RECORD.drawingContent);
  const shapes = child(drawing, RECORD.group);
  const isFixed = (shape: PptRecord) => !child(child(shape, RECORD.shapeData), RECORD.placeholder);
  return shapes ? [...children(shapes)].filter(isFixed) : [];
}

/** The header and footer that the presentation sets for all slides. */
export function sharedMargins(document: PptRecord): Iterable<PptRecord> {
  return children(document).filter(({ type }) => type === RECORD.headersAndFooters);
}
