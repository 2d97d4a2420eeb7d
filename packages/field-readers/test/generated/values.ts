import { addDays, type FieldDefinition } from '@dpq/invoices';
import type { Random } from '../../../invoices/test/generated-pages/random.ts';
import type { Wording } from './wording.ts';

const INTERVALS = {
  de: ['monatlich', 'vierteljährlich', 'jährlich'],
  en: ['monthly', 'quarterly', 'annually'],
};

const fieldsOf = (types: Record<string, FieldDefinition['type']>): FieldDefinition[] =>
  Object.entries(types).map(([key, type], index) => ({
    key,
    // No document holds such a name, so nothing is read by label.
    name: `Field ${index}x`,
    type,
    labels: [],
    required: false,
    options: type === 'choice' ? [...INTERVALS.de, ...INTERVALS.en] : [],
  }));

const BOTH = { firm: 'text', person: 'text', start: 'date', end: 'date' } as const;

export const FIELDS: Record<Wording['kind'], FieldDefinition[]> = {
  lease: fieldsOf({
    ...BOTH,
    address: 'text',
    rent: 'money',
    deposit: 'money',
    area: 'number',
    notice: 'number',
    pets: 'boolean',
  }),
  policy: fieldsOf({
    ...BOTH,
    number: 'text',
    premium: 'money',
    cover: 'money',
    deductible: 'money',
    interval: 'choice',
  }),
};

const NAMES = {
  de: {
    given: 'Anna|Mehmet|Karl-Heinz|Sofia Marie|Dr. Jürgen|Lena|Paul|Aylin',
    family: 'Schröder|Kaya|von der Heide|Müller-Lüdenscheidt|Weiß|Nowak|Berg|Oltmanns',
    firm: 'Nordlicht AG|Brandt & Söhne GmbH & Co. KG|Rheinische Union eG|Alster Grund GmbH|Concordia Süd a.G.|Haus und Hof Verwaltung GmbH',
    street: 'Lindenstraße ##|Am Markt #|Karl-Marx-Allee ###a|Hauptstr. ##|An der alten Mühle #',
    town: 'Düsseldorf|Frankfurt am Main|Kiel|Bad Tölz',
  },
  en: {
    given: 'Jane|Mary Ann|Tom|Priya|John F.|Olu|Chloe|Wei',
    family: "Okafor|O'Brien|Smith-Jones|van Dyke|Patel|Lee|Hernandez|Brook",
    firm: 'Harbor Holdings LLC|Oak & Ash Ltd|Northern Mutual|Bright Star Group, Inc.|First County Trust plc|Union of the Lakes Company',
    street: '## Elm Street|Flat #, ## Mill Road|### North Lake Avenue|# The Green',
    town: 'Leeds|Springfield|Newcastle upon Tyne|San Marcos',
  },
};
const COUNTS = { de: { 2: 'zwei', 3: 'drei', 6: 'sechs' }, en: { 2: 'two', 3: 'three', 6: 'six' } };

/** A value as it is stored, and as it is printed. */
export type Value = [value: string, printed: string];

/** The values of one document. Each document draws its own way of writing dates and amounts. */
export function drawValues(random: Random, locale: Wording['language']): Record<string, Value> {
  const language = locale === 'de' ? 'de' : 'en';
  const any = (list: keyof typeof NAMES.de): string =>
    random.pick(NAMES[language][list].split('|')).replace(/#/g, () => String(random.whole(1, 9)));
  const text = (value: string): Value => [value, value];
  const month = random.pick(['2-digit', 'long'] as const);
  const dates = new Intl.DateTimeFormat(locale, {
    day: month === 'long' ? 'numeric' : '2-digit',
    month,
    year: 'numeric',
    timeZone: 'UTC',
  });
  const date = (day: string): Value => [day, dates.format(new Date(day))];
  const amounts = new Intl.NumberFormat(locale, {
    style: 'currency',
    currency: { de: 'EUR', 'en-GB': 'GBP', 'en-US': 'USD' }[locale],
    currencyDisplay: random.pick(['symbol', 'symbol', 'code'] as const),
    trailingZeroDisplay: random.pick(['auto', 'auto', 'stripIfInteger'] as const),
  });
  const money = (amount: number): Value => [amount.toFixed(2), amounts.format(amount).replace(/\s/g, ' ')];

  const start = `${random.whole(2019, 2026)}-${String(random.whole(1, 12)).padStart(2, '0')}-${random.pick(['01', '01', '15'])}`;
  const [rent, extra, premium] = [
    random.whole(40, 240) * 10,
    random.whole(8, 30) * 10,
    random.whole(4000, 150_000) / 100,
  ];
  const [area, notice, pets] = [
    random.whole(50, 300) / 2,
    random.pick([2, 3, 6] as const),
    random.chance(0.5),
  ];
  const permission = language === 'de' ? ['nicht gestattet', 'gestattet'] : ['not permitted', 'permitted'];
  const reference = (): Value =>
    text(random.fill(random.pick(['@@-#######', '## ### ###', '###/@/#####', '@########'])));
  return {
    firm: text(any('firm')),
    person: text(`${any('given')} ${any('family')}`),
    person2: text(`${any('given')} ${any('family')}`),
    address: text(`${any('street')}, ${language === 'de' ? random.fill('4#### ') : ''}${any('town')}`),
    street2: text(any('street')),
    town: text(any('town')),
    start: date(start),
    end: date(addDays(`${Number(start.slice(0, 4)) + random.whole(1, 5)}${start.slice(4)}`, -1)),
    // Some values coincide, so that an example shows its value in a wrong place too.
    signed: date(addDays(start, -random.pick([0, 9, 23, 40]))),
    other: date(addDays(start, -random.pick([0, 3, 50]))),
    later: date(addDays(start, 200)),
    born: date(addDays('1960-01-01', random.whole(0, 14_000))),
    rent: money(rent),
    extra: money(extra),
    gross: money(rent + extra),
    raised: money(rent + 40),
    deposit: money(rent * random.whole(1, 3)),
    small: money(random.whole(3, 15) * 5),
    premium: money(premium),
    net: money(Math.round(premium / 1.19)),
    cover: money(random.pick([50_000, 250_000, 1_000_000, 5_000_000])),
    deductible: money(random.pick([50, 150, 300, 1000])),
    area: [String(area), area.toLocaleString(locale)],
    notice: [String(notice), random.chance(0.5) ? String(notice) : COUNTS[language][notice]],
    pets: [String(pets), permission[Number(pets)]!],
    interval: text(random.pick(INTERVALS[language])),
    number: reference(),
    oldNumber: reference(),
  };
}
