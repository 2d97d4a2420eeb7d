import type { ParseContext } from '../../format.ts';
import { Flow } from '../shared/flow.ts';
import { attribute, type MarkupHandler } from '../shared/markup.ts';
import { withoutRepeats } from '../shared/without-repeats.ts';
import type { XmlParts } from '../shared/xml-package.ts';
import { OdfLists } from './odf-lists.ts';
import { OdfSheets } from './odf-sheets.ts';
import { OdfText } from './odf-text.ts';

/** Where a file has its page styles, which hold its headers, footers and master slides, and where its content. */
export interface OdfParts {
  styles: string | undefined;
  content: string;
}

/** What a sheet's margins fill in while printing. The file holds only samples of them. */
const PRINTED_FIELDS = new Set(['sheet-name', 'date', 'time', 'file-name', 'title']);

/** All that is left of the footer that every new workbook has. */
const PAGE_LABEL = /^(?:page|seite)\P{L}*$/iu;

export async function addText(file: XmlParts, part: string, flow: Flow, lists?: OdfLists): Promise<OdfText> {
  const text = new OdfText(flow, lists);
  await file.scan(part, text);
  flow.finish();
  return text;
}

/** Every workbook has page styles that no sheet uses. `firstSheets` has the first sheet of each one that is used. */
async function addMargins(
  file: XmlParts,
  part: string,
  firstSheets: Map<string, number>,
  context: ParseContext,
): Promise<void> {
  const sink = withoutRepeats(context);
  const flow = new Flow({
    ...sink,
    add: (element) => void (PAGE_LABEL.test(element.text) || sink.add(element)),
  });
  const text = new OdfText(flow);
  const handler: MarkupHandler = {
    skips(name, attributes, parent) {
      if (name !== 'master-page') return PRINTED_FIELDS.has(name) || text.skips(name, attributes, parent);
      flow.finish();
      flow.page = firstSheets.get(attribute(attributes, 'name') ?? '') ?? null;
      return flow.page === null;
    },
    open: (...element) => text.open(...element),
    text: (...piece) => text.text(...piece),
    close: (name) => text.close(name),
  };
  await file.scan(part, handler);
  flow.finish();
}

export async function addSheets(
  file: XmlParts,
  { styles, content }: OdfParts,
  context: ParseContext,
): Promise<void> {
  const sheets = new OdfSheets(context);
  await file.scan(content, sheets);
  context.setPageCount(sheets.sheetCount);
  if (styles) await addMargins(file, styles, sheets.firstSheets, context);
}

export async function addPages(
  file: XmlParts,
  { styles, content }: OdfParts,
  context: ParseContext,
): Promise<void> {
  const lists = new OdfLists();
  if (styles) await addText(file, styles, new Flow(withoutRepeats(context), 1), lists);
  const flow = new Flow(context, 1);
  const { slideCount } = await addText(file, content, flow, lists);
  context.setPageCount(slideCount || flow.pageCount);
}
