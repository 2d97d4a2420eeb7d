import { CompoundFile } from '../../containers/compound-file.ts';
import type { ParseContext, ParseFormat } from '../../format.ts';
import { parseObjects } from '../shared/ole-objects.ts';
import { withPictures } from '../shared/with-pictures.ts';
import { withoutRepeats } from '../shared/without-repeats.ts';
import { picturesOfStreams } from './pictures.ts';
import { xlsRecords } from './xls-records.ts';
import { XlsSheet } from './xls-sheet.ts';
import { XlsWorkbook } from './xls-workbook.ts';

const BEGIN = 0x809;
const END = 0x0a;
const DRAWINGS = 0xeb;

function addSheets(file: CompoundFile, context: ParseContext): void {
  const stream = file.stream(file.has('Workbook') ? 'Workbook' : 'Book');
  const workbook = new XlsWorkbook();
  for (const record of xlsRecords(stream)) {
    if (record.type === END) break;
    workbook.collect(record);
  }
  if (workbook.sheets.length === 0) throw new Error('The workbook has no sheet.');
  context.setPageCount(workbook.sheets.length);

  const sink = withoutRepeats(context);
  const starts = workbook.sheets.map(({ offset }) => offset).sort((a, b) => a - b);
  for (const [index, { offset, name }] of workbook.sheets.entries()) {
    context.add({ type: 'Title', text: name, page: index + 1 });
    const sheet = new XlsSheet(workbook, sink, index + 1);
    // A chart on the sheet is nested in it, and repeats the cells that it shows.
    let depth = 0;
    for (const record of xlsRecords(stream.subarray(offset, starts[starts.indexOf(offset) + 1]))) {
      if (record.type === BEGIN) depth += 1;
      else if (record.type === END) depth -= 1;
      else if (depth === 1 || record.isOfChart) sheet.add(record);
      if (depth === 0) break;
    }
    sheet.finish();
  }
}

const parseText: ParseFormat = async (bytes, context) => {
  const file = new CompoundFile(bytes);
  if (!context.isScanning) addSheets(file, context);
  await parseObjects(file.folders(/^MBD\w+\/$/), context);
};

/** The pictures of all sheets lie in one record, which is cut into pieces. */
function drawingsOf(stream: Buffer): Buffer {
  const pieces: Buffer[] = [];
  for (const { type, parts } of xlsRecords(stream)) {
    if (type === END) break;
    if (type === DRAWINGS) pieces.push(Buffer.concat(parts));
  }
  return Buffer.concat(pieces);
}

export const parse = withPictures(parseText, picturesOfStreams(['Workbook'], drawingsOf));
