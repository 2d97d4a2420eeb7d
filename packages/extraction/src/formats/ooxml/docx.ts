import type { ElementType } from '../../elements.ts';
import { Flow } from '../shared/flow.ts';
import { withoutRepeats } from '../shared/without-repeats.ts';
import { officePackage, RelatedParts } from './related-parts.ts';
import { mainPart } from './relationships.ts';
import { readNumbering } from './word-numbering.ts';
import { readStyles } from './word-styles.ts';
import { WordText } from './word-text.ts';

export const parse = officePackage(async (file, context) => {
  const [document, related] = await mainPart(file, 'word/document.xml');
  const definitions = {
    styles: await readStyles(file, related.parts('styles')[0]),
    numbering: await readNumbering(file, related.parts('numbering')[0]),
  };
  const notePages = new Map<string, number | null>();
  const sink = withoutRepeats(context);

  async function addParts(parts: string[], flow: Flow): Promise<void> {
    for (const part of parts) await file.scan(part, new WordText(flow, definitions, notePages));
    flow.finish();
  }
  const addStories = (type: ElementType, page: number | null, ...kinds: string[]) =>
    addParts(related.parts(...kinds), new Flow(sink, page, type));

  const body = new Flow(context, 1);
  await addStories('Header', 1, 'header');
  await addParts([document], body);
  context.setPageCount(body.pageCount);
  await addStories('Footnote', null, 'footnotes', 'endnotes');
  await addStories('Note', null, 'comments');
  await addStories('Footer', body.pageCount, 'footer');
  await new RelatedParts(file, context).addObjects(related, null);
});
