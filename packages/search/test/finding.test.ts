import { randomWord } from '@dpq/testing';
import { beforeAll, describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { type Library, openLibrary, type TestTenant } from './library.ts';

interface Case {
  title: string;
  text: string | string[];
  fileName?: string;
  finds: string[];
  misses?: string[];
}

const CASES: Case[] = [
  {
    title: 'a compound by its first, middle and last parts',
    text: 'Ihre Betriebshaftpflichtversicherung endet.',
    finds: ['Versicherung', 'Haftpflichtversicherungen', 'Haftpflicht', 'Betrieb', 'Betriebshaftpflicht'],
    misses: ['Lebensversicherung', 'Sicherung', 'Trieb'],
  },
  {
    title: 'a word in its other inflections, German or English',
    text: 'Die Häuser und Verträge. Both companies delivered.',
    finds: ['Haus', 'Vertrages', 'company', 'delivering'],
    misses: ['Hase', 'liver'],
  },
  {
    title: 'umlauts and accents however they are typed',
    text: 'Herr Schröder, Gießener Straße, Café Bär, Herr Kraemer, Frau Bo\u0308hm',
    finds: ['Schroeder', 'Schroder', 'Schro\u0308der', 'GIESSENER', 'cafe', 'Baer', 'Krämer', 'Böhm'],
  },
  {
    title: 'no umlaut in a short English word',
    text: 'The poet wore blue.',
    finds: ['poets'],
    misses: ['pot'],
  },
  {
    title: 'an identifier whole, in part and with other separators',
    text: 'Auftrag AB-2031/00917 vom 14.03.2031',
    finds: [
      '00917',
      '917',
      'AB-2031/00917',
      'ab203100917',
      'AB 2031 00917',
      '2031-00917',
      '14.03.2031',
      'AB-2031/009*',
    ],
    misses: ['AB-2031/00918', 'AB-00917', '03.14.2031'],
  },
  {
    title: 'an amount with or without its grouping',
    text: 'Summe 4.711,80 und 12,50',
    finds: ['4711,80', '4,711.80', '4711', '12.50'],
    misses: ['1250'],
  },
  {
    title: 'a spaced IBAN without its spaces, whatever follows it',
    text: 'IBAN AT48 3200 0000 1234 5864 2031 oder NL02 ABNA\n0123 4567 89',
    finds: ['AT483200000012345864', 'at48 3200 0000 1234 5864', 'NL02ABNA0123456789'],
    misses: ['AT483200000012345865'],
  },
  {
    title: 'an unspaced IBAN with spaces',
    text: 'Bank: CH5604835012345678009',
    finds: ['CH56 0483 5012 3456 7800 9', '"CH56 0483 5012 3456 7800 9"', 'CH56 0483 5012 3456 7800 9 Bank'],
  },
  {
    title: 'words inside Chinese, Japanese, Korean and Thai sentences',
    text: [
      '请在月底之前支付电\n费账单。',
      '東京でデータを確認します',
      '계약서를 보냅니다',
      'กรุณาชำระเงินภายในวันนี้',
    ],
    finds: ['支付', '电费账单', '账', 'データ', 'ﾃﾞｰﾀ', '계약서', 'ชำระเงิน'],
    misses: ['付支', '支付账单', 'テータ'],
  },
  {
    title: 'words of Cyrillic, Greek, Hebrew and Arabic text',
    text: 'Договор αριθμός שָׁלוֹם فَاتُورَة',
    finds: ['договор', 'ΑΡΙΘΜΟΣ', 'שלום', 'فاتورة'],
  },
  {
    title: 'words that stand on different pages',
    text: ['Kostenvoranschlag', 'Dazwischen steht anderes.', 'Birkenweg'],
    finds: ['Kostenvoranschlag Birkenweg', 'Kostenvoranschlag -Ahornweg'],
    misses: ['Kostenvoranschlag -Birkenweg', 'Kostenvoranschlag Ahornweg'],
  },
  {
    title: 'a word broken at the end of a line or a page',
    text: [
      'Die schriftliche Kündi-\ngung der Ga\u00adrage und die Bestä-',
      'tigung. Ein- und Ausfahrt, long-\nterm',
    ],
    finds: [
      'Kündigung',
      '"schriftliche Kündigung der"',
      'Garage',
      'Bestätigung',
      'long-term',
      'term',
      '"ein und"',
    ],
    misses: ['"einund"'],
  },
  {
    title: 'a hyphenated word with or without its hyphen',
    text: 'Per E-Mail zur Kfz-Versicherung, zum Onlineshop',
    finds: ['email', 'E-Mail', 'Kfzversicherung', 'Versicherung', 'Online-Shop'],
  },
  {
    title: 'the words of a file name, also together with the text',
    text: 'Siehe Rückseite.',
    fileName: 'Grundsteuerbescheid_2019-TravelPlan.pdf',
    finds: [
      'Grundsteuerbescheid',
      'Grundsteuer',
      '2019',
      'travel',
      'travelplan',
      '"travel plan"',
      'Bescheid Rückseite',
    ],
    misses: ['"plan travel"'],
  },
  {
    title: 'a document without text by its name',
    text: [],
    fileName: 'Sonnenuntergang.jpg',
    finds: ['Sonnenuntergang'],
  },
  {
    title: 'a phrase in its order only, also across two pages',
    text: ['The annual safety inspection was', 'carried out in spring.'],
    finds: [
      '"safety inspection"',
      '„annual safety“',
      '"inspection was carried out"',
      '"annual safety',
      'annual -"safety annual"',
    ],
    misses: ['"inspection safety"', '"annual inspection"', '"inspections"', 'annual -"safety inspection"'],
  },
  {
    title: 'either side of OR',
    text: 'Giraffe im Gehege',
    finds: ['Nashorn OR Giraffe', 'Gehege Nashorn OR "Giraffe im"', 'OR Giraffe OR'],
    misses: ['Nashorn OR Tapir', 'Tapir Nashorn OR Giraffe', 'Nashorn or Giraffe'],
  },
  {
    title: 'a word by its beginning',
    text: 'Die Überweisungsbestätigung',
    finds: ['Überweis*', 'ueberweisungsbest*', 'Uberw*', 'bestät*'],
    misses: ['Überw', 'weisungsb*', 'Überwach*'],
  },
  {
    title: 'by AND, NOT and parentheses',
    text: ['The lease for the garage', 'was signed and not changed.'],
    finds: [
      'lease AND signed',
      'lease NOT draft',
      'lease AND NOT (draft OR copy)',
      'lease -(signed draft)',
      '(lease draft) OR (garage signed)',
      'flat AND rent OR lease',
      'lease (draft OR NOT copy)',
      'lease NOT (signed NOT garage)',
      'signed and not changed',
      '"signed AND NOT changed"',
      'AND (lease NOT',
      'lease) garage',
      'lease -draft OR garage',
    ],
    misses: [
      'lease NOT signed',
      'lease AND draft',
      'lease NOT (draft OR garage)',
      'flat AND (rent OR lease)',
      'flat rent OR lease',
      'lease NOT "was signed"',
      '(lease draft) OR (garage copy)',
    ],
  },
  {
    title: 'a spaced number however it is typed',
    text: 'USt DE 811 907 980\nTel:040 771 23-45 oder +49 (0)89 6612 908, Paris 01.23.45.67.89\nPos 3 12\u202f480,50 EUR\n4417\t2208',
    finds: [
      'DE811907980',
      '811907980',
      'DE811 907980',
      '0407712345',
      '(040) 7712345',
      '040/771 2345',
      '+49 40 7712345',
      '0896612908',
      '089 66 12 90 8',
      '0123456789',
      '12480,50',
      '12.480,50',
      '12,480.50',
      '12480',
    ],
    misses: ['DE811907981', '1248050', '44172208', '0407712346', 'USt NOT DE811907980'],
  },
  {
    title: 'an unspaced number with spaces',
    text: 'VAT ATU13585627, Fax 022199887, Kiel +49 431 70012, Summe 73.905,20, Jahre 2031 und 2032',
    finds: [
      'ATU 135 856 27',
      'atu 135 856 27',
      '"ATU 135 856 27"',
      '(0221) 99 887',
      '0221 / 99 88 7 Summe',
      '0431 70012',
      '73 905,20',
      'EUR 1 OR 73 905,20',
      '2032 2031',
    ],
    misses: ['ATU 135 856 28', '73 905,21', '"856 135"', 'Summe NOT 73 905,20'],
  },
  {
    title: 'a word by any part of it',
    text: ['Das Recht und die Technik', 'of photovoltaic panels, Herr Obermüllerhans, Konto 5520418836'],
    fileName: 'Hydrogeology.pdf',
    finds: [
      '*voltaic*',
      '*voltaic',
      '*photo*',
      '*OTOV*',
      '*müller*',
      '*muller*',
      '*20418*',
      '*rogeo*',
      'Recht -*rechn*',
    ],
    misses: ['*rechn*', '*voltaik*', 'voltaic', 'panels NOT *volt*'],
  },
  {
    title: 'a word by its abbreviation, and the other way round',
    text: 'Goethestr. 5, Schillerstraße 7, Berliner Str. 9, Kundennr. 12',
    finds: [
      'Goethestraße',
      'Goethe-Straße',
      'Goethe Strasse',
      'Schillerstr.',
      'Berliner Straße',
      'Kundennummer',
    ],
    misses: ['Goetheplatz', 'Lessingstr.'],
  },
  {
    title: 'a word despite one typo, but no number',
    text: 'The warehouse inventory 583920',
    finds: ['warehuose', 'warhouse', 'inventorry', 'invantory', 'warehouse invantory'],
    misses: ['wrehuose', '583921', '"invantory"', 'warehuose invantory'],
  },
];

let library: Library;
beforeAll(async () => {
  library = await openLibrary();
});

describe.each(['standard', 'custodial'] as const)('search in a %s tenant', (policy) => {
  let tenant: TestTenant;
  beforeAll(async () => {
    tenant = await library.addTenant(policy);
  });

  test.each(CASES)('finds $title', async ({ text, fileName, finds, misses = [] }) => {
    const id = await tenant.add(text, fileName ? { fileName } : {});
    const found = [];
    for (const query of [...finds, ...misses]) {
      if ((await tenant.find(query)).includes(id)) found.push(query);
    }
    expect(found).toEqual(finds);
  });

  test('answers any query, or refuses it for a reason', async () => {
    const syntax = fc.constantFrom(
      ...`" - * OR AND NOT ' \\ : & | ! ( ) <-> \0 \ud800 \u0301 \u00ad ŉ ﷺ 合 𠀀 a1 Giraffe`.split(' '),
      ' ',
    );
    const piece = fc.oneof(syntax, fc.string({ unit: 'binary', maxLength: 4 }));
    const query = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
    const examples = [
      'x'.repeat(500),
      'ab '.repeat(166),
      'ﷺ'.repeat(500),
      '𐐨'.repeat(250),
      'a-'.repeat(250),
      '𐐨𐐨𐐨*',
    ];
    await fc.assert(
      fc.asyncProperty(query, async (text) => {
        await tenant
          .ask(text)
          .catch((error) =>
            expect(error.message).toMatch(/only excludes|at least 4 characters|with parentheses/),
          );
      }),
      { seed: 7, numRuns: 250, examples: examples.map((example): [string] => [example]) },
    );
  });

  test('indexes any text', async () => {
    const texts = await fc.sample(fc.string({ unit: 'binary', minLength: 50, maxLength: 200 }), {
      seed: 7,
      numRuns: 60,
    });
    const id = await tenant.add([
      ...texts,
      "\0 \ud800 it's \\ '",
      '𐐨'.repeat(3000),
      '7 '.repeat(20_000),
      'Schlusswort',
    ]);
    expect(await tenant.find('Schlusswort')).toEqual([id]);
  });
});

test('every word of a text with 150,000 distinct words is found, alone and in combination', async () => {
  const tenant = await library.addTenant();
  const pages = Array.from({ length: 1500 }, () => Array.from({ length: 100 }, randomWord));
  const small = await tenant.add(pages[0]![0]!);
  const id = await tenant.add(pages.map((words) => words.join(' ')));
  const [first, last] = [pages[0]![0], pages[1499]![99]];

  expect((await tenant.ask(last!)).items).toMatchObject([{ documentId: id, page: 1500 }]);
  expect(await tenant.find(`${first} ${last}`)).toEqual([id]);
  expect(await tenant.find(`"${pages[1499]![98]} ${last}"`)).toEqual([id]);
  expect(await tenant.find(`${first} -${last}`)).toEqual([small]);
  expect(await tenant.find(`${last} absent`)).toEqual([]);
});

test('a query that is too long, only excludes or is ambiguous is refused with its cause', async () => {
  const tenant = await library.addTenant();
  for (const [query, cause] of [
    ['NOT Mahnung', /only excludes/],
    ['Rechnung OR NOT Mahnung', /only excludes/],
    ['lease NOT draft OR copy', /parentheses/],
    ['*tax*', /at least 4/],
    ['lease OR tag:rent', /only to another filter/],
    ['date:2025-02-30', /date: takes/],
    ['date:2025..2024', /date: takes/],
    ['date:03/04/2025', /date: takes/],
  ] as const) {
    await expect(tenant.ask(query)).rejects.toThrow(cause);
  }
  await expect(tenant.ask('x'.repeat(501))).rejects.toMatchObject({ code: 'QUERY_TOO_LONG' });
  await expect(tenant.ask('-Mahnung')).rejects.toMatchObject({ code: 'VALIDATION_FAILED' });
});

test.each(['standard', 'custodial'] as const)(
  'the far end of a long table is searched in a %s tenant',
  async (policy) => {
    const tenant = await library.addTenant(policy);
    const rows = (page: number) => Array.from({ length: 40 }, (_, row) => `EUR\tK-${page}-${row}`).join('\n');
    const far = Array.from({ length: 40 }, (_, page) => `top ${rows(page)} end of sheet`);
    const id = await tenant.add([
      'Kassenbuch',
      ...Array(500).fill('.'.repeat(1000)),
      ...far,
      'Die Bürgschaften',
    ]);

    for (const [page, text] of far.entries()) {
      const { items } = await tenant.ask(`"EUR K-${page}-39 end"`);
      expect([text, items]).toMatchObject([text, [{ documentId: id, page: 502 + page }]]);
    }
    expect((await tenant.ask('Bürgschaft')).items).toMatchObject([{ page: 542, highlights: [[4, 16]] }]);
    for (const query of [
      'Kassenbuch K-31-7',
      '"sheet top EUR K-6"',
      '"sheet top EUR K-7"',
      '"sheet die"',
      'EUR -K-99-0',
    ]) {
      expect([query, await tenant.find(query)]).toEqual([query, [id]]);
    }
    for (const query of ['K-31-41', '"top end"', 'Kassenbuch -Bürgschaft']) {
      expect([query, await tenant.find(query)]).toEqual([query, []]);
    }
    expect(await tenant.find('Bürgs* Bü*')).toEqual(policy === 'standard' ? [id] : []);
  },
);

test('past 500,000 characters of a custodial document, words are found but prefixes are not', async () => {
  const tenant = await library.addTenant('custodial');
  const id = await tenant.add(['Anamnese', ...Array(500).fill('.'.repeat(1000)), 'Epikrise']);
  expect(await tenant.find('Anam* Epikrise')).toEqual([id]);
  expect(await tenant.find('Epik*')).toEqual([]);
});
