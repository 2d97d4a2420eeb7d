import { addDays } from '../../src/values/dates.ts';
import { Paper } from './paper.ts';
import { inventSale, recordTax, type Sale } from './sale.ts';
import { inventFirm, person, type Scene, word } from './scene.ts';
import { writeTaxTable } from './tax-table.ts';

/** A till's paper, with its two ways of setting a line. */
class Slip extends Paper {
  centre(text: string, size = 1, isLogo = false): void {
    this.write(text, this.columns / 2, { align: 'centre', size, isLogo });
  }

  pair(label: string, value: string, isLabelAtRight = false): void {
    this.put(label, isLabelAtRight ? this.columns - 15 : 2, isLabelAtRight ? { align: 'right' } : {});
    this.write(value, this.columns - 2, { align: 'right' });
  }
}

function writeHead(scene: Scene, slip: Slip): void {
  const { seller, random } = scene;
  const cased = (text: string): string => (scene.has('capitals', 0.6) ? text.toUpperCase() : text);
  const isRegistered = seller.name !== seller.brand && /\.|[A-Z]$|H|Bhd|Ltd/.test(seller.name.slice(-5));
  const place = isRegistered
    ? scene.habit('namePlace').phrase('head|head|head|head|head|foot|underAddress|nowhere')
    : 'head';
  // People write on receipts, and stamp them.
  if (random.chance(0.15))
    slip.write(
      random.pick([person(random).toLowerCase(), person(random), random.fill('#####'), word(random)]),
      random.whole(2, 20),
      { size: random.between(1, 2) },
    );
  if (scene.has('preface', 0.06))
    for (const use of 'abcd') slip.centre(scene.say('thanks', {}, `preface${use}`));
  if (scene.has('welcomes', 0.12)) slip.centre(scene.say('welcome'));
  if (place === 'head' && scene.has('logo', 0.3))
    slip.centre(cased(seller.brand), scene.habit('logoSize').between(1.2, 2.5), true);
  if (place === 'head' && isRegistered && scene.has('outlet', 0.2)) {
    // The firm runs a shop of a chain, whose name and web address are all over the receipt.
    const { name: brand, domain } = inventFirm(scene.habit('outletName'), scene.region, 0);
    Object.assign(seller, { brand, domain });
    slip.centre(cased(brand), scene.habit('logoSize').between(1, 2));
  } else if (scene.has('sloganFirst', 0.05)) slip.centre(scene.say('slogan'));
  const name = cased(place === 'head' ? seller.name : seller.brand);
  const registration = scene
    .habit('registration')
    .fill(scene.habit('registrationForm').phrase('(######-@)|(######-@)|Co. No. ######-@|######-@'));
  const isNumbered = scene.has('showsRegistration', scene.region.code === 'MY' ? 0.7 : 0.03);
  const words = name.split(' ');
  const size = scene.has('largeName', 0.35) ? scene.habit('nameSize').between(1.2, 1.8) : 1;
  if (words.length > 2 && (name.length * size > slip.columns - 10 || scene.has('wraps', 0.1))) {
    const cut = scene.habit('cut').whole(2, words.length - 1);
    slip.centre(words.slice(0, cut).join(' '), size);
    slip.centre(words.slice(cut).join(' '), size);
  } else {
    const isInLine = isNumbered && scene.has('registrationInLine', 0.3);
    slip.centre(
      isInLine ? `${name} ${registration}` : name,
      size,
      !isRegistered && scene.has('nameIsLogo', 0.2),
    );
  }
  if (isNumbered && !scene.has('registrationInLine', 0.3)) slip.centre(registration);
  if (scene.has('branch', 0.2))
    slip.centre(
      cased(
        scene
          .habit('branchName')
          .pick([
            word(scene.habit('branchWord')),
            scene.say('slogan'),
            `${seller.brand} ${word(scene.habit('branchWord'))}`,
            person(scene.habit('owner')),
          ]),
      ),
    );
  if (scene.has('address', 0.92)) {
    slip.centre(cased(seller.street));
    if (scene.has('district', 0.3)) slip.centre(cased(`${person(scene.habit('districtName'))},`));
    slip.centre(cased(seller.town));
  }
  if (place === 'underAddress') slip.centre(cased(seller.name));
  if (scene.has('phone', 0.75)) slip.centre(`${scene.say('phone')}: ${seller.phone}`);
  if (scene.has('taxId', 0.6)) {
    slip.centre(
      seller.vatId
        ? `${scene.say('vatId')} ${seller.vatId}`
        : scene.habit('taxNumber').fill(`${scene.region.tax.split('|')[0]} ID: 00##########`),
    );
    scene.truth.vatId = seller.vatId?.replace(/[.-]/g, '') ?? null;
  }
  scene.truth.seller = place === 'nowhere' ? seller.brand : seller.name;
  if (place !== 'head') scene.truth.brand = seller.brand;
}

function writeDetails(scene: Scene, slip: Slip): void {
  const colon = scene.habit('colon').pick([': ', ' : ', ' ', ':']);
  const cells = [1, 2, 3]
    .filter((use) => scene.has(`detail${use}`, 0.5))
    .map((use) => scene.say('tillOther', {}, `${use}`) + colon + scene.identifier(`other${use}`));
  if (scene.has('numbered', 0.7)) {
    scene.truth.number = scene.identifier('number');
    cells.push(scene.say('tillNumber') + colon + scene.truth.number);
  }
  const day = scene.day(scene.date) + (scene.has('time', 0.85) ? ` ${scene.time()}` : '');
  cells.push(scene.has('dateLabel', 0.5) ? scene.say('date').split(' ').at(-1) + colon + day : day);
  const ordered = scene.habit('detailOrder').shuffled(cells);
  if (colon.includes(':') && scene.has('detailsInColumns', 0.12)) {
    for (const [index, cell] of ordered.entries()) {
      const [label = '', ...value] = cell === day ? ['', day] : cell.split(colon);
      slip.block([label, value.join(colon)], 2 + (index % 2) * (slip.columns / 2));
      if (index % 2 === 1 || index === ordered.length - 1) slip.line += 2;
    }
    return;
  }
  while (ordered.length > 0) {
    const first = ordered.shift()!;
    const fitsBeside =
      scene.has('twoColumns', 0.6) && first.length + (ordered[0]?.length ?? 99) < slip.columns - 7;
    slip.pair(first, fitsBeside ? ordered.shift()! : '');
  }
}

function writeSums(scene: Scene, slip: Slip, sale: Sale): void {
  const { random } = scene;
  const row = (label: string, cents: number, withSign = scene.has('signOnSums', 0.3)): void =>
    slip.pair(
      label + (scene.has('sumColon', 0.4) ? ':' : ''),
      scene.money(cents, withSign),
      scene.has('labelsAtRight', 0.3),
    );
  const showsZeros = scene.has('showsZeros', 0.3);
  const isRounding = sale.total !== sale.unrounded || (showsZeros && scene.region.rounding !== undefined);
  const hasSubtotal = !sale.isGross || sale.discount > 0 || scene.has('subtotal', 0.35);
  if (scene.has('count', 0.3))
    slip.pair(
      `${scene.say('tillExtra')}: ${sale.items.length}`,
      scene.has('countWithSum', 0.3) ? scene.money(sale.subtotal, false) : '',
    );
  if (hasSubtotal)
    row(
      sale.isGross ? scene.habit('grossSubtotal').phrase('Subtotal|Sub Total|Total') : scene.say('subtotal'),
      sale.subtotal,
    );
  if (sale.discount > 0 || showsZeros)
    row(scene.say('discount'), scene.has('signedDiscount', 0.6) ? -sale.discount : sale.discount);
  if (sale.shipping > 0)
    row(scene.habit('charge').phrase('Service Charge 10%|Svc Chg|Service'), sale.shipping);
  const taxRows = (key: 'taxLine' | 'included'): void => {
    for (const { rate, tax, net } of sale.byRate)
      row(scene.say(key, { rate: scene.rate(rate), net: scene.money(net, false) }), tax);
    recordTax(scene, sale, key === 'taxLine');
  };
  if (!sale.isGross) taxRows('taxLine');
  else if (scene.has('netBeforeTotal', 0.15) && sale.byRate.length > 0) {
    row(scene.say('net'), sale.net);
    taxRows('taxLine');
  }
  // The paper is torn off or folded over here now and then.
  if (!isRounding && random.chance(0.02)) slip.pair(scene.say('tillTotal'), '');
  else if (!isRounding || scene.has('totalBeforeRounding', 0.75))
    row(scene.say('tillTotal'), isRounding ? sale.unrounded : sale.total, scene.has('signOnTotal', 0.5));
  if (isRounding) row(scene.say('rounding'), sale.total - sale.unrounded);
  if (isRounding || scene.has('secondTotal', 0.1)) row(scene.say('roundedTotal'), sale.total);
  const tip = scene.region.code === 'US' && random.chance(0.15) ? random.whole(1, 9) * 100 : 0;
  if (tip > 0) {
    row('Tip', tip);
    row('Total', sale.total + tip);
  }
  const total = sale.total + tip;
  scene.record('total', total);
  if (!tip && /due|pay|zahlen|betalen/i.test(scene.say(isRounding ? 'roundedTotal' : 'tillTotal')))
    scene.record('amountDue', total);
  const note = random.pick([1, 1, 100, 500, 1000, 5000, 10_000]);
  const given = note * Math.ceil(total / note);
  if (scene.has('showsPayment', 0.9)) {
    const isCash = random.chance(0.65);
    row(scene.say(isCash ? 'cash' : 'card'), isCash ? given : total);
    if (isCash || showsZeros) row(scene.say('change'), isCash ? given - total : 0);
    if (!isCash && scene.has('cardSlip', 0.5)) {
      slip.pair(scene.say('tillOther', {}, 'card'), random.fill('########'));
      slip.pair(scene.say('date', {}, 'card'), `${scene.day(scene.date)} ${scene.time()}`);
      row(scene.say('amount'), total, true);
    }
  }
  if (sale.byRate.length > 0 && scene.has('taxTable', 0.6))
    writeTaxTable(scene, slip, sale, 2, slip.columns - 4);
  else if (sale.isGross && scene.has('taxIncluded', 0.6)) taxRows('included');
  if (scene.has('extra', 0.2)) row(scene.say('tillExtra', {}, 'foot'), random.whole(10, 9000));
  if (scene.region.code === 'US' && scene.has('suggestsTips', 0.3)) {
    for (const percent of [15, 18, 20])
      slip.centre(
        `${percent}% Tip ${scene.money(Math.round((total * percent) / 100))} Total ${scene.money(Math.round(total * (1 + percent / 100)))}`,
      );
  }
}

/** The receipt of a shop or a restaurant. */
export function writeReceipt(scene: Scene): Paper {
  const slip = new Slip(scene.habit('width').whole(38, 56));
  const sale = inventSale(scene, true);
  writeHead(scene, slip);
  slip.line += 0.5;
  if (scene.has('titled', 0.5)) slip.centre(scene.say('title'), scene.has('largeTitle', 0.3) ? 1.5 : 1);
  const areDetailsFirst = scene.has('detailsFirst', 0.65);
  if (areDetailsFirst) writeDetails(scene, slip);
  if (scene.has('clutteredHead', 0.25)) slip.pair(scene.clutter('head'), '');
  if (scene.has('namesBuyer', 0.12)) {
    const { name, street, town } = inventFirm(scene.random, scene.region);
    slip.line = slip.block(
      [
        ...(scene.has('buyerLabel', 0.5) ? [`${scene.say('buyer')}:`] : []),
        name,
        street,
        town,
        ...(scene.has('buyerCountry', 0.3) ? ['Germany'] : []),
      ],
      2,
    );
    scene.truth.buyer = name;
  }
  if (scene.has('headings', 0.55))
    slip.pair(
      scene.say('description'),
      `${scene.say('quantity')}   ${scene.say('amount')}${scene.has('unitInHeading', 0.4) ? ` (${scene.sign})` : ''}`,
    );
  else if (scene.has('unitAlone', 0.4)) slip.pair('', scene.sign);
  for (const { name, quantity, price, amount } of sale.items) {
    const code = scene.habit('taxCode').pick(['', '', ' A', ' SR', 'T']);
    const factors = `${quantity} x ${scene.money(price, false)}`;
    if (scene.has('twoLineItems', 0.4)) slip.pair(name, '');
    const first = scene.has('twoLineItems', 0.4)
      ? `${scene.random.fill('#######')}  ${factors}`
      : `${quantity} ${name}`;
    slip.pair(
      scene.has('capitals', 0.6) ? first.toUpperCase() : first,
      scene.money(amount, scene.has('signOnItems', 0.1)) + code,
    );
  }
  writeSums(scene, slip, sale);
  for (const use of 'abcd') if (scene.has(`cluttered${use}`, 0.25)) slip.pair(scene.clutter(use), '');
  if (!areDetailsFirst) writeDetails(scene, slip);
  else if (scene.has('closedAt', 0.25)) slip.centre(`${scene.day(scene.date)} ${scene.time()}`);
  for (const use of ['first', 'second'])
    if (scene.has(`thanks${use}`, 0.7)) slip.centre(scene.say('thanks', {}, use));
  if (scene.has('offer', 0.07))
    slip.pair(`${scene.day(addDays(scene.date, 3))} ${scene.say('items')}`, scene.money(199, true));
  if (scene.has('web', 0.3)) slip.centre(`www.${scene.seller.domain}`);
  if (
    scene.truth.seller === scene.seller.name &&
    !slip.text.replaceAll('\n', ' ').toLowerCase().includes(scene.seller.name.toLowerCase())
  )
    slip.centre(scene.seller.name);
  return slip;
}
