import type { Budget } from '../../budget.ts';
import { withoutRepeats } from '../shared/without-repeats.ts';
import type { XmlPackage } from '../shared/xml-package.ts';
import { CellFormats } from '../spreadsheet/cell-formats.ts';
import { officePackage, RelatedParts } from './related-parts.ts';
import { mainPart, Relationships } from './relationships.ts';
import { SheetCells } from './sheet-cells.ts';

async function readStrings(file: XmlPackage, part: string | undefined, budget: Budget): Promise<string[]> {
  const strings: string[] = [];
  if (!part) return strings;
  let current = '';
  let length = 0;
  await file.scan(part, {
    // Japanese cells carry their pronunciation, which the sheet does not show.
    skips: (name) => name === 'rPh',
    text(text, parent) {
      if (parent !== 't') return;
      current += text;
      length += text.length;
      budget.check('textBytes', length);
    },
    close(name) {
      if (name !== 'si') return;
      strings.push(current);
      current = '';
      length += 1;
      budget.check('textBytes', length);
    },
  });
  return strings;
}

async function readFormats(file: XmlPackage, part: string | undefined): Promise<CellFormats> {
  const formats = new CellFormats();
  if (!part) return formats;
  await file.scan(part, {
    open(name, { numFmtId = '0', formatCode = '' }, parent) {
      if (name === 'numFmt' && parent === 'numFmts') formats.define(Number(numFmtId), formatCode);
      if (name === 'xf' && parent === 'cellXfs') formats.addStyle(Number(numFmtId));
    },
  });
  return formats;
}

export const parse = officePackage(async (file, context) => {
  const [workbook, shared] = await mainPart(file, 'xl/workbook.xml');
  const formats = await readFormats(file, shared.parts('styles')[0]);
  const sheets: { title: string; part: string | undefined }[] = [];
  await file.scan(workbook, {
    open(name, attributes) {
      if (name === 'sheet') sheets.push({ title: attributes.name ?? '', part: shared.target(attributes) });
      if (name === 'workbookPr' && /^(?:1|true)$/.test(attributes.date1904 ?? ''))
        formats.countsFrom1904 = true;
    },
  });
  context.setPageCount(sheets.length);

  const strings = await readStrings(file, shared.parts('sharedStrings')[0], context.budget);
  const parts = new RelatedParts(file, context);
  const sink = withoutRepeats(context);
  for (const [index, { title, part }] of sheets.entries()) {
    const page = index + 1;
    context.add({ type: 'Title', text: title, page });
    if (!part) continue;
    await file.scan(part, new SheetCells({ strings, formats }, sink, page));

    const related = await Relationships.of(file, part);
    await parts.addText(related.parts('comments'), page, 'Note');
    for (const drawing of related.parts('drawing')) {
      await parts.addText([drawing], page);
      await parts.addObjects(await Relationships.of(file, drawing), page);
    }
    await parts.addObjects(related, page);
  }
});
