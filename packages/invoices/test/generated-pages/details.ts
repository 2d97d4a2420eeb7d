import { addDays } from '../../src/values/dates.ts';
import { LEFT, MIDDLE, RIGHT } from './letterhead.ts';
import type { Paper } from './paper.ts';
import { person, type Scene } from './scene.ts';

export type Kind = 'invoice' | 'credit' | 'hotel' | 'letter';

type Detail = [label: string, value: string];

function periodDetails(scene: Scene, kind: Kind): Detail[] {
  const { truth, date, random } = scene;
  const shown = (start: string, end: string, details: Detail[]): Detail[] => {
    Object.assign(truth, { serviceStart: start, serviceEnd: end });
    return details;
  };
  if (kind === 'hotel') {
    const arrival = addDays(date, random.chance(0.8) ? -random.whole(1, 5) : 0);
    const departure = arrival === date ? addDays(date, random.whole(1, 4)) : date;
    return shown(arrival, departure, [
      [scene.say('arrival'), scene.day(arrival)],
      [scene.say('departure'), scene.day(departure)],
      [scene.say('guest'), person(random)],
    ]);
  }
  if (scene.has('period', 0.22)) {
    const end = addDays(`${date.slice(0, 8)}01`, -1);
    const start = `${end.slice(0, 8)}01`;
    const month = `${scene.phrases.months.split(' ')[Number(end.slice(5, 7)) - 1]} ${end.slice(0, 4)}`;
    return shown(start, end, [
      [
        scene.say('period'),
        scene.has('periodAsMonth', 0.2) ? month : `${scene.day(start)} - ${scene.day(end)}`,
      ],
    ]);
  }
  const delivered = addDays(date, -random.whole(0, 9));
  return scene.has('delivery', 0.25)
    ? shown(delivered, delivered, [[scene.say('delivery'), scene.day(delivered)]])
    : [];
}

function otherDetails(scene: Scene, kind: Kind): Detail[] {
  const { truth, date, random } = scene;
  const details: Detail[] = kind === 'letter' ? [] : periodDetails(scene, kind);
  if (scene.has('customer', 0.45))
    details.push([scene.say('customer'), (truth.customerNumber = scene.identifier('customer'))]);
  if (kind !== 'letter' && scene.has('order', 0.35))
    details.push([scene.say('order'), (truth.orderNumber = scene.identifier('order'))]);
  if (truth.orderNumber && scene.has('orderDate', 0.4))
    details.push([scene.say('orderDate'), scene.day(addDays(date, -random.whole(0, 20)))]);
  if (scene.has('otherDate', 0.2))
    details.push([scene.say('otherDate'), scene.day(addDays(date, random.whole(-5, 30)))]);
  if (kind === 'credit')
    details.push([
      scene.say('otherInvoice'),
      `${scene.identifier('number')} / ${scene.day(addDays(date, -20))}`,
    ]);
  if (scene.buyer.vatId && scene.has('yourVatId', 0.1))
    details.push([scene.say('yourVatId'), scene.buyer.vatId]);
  if (scene.has('currencyDetail', 0.06))
    details.push([scene.region.language === 'de' ? 'Währung' : 'Currency', scene.currency]);
  for (const use of ['1', '2', '3']) {
    if (scene.has(`other${use}`, kind === 'hotel' ? 0.8 : 0.3))
      details.push([scene.say('otherNumber', {}, use), scene.identifier(`other${use}`)]);
  }
  return details;
}

function writeList(scene: Scene, paper: Paper, details: Detail[], free: number): void {
  const style = scene.habit('details').phrase('right|right|left|columns|inline|twoLists|stacked');
  const colon = scene.has('colon', 0.6) ? ':' : '';
  const list = (part: Detail[], column: number, from: number, isInline: boolean): number => {
    for (const [index, [label, value]] of part.entries()) {
      paper.put(isInline ? `${label}${colon} ${value}` : label + colon, column, {}, from + index);
      if (!isInline)
        paper.put(
          value,
          column + (scene.has('valuesFlushRight', 0.4) ? 48 : 27),
          { align: scene.has('valuesFlushRight', 0.4) ? 'right' : 'left' },
          from + index,
        );
    }
    return from + part.length;
  };
  if (style === 'right' || style === 'inline') {
    paper.line = Math.max(paper.line, list(details, MIDDLE + 4, free, style === 'inline'));
    return;
  }
  if (style === 'stacked') {
    paper.line = Math.max(paper.line, paper.block(details.flat(), 88, {}, free));
    return;
  }
  paper.line = Math.max(paper.line, free);
  if (style === 'left') paper.line = list(details, LEFT, paper.line, scene.has('leftInline', 0.5));
  const half = Math.ceil(details.length / 2);
  if (style === 'twoLists')
    paper.line = Math.max(
      list(details.slice(0, half), LEFT, paper.line, false),
      list(details.slice(half), MIDDLE, paper.line, false),
    );
  for (let from = 0; style === 'columns' && from < details.length; from += 4) {
    for (const [index, detail] of details.slice(from, from + 4).entries())
      paper.block(detail, LEFT + index * 27);
    paper.line += 2.5;
  }
}

/** The title, the number, the date and whatever else heads the document. */
export function writeDetails(
  scene: Scene,
  paper: Paper,
  kind: Kind,
  free: number,
  dueDate: string | undefined,
): void {
  const { truth, date } = scene;
  const number = kind !== 'letter' && scene.has('numbered', 0.93) ? scene.identifier('number') : undefined;
  const numberPlace = scene.habit('numberPlace').phrase('list|list|list|title|both|withDate|underTitle');
  const datePlace = scene
    .habit('datePlace')
    .phrase(
      kind === 'letter' ? 'dateline|dateline|alone|list' : 'list|list|list|list|list|dateline|title|alone',
    );
  const isInTitle = number !== undefined && /title|both/.test(numberPlace);
  const first: Detail[] = [];
  const day = scene.day(date);
  const isPaired = number !== undefined && numberPlace === 'withDate';
  if (isPaired)
    first.push([
      `${scene.say('number')}/${scene.region.language === 'de' ? 'Datum' : 'Date'}`,
      `${number} / ${day}`,
    ]);
  else if (number && /list|both/.test(numberPlace)) first.push([scene.say('number'), number]);
  if (!isPaired && (datePlace === 'list' || (datePlace === 'title' && !isInTitle)))
    first.push([scene.say('date'), day]);
  if (/Invoice n|Rechnungsn/.test(first[0]?.[0] ?? '') && scene.has('receiptNumberToo', 0.15))
    first.push([scene.say('tillNumber'), scene.identifier('receipt')]);
  if (dueDate) first.push([scene.say('dueDate'), scene.day(dueDate)]);
  const details = [...first, ...otherDetails(scene, kind)];
  if (number) truth.number = number;

  const writeTitle = (): void => {
    const title =
      kind === 'letter' ? scene.say('items') : scene.say(kind === 'credit' ? 'creditTitle' : 'title');
    const numbered = isInTitle
      ? `${title} ${scene.habit('titleNumber').pick(['', '', 'Nr. ', 'No. ', '#'])}${number}`
      : title;
    const dated =
      isInTitle && datePlace === 'title'
        ? `${numbered} ${scene.region.language === 'de' ? 'vom' : '/'} ${day}`
        : numbered;
    if (isInTitle || scene.has('titled', 0.92))
      paper.write(dated, LEFT, { size: scene.habit('titleSize').between(1, 1.9) });
    if (number && numberPlace === 'underTitle')
      paper.write(scene.habit('hash').pick(['# ', '#', '']) + number, LEFT);
    paper.line += 0.5;
  };
  if (scene.has('titleFirst', 0.3)) writeTitle();
  writeList(
    scene,
    paper,
    scene.has('shuffled', 0.5) ? scene.habit('detailOrder').shuffled(details) : details,
    free,
  );
  paper.line += 1;
  if (!isPaired && /dateline|alone/.test(datePlace)) {
    const town = scene.seller.town.match(/\p{Lu}\p{Ll}+/u)?.[0];
    paper.write(
      datePlace === 'alone'
        ? day
        : `${town}, ${scene.region.language === 'de' && scene.has('den', 0.3) ? 'den ' : ''}${day}`,
      RIGHT,
      { align: 'right' },
    );
  }
  if (!scene.has('titleFirst', 0.3)) writeTitle();
}
