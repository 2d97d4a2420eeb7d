import { MEDIA_TYPES } from '../../detect/media-types.ts';
import type { ParseContext } from '../../format.ts';
import { Flow } from '../shared/flow.ts';
import { attribute } from '../shared/markup.ts';
import { passwordProtected } from '../shared/refusals.ts';
import { withPictures } from '../shared/with-pictures.ts';
import { withoutRepeats } from '../shared/without-repeats.ts';
import { XmlPackage } from '../shared/xml-package.ts';
import { OdfLists } from './odf-lists.ts';
import { OdfSheets } from './odf-sheets.ts';
import { OdfText } from './odf-text.ts';

const MANIFEST = 'META-INF/manifest.xml';

async function addText(file: XmlPackage, part: string, flow: Flow, lists?: OdfLists): Promise<OdfText> {
  const text = new OdfText(flow, lists);
  await file.scan(part, text);
  flow.finish();
  return text;
}

/** Adds the body and gives the number of its pages, slides or sheets. */
async function addBody(file: XmlPackage, context: ParseContext): Promise<number> {
  if (context.mediaType === MEDIA_TYPES.ods) {
    const sheets = new OdfSheets(context);
    await file.scan('content.xml', sheets);
    return sheets.sheetCount;
  }
  const lists = new OdfLists();
  // Headers, footers and the text of master slides belong to the page styles.
  if (file.has('styles.xml')) await addText(file, 'styles.xml', new Flow(withoutRepeats(context), 1), lists);
  const flow = new Flow(context, 1);
  const { slideCount } = await addText(file, 'content.xml', flow, lists);
  return slideCount || flow.pageCount;
}

export const parse = withPictures(async (bytes, context) => {
  const file = await XmlPackage.open(bytes, context.budget);
  if ((await file.elements(MANIFEST, 'encryption-data')).length > 0) throw passwordProtected();
  context.setPageCount(await addBody(file, context));

  // Charts and embedded documents lie in folders of their own.
  for (const entry of await file.elements(MANIFEST, 'file-entry')) {
    const part = attribute(entry, 'full-path') ?? '';
    if (part.endsWith('/content.xml') && file.has(part)) await addText(file, part, new Flow(context));
  }
});
