import { addDays } from '../../src/values/dates.ts';
import { type Kind, writeDetails } from './details.ts';
import { LEFT, MIDDLE, RIGHT, writeFoot, writeParties } from './letterhead.ts';
import { Paper } from './paper.ts';
import { inventSale, recordTax, type Sale } from './sale.ts';
import { person, type Scene } from './scene.ts';
import { writeTaxTable } from './tax-table.ts';

function writeItems(scene: Scene, paper: Paper, sale: Sale, kind: Kind): void {
  const hasTaxColumns = scene.has('taxColumns', 0.15) && sale.byRate.length > 0;
  const isDated = kind === 'hotel' || scene.has('datedItems', 0.08);
  const row = (first: string, name: string, cells: string[]): void => {
    paper.put(first, LEFT);
    paper.put(name, LEFT + (isDated ? 20 : 6));
    for (const [index, cell] of cells.entries())
      paper.put(cell, RIGHT - (cells.length - 1 - index) * 16, { align: 'right' });
    paper.line += 1;
  };
  const unit = scene.has('unitInHeading', 0.25) ? ` ${scene.sign}` : '';
  const taxName = scene.habit('taxName').phrase(scene.region.tax);
  const last = scene.say(hasTaxColumns ? 'gross' : 'amount') + unit;
  if (scene.has('headings', 0.92))
    row(
      isDated
        ? scene.say('date', {}, 'items').split(' ').at(-1)!
        : scene.habit('position').pick(['Pos.', 'No.', '#', '']),
      scene.say('description'),
      hasTaxColumns
        ? ['%', scene.say('net'), taxName, last]
        : [scene.say('quantity'), scene.say('price'), last],
    );
  for (const [index, { name, quantity, price, amount, rate }] of sale.items.entries()) {
    const tax = Math.round((amount * rate) / (sale.isGross ? 100 + rate : 100));
    const net = sale.isGross ? amount - tax : amount;
    const cells = hasTaxColumns
      ? [scene.rate(rate), ...[net, tax, net + tax].map((cents) => scene.money(cents))]
      : [String(quantity), scene.money(price), scene.money(amount)];
    row(isDated ? scene.day(addDays(scene.date, -scene.random.whole(0, 4))) : String(index + 1), name, cells);
    if (scene.random.chance(0.06))
      paper.write(
        `${scene.day(addDays(scene.date, -40))} - ${scene.day(addDays(scene.date, -10))}`,
        LEFT + 6,
      );
    if (scene.has('groupSums', 0.04)) row('', '', [scene.say('subtotal', {}, 'group'), scene.money(amount)]);
  }
  if (kind === 'hotel' && scene.has('paymentAsItem', 0.7))
    row(scene.day(scene.date), scene.say('card'), [
      scene.money(scene.has('signedPayment', 0.5) ? -sale.total : sale.total),
    ]);
}

type Sum = [label: string, cents: number];

function sumsUpToTotal(scene: Scene, sale: Sale, hasTable: boolean): Sum[] {
  const sums: Sum[] = [];
  const isAdjusted = sale.discount !== 0 || sale.shipping !== 0;
  const taxes = (key: 'taxLine' | 'included'): Sum[] =>
    scene.region.code === 'IN' && sale.byRate.length === 1 && sale.tax % 2 === 0
      ? ['CGST', 'SGST'].map((name) => [`${name} @ ${scene.rate(sale.byRate[0]!.rate / 2)}`, sale.tax / 2])
      : sale.byRate.length > 1 && scene.has('taxInOne', 0.3)
        ? [[scene.say('taxLine').replace(/ [(@].*| (?:on|auf) .*/, ''), sale.tax]]
        : sale.byRate.map(({ rate, net, tax }) => [
            scene.say(key, { rate: scene.rate(rate), net: scene.money(net) }),
            tax,
          ]);
  const isNetFirst =
    sale.byRate.length > 0
      ? !sale.isGross || (!hasTable && scene.has('netOfGross', 0.4))
      : scene.has('untaxedSubtotal', 0.4);
  if (isAdjusted)
    sums.push([scene.phrases.subtotal.includes('Zwischen') ? 'Zwischensumme' : 'Subtotal', sale.subtotal]);
  if (sale.discount !== 0)
    sums.push([scene.say('discount'), scene.has('signedDiscount', 0.7) ? -sale.discount : sale.discount]);
  if (sale.shipping !== 0) sums.push([scene.say('shipping'), sale.shipping]);
  if (isNetFirst) {
    if (!isAdjusted || sale.isGross || scene.has('netAfterAdjustments', 0.5))
      sums.push([scene.say('subtotal'), sale.net]);
    sums.push(...taxes('taxLine'));
    recordTax(scene, sale, true);
    if (sale.byRate.length === 0 && scene.has('zeroTax', 0.5)) {
      sums.push([scene.say('taxLine', { rate: scene.rate(0), net: scene.money(sale.net) }), 0]);
      scene.record('tax', 0);
    }
  }
  if (sale.total !== sale.unrounded) sums.push([scene.say('rounding'), sale.total - sale.unrounded]);
  // A few senders cannot add, and their total must still be read as it is printed.
  const total =
    isNetFirst && !hasTable && scene.random.chance(0.04)
      ? sale.total + scene.random.whole(1, 90) * 100
      : sale.total;
  scene.record('total', total);
  if (!hasTable || scene.has('totalBesideTable', 0.75)) {
    sums.push([scene.say('total'), total]);
    if (/due|pa[yg]|zahl|betalen/i.test(scene.say('total'))) scene.record('amountDue', total);
  }
  if (!isNetFirst && !hasTable && sale.byRate.length > 0) {
    sums.push(...taxes('included'));
    recordTax(scene, sale, false);
  }
  return sums;
}

function sumsAfterTotal(scene: Scene, { total }: Sale, kind: Kind): Sum[] {
  const fate =
    kind === 'hotel'
      ? scene.habit('settled').phrase('paid|paid|open|none')
      : scene.habit('fate').phrase('none|none|none|none|none|paid|part|open|carried');
  if (fate === 'none' || kind === 'credit' || scene.truth.amountDue) return [];
  const paid =
    {
      paid: total,
      part: 100 * Math.floor((total * scene.random.between(0.1, 0.95)) / 100),
      carried: -scene.random.whole(1000, 50_000),
    }[fate] ?? 0;
  scene.record('amountDue', total - paid);
  const middle: Sum =
    fate === 'carried'
      ? [scene.say('carried'), -paid]
      : [scene.say('paid'), scene.has('signedPayment', 0.5) ? -paid : paid];
  const isShown =
    fate === 'open' ? scene.has('showsZeros', 0.4) : kind !== 'hotel' || !scene.has('paymentAsItem', 0.7);
  return [...(isShown ? [middle] : []), [scene.say('due'), total - paid]];
}

function writeSums(scene: Scene, paper: Paper, sale: Sale, kind: Kind): void {
  const hasTable = sale.byRate.length > 0 && scene.has('taxTable', kind === 'hotel' ? 0.8 : 0.2);
  const sums = [...sumsUpToTotal(scene, sale, hasTable), ...sumsAfterTotal(scene, sale, kind)];
  const printed = (cents: number): string =>
    scene.money(
      cents,
      scene.has('signEverywhere', 0.4) || (cents === sale.total && scene.has('signOnTotal', 0.7)),
    );
  const isTableFirst = hasTable && scene.has('tableFirst', 0.3);
  if (isTableFirst) writeTaxTable(scene, paper, sale, 40, 72);
  paper.line += 0.5;
  if (sums.length <= 5 && scene.has('sumsInColumns', 0.1)) {
    for (const [index, [label, cents]] of sums.entries())
      paper.block([label.slice(0, 20), printed(cents)], RIGHT - (sums.length - 1 - index) * 23, {
        align: 'right',
      });
    paper.line += 2;
  } else {
    for (const [index, [label, cents]] of sums.entries()) {
      if (index === 0 && scene.has('noteBesideSums', 0.1))
        paper.put(scene.say('prose', {}, 'beside').slice(0, 45), LEFT);
      paper.put(
        label + (scene.has('sumColon', 0.35) ? ':' : ''),
        scene.has('sumsAtLeft', 0.2) && !scene.has('noteBesideSums', 0.1) ? LEFT : MIDDLE,
      );
      if (kind === 'hotel' && cents === sale.total && scene.has('debitAndCredit', 0.5))
        paper.put(printed(cents), RIGHT - 16, { align: 'right' });
      paper.write(printed(cents), RIGHT, { align: 'right' });
    }
  }
  paper.line += 1;
  if (hasTable && !isTableFirst) writeTaxTable(scene, paper, sale, LEFT, 72);
  if (scene.has('secondCurrency', 0.05)) {
    const other = scene.currency === 'EUR' ? 'USD' : 'EUR';
    paper.write(
      `${scene.habit('conversion').pick(['Exchange rate 1.0850, equivalent to', 'For information only: total in', 'Total'])} ${other} ${scene.money(Math.round(sale.total * 1.085), false)}`,
      LEFT,
    );
  }
}

/** An invoice, a credit note, a hotel's bill or a plain letter on A4. */
export function writePage(scene: Scene, kind: Kind): Paper {
  const { random, truth, date } = scene;
  const paper = new Paper(120);
  const days = scene.habit('days').pick([14, 14, 20, 30, 30, 30, 45, 60]);
  const duePlace =
    kind === 'invoice'
      ? scene.habit('duePlace').phrase('none|list|terms|payBy|both|discountTerms|atOnce|none')
      : 'none';
  const dueDate = addDays(date, duePlace === 'atOnce' ? 0 : days);
  if (duePlace !== 'none') truth.dueDate = dueDate;
  if (kind !== 'letter' && scene.has('titleOnTop', 0.25))
    paper.write(scene.say('title'), scene.has('titleAtRight', 0.5) ? 90 : LEFT, { size: 2 });
  writeDetails(
    scene,
    paper,
    kind,
    writeParties(scene, paper),
    /list|both/.test(duePlace) ? dueDate : undefined,
  );
  const prose = (use: string): void => paper.write(scene.say('prose', {}, use), LEFT);
  if (kind === 'letter' || scene.has('salutation', 0.2)) paper.write(scene.say('salutation'), LEFT);
  if (kind === 'letter') {
    for (const use of 'abcde') prose(use);
  } else {
    const sale = inventSale(scene, false, kind === 'credit' && scene.has('negativeCredit', 0.5) ? -1 : 1);
    if (scene.has('totalOnTop', 0.1))
      paper.write(`${scene.say('total', {}, 'top')}: ${scene.money(sale.total, true)}`, MIDDLE, {
        size: 1.2,
      });
    writeItems(scene, paper, sale, kind);
    if (scene.has('twoPages', 0.08)) {
      writeFoot(scene, paper);
      Object.assign(paper, { page: 2, line: 3 });
      paper.write(`${scene.say('title')} ${truth.number ?? ''}`, LEFT);
    }
    writeSums(scene, paper, sale, kind);
    const blanks = {
      days: String(days),
      due: scene.day(dueDate),
      early: scene.day(addDays(date, 10)),
      total: scene.money(sale.total, true),
      less: scene.money(Math.round(sale.total * 0.98), true),
    };
    const wording = duePlace === 'both' ? 'terms' : duePlace;
    if (wording === 'terms' || wording === 'payBy' || wording === 'discountTerms' || wording === 'atOnce')
      paper.write(scene.say(wording, blanks), LEFT);
  }
  if (truth.number && scene.has('remittance', 0.15))
    paper.write(
      `${scene.region.language === 'de' ? 'Verwendungszweck' : 'Please quote'}: ${truth.number}`,
      LEFT,
    );
  if (scene.buyer.iban && scene.has('directDebit', 0.07))
    paper.write(`${scene.say('debit')} ${scene.buyer.iban}`, LEFT);
  for (const use of 'fg') if (scene.has(`prose${use}`, 0.5)) prose(use);
  for (const use of 'abcde')
    if (scene.has(`cluttered${use}`, kind === 'hotel' ? 0.5 : 0.15)) paper.write(scene.clutter(use), LEFT);
  if (scene.has('firmProse', 0.12)) paper.write(scene.say('firmProse'), LEFT);
  if (kind === 'letter' || scene.has('closing', 0.15)) {
    const signature = scene.has('signedByFirm', 0.5) ? scene.seller.name : person(scene.habit('signature'));
    paper.line = paper.block([scene.say('closing'), signature], LEFT, {}, paper.line + 1);
  }
  // Offices stamp the day of arrival on what they receive.
  if (random.chance(0.03))
    paper.put(
      scene.day(addDays(date, random.whole(2, 9)), 'stamp'),
      85,
      { size: 1.4 },
      random.between(0, 20),
    );
  writeFoot(scene, paper);
  // What is stapled behind an invoice is scanned with it.
  if (kind !== 'letter' && scene.has('attachment', 0.06)) {
    Object.assign(paper, { page: paper.page + 1, line: 3 });
    paper.line = paper.block([scene.buyer.name, ...[...'fghijk'].map((use) => scene.clutter(use))], LEFT);
    paper.put(scene.say('subtotal', {}, 'attachment'), MIDDLE);
    paper.write(scene.money(random.whole(1000, 900_000)), RIGHT, { align: 'right' });
  }
  return paper;
}
