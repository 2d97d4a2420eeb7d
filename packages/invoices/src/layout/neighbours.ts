import type { Box } from '@dpq/extraction';
import { UNIT } from '../values/currencies.ts';
import { type Found, overlap } from '../values/fold.ts';
import type { Label } from './labels.ts';
import { boxOf, cellAt, heightOf, sharedWidth } from './rows.ts';
import type { MarkedRow, Occurrence, Sheet } from './sheet.ts';
import type { LabelKind, Topic } from './vocabulary.ts';

/** How a label stands to a value. */
export type Relation =
  /** Before it in its row, with no other words around the label. */
  | 'beside'
  /** Before it in its row, with a word or two more: `Total usage charges`. */
  | 'near'
  /** Before it in a sentence. */
  | 'prose'
  /** Before the label that is nearest to it: `Summe (Endbetrag)`. */
  | 'lead'
  /** Before other values in its row. */
  | 'row'
  /** Right above it. */
  | 'above'
  /** At the head of its column, above other values. */
  | 'column'
  /** In the row before or after it and without a value there, as on crooked paper. */
  | 'previousRow'
  | 'nextRow';

export interface Neighbour {
  relation: Relation;
  kind: LabelKind;
  topic: Topic;
}

type Spot = Occurrence<Found<unknown>>;

/** How far apart two rows of one block may be, in heights of a row. */
const MAX_DROP = 4;
const MAX_COLUMN_ROWS = 14;
/** How far a value may be set off from the heading of its column, in characters. */
const COLUMN_SLACK = 8;

const FILLER = new RegExp(
  String.raw`(?<![a-z])(?:${UNIT}|the|for|den|zum|vom|von|auf|over|sur|del|ttc|zzgl|plus|add|less|your|ihre?|(?:mon|tues|wednes|thurs|fri|satur|sun)day|items?|arti[ck][a-z]+)(?![a-z])`,
  'gu',
);

/** How many words of a stretch of a row are neither labels nor fillers. */
function strayWords(row: MarkedRow, start: number, end: number): number {
  let text = '';
  let from = start;
  for (const label of row.labels.filter((each) => each.end > start && each.start < end)) {
    text += `${row.folded.slice(from, Math.max(from, label.start))} `;
    from = label.end;
  }
  text += row.folded.slice(from, Math.max(from, end));
  return /[a-z]{3}/.test(text)
    ? (text
        .replace(/\([^)]{0,20}\)/g, '')
        .replace(FILLER, '')
        .match(/[a-z]{3,}/g)?.length ?? 0)
    : 0;
}

/** The values that end the reach of a label: amounts and dates, and for other topics any number. */
function valuesIn(row: MarkedRow, topic: Topic): Found<unknown>[] {
  if (topic === 'amount') return row.money;
  return topic === 'date' ? [...row.dates, ...row.money] : [...row.dates, ...row.amounts];
}

function before({ row, found }: Spot, topic: Topic): Neighbour[] {
  const labels = row.labels.filter((label) => label.end <= found.start);
  const nearest = labels.at(-1);
  if (!nearest) return [];
  const as = (relation: Relation, label: Label): Neighbour => ({
    relation,
    kind: label.value,
    topic: label.topic,
  });
  const values = valuesIn(row, topic).filter((value) => value.end <= found.start);
  const opening = Math.max(
    cellAt(row, nearest.start).start,
    ...valuesIn(row, 'number').map(({ end }) => (end <= nearest.start ? end : 0)),
  );
  const leads = labels.filter(
    (label) => label !== nearest && label.start >= cellAt(row, nearest.start).start,
  );
  const unspent = leads.filter((label) => values.every(({ start }) => start < label.start));
  if (values.some(({ start }) => start >= nearest.end)) return [as('row', nearest)];
  const words = strayWords(row, opening, found.start);
  const relation = words === 0 ? 'beside' : words <= 2 ? 'near' : 'prose';
  return [as(relation, nearest), ...unspent.map((label) => as('lead', label))];
}

const hasValueAfter = (row: MarkedRow, label: Label): boolean => {
  const next = row.labels.find(({ start }) => start >= label.end)?.start ?? Infinity;
  return valuesIn(row, 'number').some(({ start }) => start >= label.end && start < next);
};

const cellBoxes = new WeakMap<MarkedRow, Box[]>();

function boxesOfCells(row: MarkedRow): Box[] {
  const boxes = cellBoxes.get(row) ?? row.cells.map((cell) => boxOf(row, cell));
  cellBoxes.set(row, boxes);
  return boxes;
}

/** The cells above (-1) or below (1) a span, one from each row that has any, until a wide gap. */
export function* cellsFrom(sheet: Sheet, from: Spot, step: 1 | -1, slack = 0): Generator<Occurrence> {
  const box = boxOf(from.row, from.found);
  const reach = (slack * (box[2] - box[0])) / Math.max(1, from.found.end - from.found.start);
  let last = from.row;
  for (let index = from.row.index + step; ; index += step) {
    const row = sheet.rows[index];
    if (row?.page !== from.row.page || (row.box[1] - last.box[1]) * step < -heightOf(box)) return;
    const gap = step > 0 ? row.box[1] - last.box[3] : last.box[1] - row.box[3];
    if (gap > MAX_DROP * heightOf(box)) return;
    const shared = boxesOfCells(row).map((cell) => sharedWidth(cell, box));
    const most = Math.max(...shared);
    const found = row.cells[shared.indexOf(most)];
    if (!found || most <= -reach) continue;
    last = row;
    yield { row, found };
  }
}

function above(sheet: Sheet, spot: Spot, topic: Topic): Neighbour[] {
  const box = boxOf(spot.row, spot.found);
  let relation: Relation = 'above';
  for (const { row, found: cell } of cellsFrom(sheet, spot, -1, COLUMN_SLACK).take(MAX_COLUMN_ROWS)) {
    const [label] = row.labels
      .filter((each) => overlap(each, cell))
      .sort((a, b) => sharedWidth(boxOf(row, b), box) - sharedWidth(boxOf(row, a), box));
    const words = strayWords(row, cell.start, cell.end);
    if (label) {
      const isHeading = words <= 2 && !hasValueAfter(row, label);
      return isHeading ? [{ relation, kind: label.value, topic: label.topic }] : [];
    }
    if (words > 0) return [];
    if (valuesIn(row, topic).some((value) => overlap(value, cell))) relation = 'column';
  }
  return [];
}

function inRowNearby(
  sheet: Sheet,
  { row }: Spot,
  topic: Topic,
  relation: 'previousRow' | 'nextRow',
): Neighbour[] {
  const other = sheet.rows[row.index + (relation === 'nextRow' ? 1 : -1)];
  const label = other?.labels.at(-1);
  if (!other || label?.topic !== topic || hasValueAfter(other, label) || other.labels.length > 2) return [];
  return Math.abs(other.box[1] - row.box[1]) < 2.5 * heightOf(row.box)
    ? [{ relation, kind: label.value, topic }]
    : [];
}

/** The labels that may belong to a value. */
export function neighboursOf(sheet: Sheet, spot: Spot, topic: Topic): Neighbour[] {
  const inRow = before(spot, topic);
  const [nearest] = inRow;
  const isLabelled = nearest?.relation === 'beside' && nearest.topic === topic;
  if (isLabelled && (topic !== 'amount' || spot.row.money.length < 2)) return inRow;
  const isLoose = inRow.length === 0 && strayWords(spot.row, 0, spot.found.start) === 0;
  return [
    ...inRow,
    ...above(sheet, spot, topic),
    ...(isLoose ? inRowNearby(sheet, spot, topic, 'previousRow') : []),
    ...(isLoose ? inRowNearby(sheet, spot, topic, 'nextRow') : []),
  ];
}

/** Neighbours as features. Labels of other topics count only by their topic. */
export function labelFeatures(neighbours: readonly Neighbour[], ...topics: Topic[]): string[] {
  if (neighbours.length === 0) return ['unlabelled'];
  return neighbours.flatMap(({ relation, kind, topic }) => {
    if (!topics.includes(topic)) return [`${relation}:${topic}Label`];
    // The feature without the relation lets rare pairs share what common ones have shown.
    const isOwn = relation === 'beside' || relation === 'near' || relation === 'above';
    return isOwn ? [relation, `label:${kind}`, `${relation}:${kind}`] : [`${relation}:${kind}`];
  });
}

/** Whether one of the neighbours is the value's own label and of one of these kinds. */
export function isLabelled(neighbours: readonly Neighbour[], ...kinds: LabelKind[]): boolean {
  return neighbours.some(({ relation, kind }) => relation !== 'prose' && kinds.includes(kind));
}
