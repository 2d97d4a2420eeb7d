import { describe, expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { outline, read } from './samples.ts';

describe('plain text', () => {
  test.each([
    ['utf-8', 'Grüße 合同 😀'],
    ['utf-16le', 'Grüße an alle'],
    ['utf-16be', 'Grüße an alle'],
    ['utf-16', '合同'],
    ['utf-32', 'Grüße 😀'],
    ['utf-32be', 'Grüße 😀'],
    ['windows-1252', 'Müller, José, François und Søren zahlen „5 €“'],
    ['windows-1250', 'Zażółć gęślą jaźń'],
    ['windows-1254', 'Sözleşme ığdır'],
    ['windows-1251', 'Договор аренды квартиры'],
    ['koi8-r', 'Договор аренды квартиры'],
    ['windows-1253', 'Σύμβαση μίσθωσης κατοικίας'],
    ['windows-1255', 'חוזה שכירות לדירה'],
    ['windows-1256', 'عقد إيجار شقة في المدينة'],
    ['shift_jis', '会社名 山田商事 請求金額'],
    ['euc-jp', '請求書をお送りします。'],
    ['gbk', '姓名 张三 合同编号 北京'],
    ['big5', '姓名 合約編號 台北市'],
    ['euc-kr', '이름 홍길동 계약서'],
  ])('a few words in %s are decoded without being declared', async (encoding, text) => {
    expect(await outline(iconv.encode(text, encoding))).toEqual([`NarrativeText: ${text}`]);
  });

  test.each(['utf-8', 'windows-1252'])(
    '%s is recognised by one word at the end of a long text',
    async (encoding) => {
      const lines = await outline(iconv.encode(`${'Plain words. '.repeat(30_000)}\n\nGrüße`, encoding));
      expect(lines.at(-1)).toBe('NarrativeText: Grüße');
    },
  );

  test('very many short paragraphs are joined, and none is lost', async () => {
    const text = Array.from({ length: 120_000 }, (_, index) => index).join('\n\n');
    const { elements } = await read(text, 'a.txt');
    expect(elements.length).toBeLessThan(101_000);
    expect(elements.map((element) => element.text).join('\n\n') === text).toBe(true);
  });

  test('the layout gives headings and list items, and form feeds give pages', async () => {
    const { elements, pageCount } = await read('TERMS\r\n\r\nBring:\r\n- keys\r\n2. forms\fThe end\f');
    expect(pageCount).toBe(2);
    expect(elements.map(({ page, type, text }) => [page, type, text])).toEqual([
      [1, 'Title', 'TERMS'],
      [1, 'NarrativeText', 'Bring:'],
      [1, 'ListItem', '- keys'],
      [1, 'ListItem', '2. forms'],
      [2, 'NarrativeText', 'The end'],
    ]);
  });
});

test.each([
  ['quoted delimiters and line ends', 'a,b\r\n"x, ""y""","1\n2"', 'a\tb\nx, "y"\t1 2'],
  ['semicolons and decimal commas', 'a;b\n1,5;2,5\n3,5;4,5', 'a\tb\n1,5\t2,5\n3,5\t4,5'],
  ['a title and empty rows', 'Report, 2024\n\n;\na;b\n1;2', 'Report, 2024\na\tb\n1\t2'],
  ['a line that names the delimiter', 'sep=|\na,1|b', 'a,1\tb'],
  ['a quotation mark that is never closed', 'a,b\n"x,1\ny,2', 'a\tb\n"x\t1\ny\t2'],
  ['empty cells', 'a,,c\n,2,', 'a\t\tc\n\t2'],
])('a CSV file with %s keeps its cells', async (_, csv, table) => {
  expect(await outline(csv, 'data.csv')).toEqual([`Table: ${table}`]);
});

test.each([
  [
    'structure gives types',
    '<h1>Le<b>ase</b></h1><p>One\n  two<br> three &amp; M&uuml;ller<ul><li>a<li><p>b</ul><pre>x\n  y</pre>',
    [
      'Title: Lease',
      'NarrativeText: One two\nthree & Müller',
      'ListItem: a',
      'ListItem: b',
      'CodeSnippet: x\n  y',
    ],
  ],
  [
    'scripts and styles are not text',
    '<script src="a"/><style>p{}</style><script>"<p>"</script>Hi',
    ['NarrativeText: Hi'],
  ],
  ['cells need no end tags', '<table><tr><td>a<td><font>b<tr><td>1<td>2</table>', ['Table: a\tb\n1\t2']],
  [
    'a table that lays out the page is read as blocks',
    '<table><tr><td>Menu</td><td><h2>News</h2><p>Text</p></td></tr></table>',
    ['NarrativeText: Menu', 'Title: News', 'NarrativeText: Text'],
  ],
  ['formatting may be left open endlessly', `${'<font>'.repeat(5000)}Hi`, ['NarrativeText: Hi']],
  ['a picture gives its description', '<p>A <img alt="Map"> B', ['NarrativeText: A B', 'FigureCaption: Map']],
])('in HTML, %s', async (_, html, expected) => {
  expect(await outline(html)).toEqual(expected);
});

test('a page is decoded as it declares, unless its bytes are UTF-8', async () => {
  const page = '<meta charset="windows-1251"><p>Я';
  expect(await outline(iconv.encode(page, 'windows-1251'))).toEqual(['NarrativeText: Я']);
  expect(await outline(page)).toEqual(['NarrativeText: Я']);
});

test.each([
  ['iso-8859-15', '5 €'],
  ['iso-8859-2', 'Příliš'],
  ['iso-8859-1', 'Müller, ½ Søren'],
])('XML that declares %s is decoded so', async (encoding, text) => {
  const source = iconv.encode(`<?xml version="1.0" encoding="${encoding}"?><p>${text}</p>`, encoding);
  expect(await outline(source)).toEqual([`UncategorizedText: ${text}`]);
});

test('XML that declares Latin-1 and holds a Windows euro sign keeps it', async () => {
  const source = iconv.encode('<?xml version="1.0" encoding="ISO-8859-1"?><p>Müller zahlt 5 €</p>', 'cp1252');
  expect(await outline(source)).toEqual(['UncategorizedText: Müller zahlt 5 €']);
});

test('Markdown is read as it is rendered', async () => {
  const source = '---\ntag: home\n---\n# Lease\n\nA **firm** [offer](./x).\n\n|a|b|\n|-|-|\n|1|2|';
  expect(await outline(source, 'notes.md')).toEqual([
    'Header: tag: home',
    'Title: Lease',
    'NarrativeText: A firm offer.',
    'Table: a\tb\n1\t2',
  ]);
});

test('a long Markdown list loses no item where it is cut into sections', async () => {
  const items = Array.from({ length: 3000 }, (_, index) => `${'word '.repeat(40)}${index}`);
  const lines = await outline(items.map((item) => `- ${item}\n`).join(''), 'list.md');
  expect(lines).toEqual(items.map((item) => `ListItem: ${item}`));
});

describe('XML', () => {
  test('gives its text and attributes, and is kept as it is', async () => {
    const source =
      '<i xmlns="urn:i"><sum unit="EUR">5</sum><p>A <b>firm</b> &lt;offer</p><c><![CDATA[<x>]]></c></i>';
    const { elements, xml } = await read(source, 'invoice.xml');
    expect(elements.map(({ text }) => text)).toEqual(['5 EUR\nA firm <offer\n<x>']);
    expect(xml).toEqual([{ name: null, text: source }]);
  });

  test('resolves no entity, whether it is internal or names a file', async () => {
    const entities = `<!ENTITY a "inner"><!ENTITY b SYSTEM "${import.meta.url}">`;
    const source = `<?xml version="1.0"?><!DOCTYPE r [${entities}]><r>&a; &b;</r>`;
    expect(await outline(source)).toEqual(['UncategorizedText: &a; &b;']);
  });
});

test('JSON gives its values with their keys at any depth, and long numbers keep their digits', async () => {
  const source = '{"name":"M\\u00fcller \\"M\\"","id":12345678901234567890,"tags":["a",null]}';
  expect(await outline('['.repeat(100_000) + source, 'data.json')).toEqual([
    'UncategorizedText: name: Müller "M"\nid: 12345678901234567890\ntags:\na\nnull',
  ]);
});
