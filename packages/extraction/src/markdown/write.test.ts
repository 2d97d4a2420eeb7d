import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { docx, mail, read, relationships, zip } from '../formats/test/samples.ts';
import { rankTitles } from '../layout/levels.ts';
import { markdownOf } from './write.ts';

const write = (elements) => [...markdownOf(elements)].join('');
const convert = async (content, fileName) => write((await read(content, fileName)).elements);
const element = (type, text, more) => ({ type, text, page: 1, ...more });

const OUTLINE = '# Lease\n\n## Keys\n\n1. House\n   - front\n2. Garage\n';

const word = (text, properties) => `<w:p><w:pPr>${properties}</w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
const inList = (list, level = 0) => `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr>`;
const wordLevel = (level, format, pattern) =>
  `<w:lvl w:ilvl="${level}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${pattern}"/></w:lvl>`;
const numberedDocx = (paragraphs, levels, styles = '') =>
  docx(paragraphs.join(''), {
    'word/_rels/document.xml.rels': relationships({ numbering: 'numbering.xml', styles: 'styles.xml' }),
    'word/styles.xml': `<w:styles>${styles}</w:styles>`,
    'word/numbering.xml': `<w:numbering><w:abstractNum w:abstractNumId="0">${levels.join('')}</w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
      <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>
    </w:numbering>`,
  });

test.each([
  ['a.md', OUTLINE],
  ['a.html', '<h1>Lease</h1><h2>Keys</h2><ol><li>House<ul><li>front</ul><li><p>Garage</ol>'],
  [
    'a.docx',
    numberedDocx(
      [
        word('Lease', '<w:pStyle w:val="Heading1"/>'),
        word('Keys', '<w:outlineLvl w:val="1"/>'),
        word('House', inList(1)),
        word('front', inList(1, 1)),
        word('Garage', inList(1)),
      ],
      [wordLevel(0, 'decimal', '%1.'), wordLevel(1, 'bullet', 'o')],
    ),
  ],
  [
    'a.odt',
    zip({
      mimetype: 'application/vnd.oasis.opendocument.text',
      'content.xml': `<text:list-style style:name="L"><text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."/></text:list-style>
        <text:h text:outline-level="1">Lease</text:h><text:h text:outline-level="2">Keys</text:h>
        <text:list text:style-name="L"><text:list-item><text:p>House</text:p><text:list><text:list-item><text:p>front</text:p></text:list-item></text:list></text:list-item>
        <text:list-item><text:p>Garage</text:p></text:list-item></text:list>`,
    }),
  ],
  [
    'a.rtf',
    String.raw`{\rtf1\pard\outlinelevel0 Lease\par\pard\outlinelevel1 Keys\par{\listtext\pard 1.\tab}\pard\ls1 House\par` +
      String.raw`{\listtext\pard o\tab}\pard\ilvl1\ls1 front\par{\listtext\pard 2.\tab}\pard\ls1 Garage\par}`,
  ],
])('%s keeps the levels of its headings and its numbered and nested list', async (name, content) => {
  expect(await convert(content, name)).toBe(OUTLINE);
});

test("Word's numbers follow their pattern, also from a style, and start again where a list says so", async () => {
  const clause = '<w:pStyle w:val="Clause"/>';
  const file = numberedDocx(
    [
      word('Rent', clause),
      word('due', inList(1, 1)),
      word('paid', inList(1, 1)),
      word('Deposit', clause),
      word('held', inList(1, 1)),
      word('Annex', inList(2)),
    ],
    [wordLevel(0, 'upperRoman', '§ %1'), wordLevel(1, 'lowerLetter', '%1.%2)')],
    '<w:style w:styleId="Clause"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr><w:outlineLvl w:val="0"/></w:pPr></w:style>',
  );
  expect(await convert(file, 'a.docx')).toBe(
    '# § I Rent\n\n- I.a) due\n- I.b) paid\n\n# § II Deposit\n\n- II.a) held\n- § I Annex\n',
  );
});

test('a slide keeps its numbered and nested list', async () => {
  const item = (text, level, mark) =>
    `<a:p><a:pPr lvl="${level}">${mark}</a:pPr><a:r><a:t>${text}</a:t></a:r></a:p>`;
  const number = '<a:buAutoNum type="arabicPeriod"/>';
  const file = zip({
    'ppt/presentation.xml': '<p:presentation><p:sldId r:id="slide"/></p:presentation>',
    'ppt/_rels/presentation.xml.rels': relationships({ slide: 'slide1.xml' }),
    'ppt/slide1.xml': `<p:sp><p:txBody>${item('House', 0, number)}${item('front', 1, '<a:buChar/>')}${item('Garage', 0, number)}</p:txBody></p:sp>`,
  });
  expect(await convert(file, 'a.pptx')).toBe('1. House\n   - front\n2. Garage\n');
});

test('an attachment stands under its name, and a CSV file is a table', async () => {
  const markdown = await convert(
    mail('See the list.', { 'list.csv': 'Item,Price\nTea | green,4\nCup' }),
    'a.eml',
  );
  expect(markdown).toMatch(
    /See the list\.\n\n# list\.csv\n\n\| Item \| Price \|\n\| --- \| --- \|\n\| Tea \\\| green \| 4 \|\n\| Cup \| {2}\|\n$/,
  );
});

const wordCell = (text, properties = '') => `<w:tc><w:tcPr>${properties}</w:tcPr>${word(text, '')}</w:tc>`;

test.each([
  [
    'a.html',
    '<table><tr><td colspan=2>Item<td><td>Sum<tr><td rowspan=2>Tea<td>green<td><td>4<tr><td>black<td><td>3</table>',
  ],
  [
    'a.docx',
    docx(`<w:tbl><w:tr>${wordCell('Item', '<w:gridSpan w:val="2"/>')}${wordCell('Sum')}</w:tr>
      <w:tr>${wordCell('Tea')}${wordCell('green')}${wordCell('4')}</w:tr>
      <w:tr>${wordCell('', '<w:vMerge/>')}${wordCell('black')}${wordCell('3')}</w:tr></w:tbl>`),
  ],
])('merged cells in %s leave each value under its head', async (name, content) => {
  expect(await convert(content, name)).toBe(
    '| Item |  | Sum |\n| --- | --- | --- |\n| Tea | green | 4 |\n|  | black | 3 |\n',
  );
});

test('printed titles rank by their size, and within one size by their number', () => {
  const title = (text, height) =>
    element('Title', text, { lines: [{ words: [{ text, box: [0, 0, 1, height] }] }] });
  const titles = [
    title('Report', 0.04),
    title('1 Aims', 0.02),
    title('1.1 Scope', 0.0205),
    title('Summary', 0.02),
    title('Remark', 0.012),
  ];
  expect(rankTitles(titles).map(({ level }) => level)).toEqual([1, 2, 3, 2, 4]);
});

test('printed items nest by their indent, and a number that is out of turn is not counted anew', () => {
  const item = (text, left) => element('ListItem', text, { box: [left, 0, 1, 1] });
  expect(
    write([item('3. Rent', 0.1), item('• cold', 0.14), item('4. Keys', 0.101), item('9. Pets', 0.1)]),
  ).toBe('3. Rent\n   - cold\n4. Keys\n- 9\\. Pets\n');
});

test('a table that goes on on the next page is one, without its repeated head', () => {
  const parts = [
    element('Table', 'Day\tSum\nMon\t1'),
    element('Table', 'Day\tSum\nTue\t2', { page: 2 }),
    element('Table', 'Wed\t3', { page: 3 }),
  ];
  expect(write(parts)).toBe('| Day | Sum |\n| --- | --- |\n| Mon | 1 |\n| Tue | 2 |\n| Wed | 3 |\n');
});

test('a head over several columns is given to each', () => {
  const cell = (row, column, text, more) => ({ row, column, text, ...more });
  const cells = [
    cell(0, 0, 'Group', { rowSpan: 2 }),
    cell(0, 1, 'Results', { columnSpan: 2 }),
    cell(1, 1, 'Right'),
    cell(1, 2, 'Time'),
  ];
  expect(write([element('Table', 'Group\tResults\n\tRight\tTime\nA\t9\t7', { cells })])).toBe(
    '| Group | Results Right | Results Time |\n| --- | --- | --- |\n| A | 9 | 7 |\n',
  );
});

test('ordinary text gets no backslashes', () => {
  const text = '-5 % on file_name #4, AT&T: 3 > 2 (see 1.2)!';
  expect(write([element('NarrativeText', text)])).toBe(`${text}\n`);
});

test.each([
  ['NarrativeText', ['paragraph']],
  ['Title', ['heading']],
  ['ListItem', ['bullet_list', 'list_item', 'paragraph']],
  ['Table', ['table', 'thead', 'tr', 'th']],
  ['CodeSnippet', []],
])("users' text in a %s is never read as markup", (type, blocks) => {
  const markup = [
    ...'#*_`~|\\<>[]()!&-+=: a',
    '```',
    '---',
    '1. ',
    '2) ',
    '<b>',
    '&amp;',
    '](x)',
    '[a]: x',
    '    ',
    ...(type === 'Table' ? [] : ['\n', '\n\n']),
  ];
  const texts = fc
    .string({ unit: fc.constantFrom(...markup), minLength: 1, maxLength: 10 })
    .map((text) => text.trim());
  const fold = (text) => text.replace(/\s+/g, ' ').trim();
  const parser = new MarkdownIt({ html: true });
  fc.assert(
    fc.property(texts, (text) => {
      fc.pre(
        text !== '' &&
          !(type === 'ListItem' && /^\d[.)]\s/.test(text)) &&
          !(type === 'Title' && /\n[-=]{3,}$/.test(text)),
      );
      const tokens = parser.parse(write([element(type, text, { level: 1 })]), {});
      const inline = tokens.flatMap((token) => token.children ?? (token.nesting === 0 ? token : []));
      expect(tokens.filter(({ nesting }) => nesting === 1).map((token) => token.type.slice(0, -5))).toEqual(
        blocks,
      );
      expect(inline.filter((token) => !/^(?:text|fence|softbreak|hardbreak)$/.test(token.type))).toEqual([]);
      expect(fold(inline.map((token) => (token.type.endsWith('break') ? ' ' : token.content)).join(''))).toBe(
        fold(text),
      );
    }),
    { seed: 3, numRuns: 1000 },
  );
});
