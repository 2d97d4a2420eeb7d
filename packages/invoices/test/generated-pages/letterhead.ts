import type { Paper } from './paper.ts';
import { person, type Scene, word } from './scene.ts';

export const [LEFT, MIDDLE, RIGHT] = [10, 64, 112];

const grouped = (iban: string): string => iban.replace(/.{4}(?=.)/g, '$& ');

function contactLines(scene: Scene, use: string): string[] {
  const { seller } = scene;
  return [
    scene.has(`phone${use}`, 0.7) && `${scene.say('phone')}: ${seller.phone}`,
    scene.has(`mail${use}`, 0.5) && `info@${scene.has('publicMail', 0.12) ? 'gmail.com' : seller.domain}`,
    scene.has(`web${use}`, 0.4) && `www.${seller.domain}`,
  ].filter((line) => line !== false);
}

function vatLine(scene: Scene): string[] {
  const { vatId } = scene.seller;
  if (!vatId) return [];
  scene.truth.vatId = vatId.replace(/[.-]/g, '');
  return [`${scene.say('vatId')}: ${vatId}`];
}

function buyerLines(scene: Scene): string[] {
  const { buyer } = scene;
  const contact = `${scene.say('addressee')} ${person(scene.habit('contact'))}`;
  const isPerson = buyer.vatId === undefined && buyer.name.split(' ').length === 2;
  scene.truth.buyer = buyer.name;
  return [
    isPerson && scene.has('salutationLine', 0.3) && scene.say('addressee'),
    buyer.name,
    !isPerson &&
      scene.has('attention', 0.3) &&
      (scene.has('bareContact', 0.4) ? person(scene.habit('contact')) : contact),
    ...(scene.has('buyerAddress', 0.93) ? [buyer.street, buyer.town] : []),
    scene.has('buyerCountry', scene.buyerRegion === scene.region ? 0.15 : 0.85) && scene.buyerRegion.name,
    scene.has('buyerMail', 0.08) && `office@${buyer.domain}`,
    buyer.vatId !== undefined && scene.has('buyerVatId', 0.15) && `${scene.say('vatId')} ${buyer.vatId}`,
  ].filter((line) => line !== false);
}

/** The sender and the addressee. Gives the line from which the right half is free for the document's details. */
export function writeParties(scene: Scene, paper: Paper): number {
  const { seller } = scene;
  const style = scene
    .habit('head')
    .phrase('senderLine|block|senderLine|rightBlock|labelled|block|footOnly|centred');
  const size = scene.habit('logoSize').between(1.3, 2.6);
  const hasFullName = scene.has('nameInHead', 0.75);
  const name = hasFullName ? seller.name : seller.brand;
  const block =
    scene.has('nameOnly', 0.08) && style === 'block'
      ? [name]
      : [
          name,
          seller.street,
          seller.town,
          ...(scene.has('sellerCountry', 0.3) ? [scene.region.name] : []),
          ...contactLines(scene, 'head'),
          ...(scene.has('vatInHead', 0.3) ? vatLine(scene) : []),
        ];
  if (scene.has('pageHeader', 0.08)) paper.write(scene.say('slogan'), LEFT, { size: 0.8 });
  if (scene.has('logo', style === 'footOnly' ? 0.85 : 0.45)) {
    const isAtRight = scene.has('logoAtRight', 0.4);
    paper.write(
      scene.has('logoCapitals', 0.4) ? seller.brand.toUpperCase() : seller.brand,
      isAtRight ? RIGHT : LEFT,
      { size, isLogo: true, align: isAtRight ? 'right' : 'left' },
    );
    if (scene.has('slogan', 0.25))
      paper.write(scene.say('slogan'), isAtRight ? RIGHT : LEFT, { align: isAtRight ? 'right' : 'left' });
  }
  let free = paper.line;
  if (style === 'block') {
    if (scene.has('largeName', 0.5)) paper.write(block.shift()!, LEFT, { size: Math.min(size, 1.6) });
    paper.line = paper.block(block, LEFT);
  } else if (style === 'centred') {
    paper.write(name, 60, { align: 'centre', size: 1.5 });
    paper.write(block.slice(1, 5).join(' · '), 60, { align: 'centre', size: 0.9 });
    free = paper.line;
  } else if (style === 'rightBlock' || (style === 'senderLine' && scene.has('alsoBlock', 0.35))) {
    free = paper.block(block, scene.has('flushRight', 0.5) ? RIGHT : 80, {
      align: scene.has('flushRight', 0.5) ? 'right' : 'left',
    });
  }
  paper.line = Math.max(paper.line + 1.5, scene.habit('window').between(3, 14));
  if (style === 'labelled') {
    const named = (lines: string[]): string[] =>
      scene.has('nameLabel', 0.25) ? [`Name: ${lines[0]}`, ...lines.slice(1)] : lines;
    const blocks = [
      [
        ...(scene.has('sellerLabel', 0.7) ? [`${scene.say('seller')}:`] : []),
        ...named([seller.name, ...block.slice(1)]),
      ],
      [`${scene.say('buyer')}:`, ...named(buyerLines(scene))],
    ];
    const [first = [], second = []] = scene.has('buyerFirst', 0.25) ? blocks.reverse() : blocks;
    const end = paper.block(first, LEFT);
    paper.line =
      (scene.has('stacked', 0.25)
        ? paper.block(second, LEFT, {}, end + 1)
        : Math.max(end, paper.block(second, MIDDLE))) + 1;
    return paper.line;
  }
  if (style === 'senderLine') {
    paper.write(
      [scene.has('fullSenderLine', 0.8) ? seller.name : seller.brand, seller.street, seller.town].join(
        scene.habit('dot').pick([' · ', ', ', ' - ', ' | ']),
      ),
      LEFT,
      { size: 0.75 },
    );
    paper.line += 0.7;
  }
  const top = paper.line;
  const isLabelled = scene.has('buyerLabel', scene.region.language === 'de' ? 0.12 : 0.6);
  const lines = scene.has('namesBuyer', 0.93) ? buyerLines(scene) : [];
  const isInline = isLabelled && scene.has('inlineLabel', 0.2);
  const labelled = isInline
    ? [`${scene.say('buyer')}: ${lines[0] ?? ''}`, ...lines.slice(1)]
    : [`${scene.say('buyer')}:`, ...lines];
  paper.line = paper.block(isLabelled && lines.length > 0 ? labelled : lines, LEFT) + 1;
  if (!isLabelled && free <= top && scene.has('addressedTwice', 0.05)) {
    paper.block(lines, MIDDLE, {}, top);
    return paper.line;
  }
  if (!isLabelled || free > top || !scene.has('shipTo', 0.3))
    return Math.max(free + 1, scene.has('detailsHigh', 0.5) ? 0 : top);
  paper.block([`${scene.say('shipTo')}:`, ...lines], MIDDLE, {}, top);
  return paper.line;
}

/** The small print, in columns or in lines. The seller's full name stands here if nowhere else. */
export function writeFoot(scene: Scene, paper: Paper): void {
  const { seller } = scene;
  const isNamed = paper.text.includes(seller.name);
  const hasFoot = scene.has('foot', isNamed ? 0.65 : 0.9);
  scene.truth.seller = isNamed || hasFoot ? seller.name : seller.brand;
  if (!seller.name.startsWith(seller.brand)) scene.truth.brand = seller.brand;
  if (!hasFoot) return;
  const bank = `${word(scene.habit('bank'))}${scene.habit('bankForm').pick([' Bank', 'bank AG', ' Bank plc', ' Sparkasse'])}`;
  const hasAccount = scene.has('account', 0.8);
  if (hasAccount && seller.iban) scene.truth.iban = seller.iban;
  const iban = seller.iban
    ? `IBAN: ${scene.has('groupedIban', 0.7) ? grouped(seller.iban) : seller.iban}`
    : scene.habit('accountNumber').fill('Account No. ########');
  const columns = [
    !isNamed || scene.has('nameInFoot', 0.7)
      ? [seller.name, ...(scene.has('addressInFoot', 0.7) ? [seller.street, seller.town] : [])]
      : [],
    contactLines(scene, 'foot'),
    [
      `${scene.say('staff')}: ${person(scene.habit('manager'))}`,
      scene.habit('registerNumber').fill(scene.say('register')),
      ...vatLine(scene),
    ],
    hasAccount
      ? [...(scene.has('payee', 0.2) ? [`${scene.say('payee')}: ${seller.name}`] : []), bank, iban]
      : [],
  ].filter((lines) => lines.length > 0);
  paper.line = Math.max(paper.line + 2, scene.has('footAtBottom', 0.8) ? 63 : 0);
  const ordered = scene.has('footOrder', 0.3) ? scene.habit('footColumns').shuffled(columns) : columns;
  for (const [index, lines] of ordered.entries()) {
    if (scene.has('footInLines', 0.4))
      paper.write(lines.join(scene.habit('footDot').pick([' · ', ', ', ' | '])), LEFT, { size: 0.75 });
    else paper.block(lines, 4 + (index * 116) / ordered.length, { size: 0.65 });
  }
}
