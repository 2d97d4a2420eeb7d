import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { findRules } from '../pictures/find-rules.ts';
import { sharp, toRaster } from '../pictures/sharp.ts';
import { layOut } from './lay-out.ts';
import { placeRules } from './rules.ts';

const [LETTER, LINE] = [5, 13];

/** Sets a typewritten page. A `|` is a vertical rule, a run of `-` a horizontal one, and a `+` both. */
function typeset(page) {
  const edges = (match, row) => ({
    left: 50 + LETTER * match.index,
    right: 50 + LETTER * (match.index + match[0].length),
    top: 100 + LINE * row,
    bottom: 110 + LINE * row,
  });
  const find = (pattern, make) =>
    page
      .split('\n')
      .flatMap((line, row) => [...line.matchAll(pattern)].map((match) => make(edges(match, row), match[0])));
  const word = (at, text) => ({
    ...at,
    text,
    box: [at.left / 600, at.top / 800, at.right / 600, at.bottom / 800],
  });
  return {
    words: find(/[^\s|+]+/g, word).filter(({ text }) => !/^-+$/.test(text)),
    rules: [
      ...find(/[-+]{3,}/g, ({ left, right, top }) => ({
        left: left + 2,
        right: right - 2,
        top: top + 5,
        bottom: top + 5,
      })),
      ...find(/\|/g, ({ left, top }) => ({
        left: left + 2,
        right: left + 2,
        top: top - 8,
        bottom: top + 18,
      })),
    ],
  };
}

/** Programs and OCR engines give the words of a page line by line, or one column after the other. */
const byColumn = (words, ...starts) =>
  words.toSorted(
    (a, b) =>
      starts.findLastIndex((x) => a.left >= 50 + LETTER * x) -
      starts.findLastIndex((x) => b.left >= 50 + LETTER * x),
  );

function outline(page, ...columnStarts) {
  const { words, rules } = typeset(page);
  return layOut(byColumn(words, ...columnStarts), 1, rules).map(({ type, text }) =>
    type === 'Table' ? text.split('\n').map((row) => row.split('\t')) : text,
  );
}

describe('a table without rules', () => {
  const ITEMS = `
Pos   Item                     Qty      Price
1     Service of the lift in     2      80.00
      the rear building
2     Delivery                           9.50
                             Total     169.50`;

  test.each([[[]], [[6, 29, 38]]])(
    'has its wrapped and its empty cells, when written in the columns %j',
    (starts) => {
      expect(outline(ITEMS, ...starts)).toEqual([
        [
          ['Pos', 'Item', 'Qty', 'Price'],
          ['1', 'Service of the lift in the rear building', '2', '80.00'],
          ['2', 'Delivery', '', '9.50'],
          ['', '', 'Total', '169.50'],
        ],
      ]);
    },
  );

  test('gives each cell its box, and keeps the printed lines with their words', () => {
    const [{ cells, lines }] = layOut(typeset(ITEMS).words, 1);
    expect(cells[5]).toEqual({
      row: 1,
      column: 1,
      text: 'Service of the lift in the rear building',
      box: [80 / 600, 126 / 800, 190 / 600, 149 / 800],
    });
    expect(lines.map(({ words }) => words.length)).toEqual([4, 8, 3, 3, 2]);
  });

  test('leaves out the line above it and the text under it, and ends at a new head', () => {
    const page = `
Languages
Name        Years
German      12
French      3

Tools
Name        Level
Lathe       2
Drill       5

Both lists were checked in May.`;
    expect(outline(page)).toEqual([
      'Languages',
      [
        ['Name', 'Years'],
        ['German', '12'],
        ['French', '3'],
      ],
      'Tools',
      [
        ['Name', 'Level'],
        ['Lathe', '2'],
        ['Drill', '5'],
      ],
      'Both lists were checked in May.',
    ]);
  });

  test('joins the lines of its head, and a head with the numbers that it does not stand over', () => {
    const page = `
Account     Opening          Closing
name        balance          balance
Cash                 10               20
Bank                300              400`;
    expect(outline(page)).toEqual([
      [
        ['Account name', 'Opening balance', 'Closing balance'],
        ['Cash', '10', '20'],
        ['Bank', '300', '400'],
      ],
    ]);
  });

  test('keeps debit and credit apart, though no row has both', () => {
    const page = `
01.03.    Rent       500.00
02.03.    Refund                20.00
03.03.    Power       61.00`;
    expect(outline(page)[0][1]).toEqual(['02.03.', 'Refund', '', '20.00']);
  });

  test('divides full columns that stand two spaces apart', () => {
    const page = `
Kind             Net     Tax
Power     1.000,00 €  190,00 €
Water     2.000,00 €  140,00 €`;
    expect(outline(page)[0][1]).toEqual(['Power', '1.000,00 €', '190,00 €']);
  });

  test('may hold only text', () => {
    expect(outline('Name     Town\nAda      Leeds\nBob      York')).toEqual([
      [
        ['Name', 'Town'],
        ['Ada', 'Leeds'],
        ['Bob', 'York'],
      ],
    ]);
  });

  test('in one column of a page is not joined with the prose in the other', () => {
    const prose = 'some words that fill a column';
    const left = [prose, prose, prose, prose, '', 'Model      Score', 'Small       71.5', 'Large       80.2'];
    expect(outline(left.map((line) => line.padEnd(36) + prose).join('\n'), 36)).toEqual([
      Array(4).fill(prose).join('\n'),
      [
        ['Model', 'Score'],
        ['Small', '71.5'],
        ['Large', '80.2'],
      ],
      Array(8).fill(prose).join('\n'),
    ]);
  });
});

describe('text that only lines up', () => {
  test.each([[[]], [[24]]])(
    "is no table: a letter's address beside its date, written in the columns %j",
    (starts) => {
      const page = `
Brandt GmbH             Number:    470
Königsallee 20          Date:      05.09.2025
40212 Düsseldorf        Customer:  20417`;
      expect(outline(page, ...starts)).toEqual([
        'Brandt GmbH\nKönigsallee 20\n40212 Düsseldorf',
        [
          ['Number:', '470'],
          ['Date:', '05.09.2025'],
          ['Customer:', '20417'],
        ],
      ]);
    },
  );

  test('is no table: the parts of a footer, and a list', () => {
    expect(
      outline(
        'Lift AG        Phone: 0203 1\nDock Road      Fax: 0203 2\n\n\n\n\n\n1.    Sign it\n2.    Send it',
      ),
    ).toEqual(['Lift AG\nDock Road', 'Phone: 0203 1\nFax: 0203 2', '1. Sign it', '2. Send it']);
  });
});

describe('a ruled table', () => {
  test('has the cells that its rules enclose, and leaves out a title in its frame', () => {
    const { words, rules } = typeset(`
+-------------------------+
| Trial of May            |
+---------+---------------+
| Group   | Results       |
|         +-------+-------+
|         | Right | Time  |
+---------+-------+-------+
| Low     | 98%   | 17 s  |
| vision  |       |       |
+---------+-------+-------+`);
    const [title, table] = layOut(words, 1, rules);
    expect(title.text).toBe('Trial of May');
    expect(table.text).toBe('Group\tResults\n\tRight\tTime\nLow vision\t98%\t17 s');
    expect(table.cells.slice(0, 2)).toMatchObject([{ rowSpan: 2 }, { columnSpan: 2 }]);
  });

  test('with no rules between its items has a row for each', () => {
    const page = `
+-----+----------------+-------+
| Qty | Item           | Price |
+-----+----------------+-------+
| 2   | Green tea from |  9.00 |
|     | the hills      |       |
| 1   | Cup            |  4.50 |
+-----+----------------+-------+`;
    expect(outline(page)).toEqual([
      [
        ['Qty', 'Item', 'Price'],
        ['2', 'Green tea from the hills', '9.00'],
        ['1', 'Cup', '4.50'],
      ],
    ]);
  });

  test('in a picture is found by its pale rules, also on a tint', async () => {
    const lines = 'M40 40H560M40 100H560M40 160H560M40 40V160M300 40V160M560 40V160';
    const svg = `<svg width="600" height="200"><rect width="600" height="200" fill="white"/>
      <rect x="40" y="40" width="520" height="60" fill="#ccc"/><path d="${lines}" stroke="#888" stroke-width="2"/></svg>`;
    const raster = await toRaster(sharp(Buffer.from(svg)), false, null);
    const word = (text, left, top) => ({
      text,
      left,
      top,
      right: left + 40,
      bottom: top + 16,
      box: [0, 0, 1, 1],
    });
    const words = [
      word('Name', 255, 60),
      word('Town', 304, 60),
      word('Ada', 255, 105),
      word('Byron', 255, 135),
      word('York', 304, 120),
    ];
    expect(layOut(words, 1, placeRules(findRules(raster), raster)).map(({ text }) => text)).toEqual([
      'Name\tTown\nAda Byron\tYork',
    ]);
  });
});

test('whatever a page looks like, each word comes out once', () => {
  const piece = fc.constantFrom('word ', '12.50', 'Sum:', '    ', '         ', '|', '+-------+', '\n', '\n');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 120, size: 'max' }), fc.boolean(), (pieces, isByColumn) => {
      const { words, rules } = typeset(pieces.join(''));
      const elements = layOut(isByColumn ? byColumn(words, 10, 20) : words, 1, rules);
      const sorted = (texts) => texts.flatMap((text) => text.match(/\S+/g)).sort();
      expect(sorted(elements.map(({ text }) => text))).toEqual(sorted(words.map(({ text }) => text)));
    }),
    { seed: 7, numRuns: 400 },
  );
});
