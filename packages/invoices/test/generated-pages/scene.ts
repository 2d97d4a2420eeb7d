import { composeIBAN } from 'ibantools';
import type { FieldName, TaxLine } from '../../src/invoice.ts';
import { addDays } from '../../src/values/dates.ts';
import { PHRASES, type Phrases } from './phrases.ts';
import { habitsOf, Random } from './random.ts';
import { type Region, REGIONS } from './regions.ts';

export interface Firm {
  /** What it is called on its sign. */
  brand: string;
  /** What a reader should give: its registered name, where it has one. */
  name: string;
  street: string;
  town: string;
  phone: string;
  domain: string;
  vatId: string | undefined;
  iban: string | undefined;
}

const SYLLABLES =
  'al an ar bel ber bra cor dan del dor el en fal fen gar gol hal har in jor kel kin lan lin lo mar mel mon nor ol or pen ral ren ro sal sel son sta tan ter tor ul val ven wal wen win zan'.split(
    ' ',
  );

export function word(random: Random): string {
  const letters = Array.from({ length: random.whole(2, 3) }, () => random.pick(SYLLABLES)).join('');
  return letters[0]!.toUpperCase() + letters.slice(1);
}

export const person = (random: Random): string => `${word(random)} ${word(random)}`;

export function inventFirm(random: Random, region: Region, formShare = 0.8): Firm {
  const fill = (patterns: string): string =>
    random.fill(random.phrase(patterns)).replace(/\{Word\}/g, () => word(random));
  const trade = (): string => random.pick(PHRASES[region.language].trades.split('|'));
  const first = random.chance(0.12) ? random.fill(random.pick(['@@@', '@@', '@&@', '@@ ##'])) : word(random);
  const rest = random.pick([
    [],
    [trade()],
    [trade()],
    [trade()],
    [word(random)],
    [word(random), trade()],
    [trade(), '&', word(random)],
  ]);
  const base = [first, ...(first.length < 6 && rest.length === 0 ? [trade()] : rest)].join(' ');
  const form = random.chance(formShare) ? random.phrase(region.forms) : '';
  const brand = random.pick([first, base, base, form && random.chance(0.5) ? person(random) : base]);
  return {
    brand,
    name: form ? `${base}${/^(?:Inc|S\.L)/.test(form) && random.chance(0.5) ? ',' : ''} ${form}` : base,
    street: fill(region.street),
    town: fill(region.town),
    phone: fill(region.phone),
    domain: `${(random.chance(0.15) ? word(random) : brand).toLowerCase().replace(/[^a-z\d]+/g, random.pick(['', '-']))}.${region.domain}`,
    vatId: region.vatId && random.fill(region.vatId),
    iban:
      region.bban && composeIBAN({ countryCode: region.code, bban: random.fill(region.bban) })?.toString(),
  };
}

const NUMBER_PATTERNS =
  '1#####|YYYY-####|INV-1####|1#######|RE-YYYY-####|@@1######|YYYY/###|1###|9#########|@@/YY/###|1#|@@@-1#####-##|1##-####|R1#####|YYYY1#####|1## ### ####|@@ 1###|1##';

export type Truth = Partial<Record<FieldName, string | null>> & {
  /** The name on the seller's sign, where it has nothing in common with the registered one. Either is right. */
  brand?: string;
};

/** One document of one invented sender in the making: its parties, its wording and its true values. */
export class Scene {
  /** For what differs from one document to the next. */
  readonly random: Random;
  readonly habit: (question: string) => Random;
  readonly region: Region;
  readonly buyerRegion: Region;
  readonly phrases: Phrases;
  readonly seller: Firm;
  readonly buyer: Firm;
  readonly date: string;
  readonly currency: string;
  readonly truth: Truth = {};
  taxes: TaxLine[] = [];
  /** The sign or code that this sender prints. */
  readonly sign: string;

  constructor(sender: number, document: number, isTill: boolean) {
    this.random = new Random(sender * 1009 + document * 7919 + 13);
    this.habit = habitsOf(sender);
    const shareOf = ({ share, code }: Region): number => (code === 'MY' && !isTill ? 0.5 : share);
    let lot = this.habit('region').next() * REGIONS.reduce((sum, region) => sum + shareOf(region), 0);
    this.region = REGIONS.find((region) => (lot -= shareOf(region)) < 0) ?? REGIONS[0]!;
    const isExport = !isTill && this.has('export', 0.12);
    this.phrases = PHRASES[isExport ? 'en' : this.region.language];
    this.seller = inventFirm(this.habit('seller'), this.region, isTill ? 0.55 : 0.72);
    this.buyerRegion =
      isExport || this.has('traveller', 0.15) ? this.habit('abroad').pick(REGIONS.slice(0, 5)) : this.region;
    const buyer = inventFirm(this.habit('buyer'), this.buyerRegion, 0.9);
    this.buyer = this.has('consumer', 0.3)
      ? { ...buyer, name: person(this.habit('consumerName')), vatId: undefined }
      : buyer;
    this.date = addDays('2012-01-01', this.random.whole(0, 5400));
    const foreign =
      isExport && this.has('foreignCurrency', 0.5) ? this.habit('currency').pick(['USD', 'EUR']) : undefined;
    this.currency = foreign ?? this.region.currency;
    this.sign = this.habit('sign').phrase(
      foreign ? `${foreign}|${foreign === 'USD' ? '$' : '€'}` : this.region.signs,
    );
  }

  has(habit: string, share: number): boolean {
    return this.habit(habit).chance(share);
  }

  /** This sender's phrase for something, with its blanks filled in. `use` tells apart several uses of one list. */
  say(key: keyof Phrases, blanks: Record<string, string> = {}, use = ''): string {
    const phrase = this.habit(key + use).phrase(this.phrases[key]);
    const all: Record<string, string> = {
      tax: this.habit('taxName').phrase(this.region.tax),
      seller: this.seller.name,
      brand: this.seller.brand,
      other: inventFirm(this.habit('other'), this.region, 1).name,
      later: this.day(addDays(this.date, this.random.whole(14, 90))),
      money: this.money(this.random.whole(500, 20_000), true),
      ...blanks,
    };
    const filled = phrase.replace(/\{(\w+)\}/g, (_, name: string) => all[name] ?? '');
    // Some senders have words of their own for everything, or write in a language that the reader does not know.
    return phrase.length < 25 && !phrase.includes('{') && this.has(`unknown${key}${use}`, 0.03)
      ? word(this.habit(key))
      : filled;
  }

  day(date: string, use = ''): string {
    const [year = '', month = '', day = ''] = date.split('-');
    const name = this.phrases.months.split(' ')[Number(month) - 1]!;
    const isOdd = this.has('americanProgram', 0.015);
    const parts: Record<string, string> = {
      YYYY: year,
      YY: year.slice(2),
      Month: name,
      Mon: name.slice(0, 3),
      MM: month,
      M: String(Number(month)),
      DD: day,
      D: String(Number(day)),
    };
    return this.habit(`dates${use}`)
      .phrase(isOdd ? 'MM/DD/YYYY' : this.region.dates)
      .replace(/YYYY|YY|Month|Mon|MM|M|DD|D/g, (part) => parts[part]!);
  }

  time(): string {
    return `${this.random.whole(7, 22)}:${this.random.whole(10, 59)}`;
  }

  money(cents: number, withSign = this.has('signEverywhere', 0.4)): string {
    const [group, mark] = this.has('englishMarks', 0.1) ? [',', '.'] : this.region.marks;
    const [whole = '', fraction] = (Math.abs(cents) / 100).toFixed(2).split('.');
    const isRound = fraction === '00' && withSign && this.has('dropsCents', 0.05);
    const figures = `${whole.replace(/\B(?=(?:\d{3})+$)/g, group)}${isRound ? '' : mark + fraction}`;
    const minus = cents < 0 ? '-' : '';
    if (!withSign) return minus + figures;
    if (mark === ',' && this.has('signAfter', 0.8)) return `${minus}${figures} ${this.sign}`;
    return `${minus}${this.sign}${this.sign.length > 2 || this.has('signApart', 0.3) ? ' ' : ''}${figures}`;
  }

  rate(rate: number): string {
    const figures = this.has('longRates', 0.25) ? rate.toFixed(2) : String(rate);
    return figures.replace('.', this.region.marks[1]) + (this.has('rateApart', 0.4) ? ' %' : '%');
  }

  /** A number in this sender's pattern for it. */
  identifier(use: string): string {
    const pattern = this.habit(`pattern${use}`).phrase(
      use === 'number' ? NUMBER_PATTERNS : '1#####|1###|@@1#####|1########|@-1###|1#',
    );
    const lettered = pattern.replace(/@+/g, (letters) => this.habit(`letters${use}`).fill(letters));
    return this.random
      .fill(lettered.replace('1', String(this.random.whole(1, 9))))
      .replace('YYYY', this.date.slice(0, 4))
      .replace('YY', this.date.slice(2, 4));
  }

  /** A line that is none of the reader's business, with a label that looks like one of its own. */
  clutter(use: string): string {
    const habit = this.habit(`clutter${use}`);
    const tag = habit.pick([word(habit), habit.fill('@@'), habit.fill('@@@')]);
    const label = habit.pick([
      `${tag} No.`,
      `${tag}-Nr.`,
      `${tag} ID`,
      `${tag} #`,
      `${tag}#`,
      tag,
      tag,
      'Ref',
      'No.',
    ]);
    if (habit.chance(0.12))
      return `${habit.pick([`${tag} Date`, tag, 'Date'])}: ${this.day(addDays(this.date, -this.random.whole(0, 3)))} ${this.time()}`;
    if (habit.chance(0.15))
      return `${tag} ${habit.pick(['', 'Total ', 'Amount '])}${this.money(this.random.whole(10, 40_000))}`;
    return `${label}${habit.pick([': ', ' ', ':'])}${this.random.fill(habit.pick(['####', '######', '@@######', '##########', '20##/####', '##']))}`;
  }

  /** A value in cents as a reader should give it. */
  record(name: FieldName, cents: number): void {
    this.truth[name] = (cents / 100).toFixed(2);
  }
}
