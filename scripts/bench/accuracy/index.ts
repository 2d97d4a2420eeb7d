import { classify } from '@dpq/classification';
import {
  comparable,
  type FieldName,
  KEY_FIELDS,
  type KnownSender,
  learn,
  normalizeField,
  readInvoice,
  toResult,
} from '@dpq/invoices';
import { type BenchOptions, type Figures, median, printTable } from '../harness/index.ts';
import { generatedSamples, type Sample, samplesIn } from './samples.ts';

const WITH_FIELDS = ['invoice', 'credit_note', 'receipt'];
const REVIEW_THRESHOLD = 0.7;
const BANDS = [0.9, 0.7, 0.5, 0.01];
const TAUGHT = 2;

interface Mark {
  name: FieldName;
  isRight: boolean;
  confidence: number;
}

interface Outcome {
  set: string;
  marks: Mark[];
  confidence: number;
  msPerPage: number;
}

function isRight(name: FieldName, value: string | null, { values, sellerAlso }: Sample): boolean {
  const expected = normalizeField(name, values[name] ?? null) ?? '';
  if (value === null) return false;
  if (name === 'seller' || name === 'buyer')
    return [expected, ...sellerAlso].map(comparable).includes(comparable(value));
  return value.replaceAll(' ', '') === expected.replaceAll(' ', '');
}

/** A document that is not taken for an invoice or a receipt gets no fields, so all its values count as wrong. */
function score(sample: Sample, sender?: KnownSender): Outcome {
  // Fresh elements, so that nothing prepared by an earlier reading is reused.
  const extraction = { ...sample.extraction, elements: [...sample.extraction.elements] };
  const start = process.threadCpuUsage();
  const { fields, confidence } = toResult({
    read: readInvoice(extraction, null, { sender }),
    corrections: {},
  });
  const { user, system } = process.threadCpuUsage(start);
  const hasFields = sender !== undefined || WITH_FIELDS.includes(classify(extraction, 'scan', []).docType);
  return {
    set: sample.set,
    marks: (Object.keys(sample.values) as FieldName[]).map((name) => ({
      name,
      isRight: hasFields && isRight(name, fields[name].value, sample),
      confidence: hasFields ? fields[name].confidence : 0,
    })),
    confidence: hasFields ? confidence : 0,
    msPerPage: (user + system) / 1000 / (extraction.pageCount ?? 1),
  };
}

/** Each vendor's first two documents are confirmed with their labels, and its other ones are scored. */
function afterLearning(samples: Sample[]): Outcome[] {
  const byVendor = Map.groupBy(
    samples.filter(({ vendor }) => vendor),
    ({ vendor }) => vendor,
  );
  return [...byVendor.values()].flatMap((documents) => {
    if (documents.length <= TAUGHT) return [];
    const confirmed = documents.slice(0, TAUGHT).reverse();
    const lessons = confirmed.map(({ extraction, values }) => learn(extraction.elements, values));
    const { seller: name, currency } = confirmed[0]!.values;
    const sender = { name, currency, lessons, dayOrder: lessons.find(({ dayOrder }) => dayOrder)?.dayOrder };
    return documents.slice(TAUGHT).map((sample) => score(sample, sender));
  });
}

const shareOf = <Item>(items: Item[], holds: (item: Item) => boolean): number =>
  items.length === 0 ? NaN : items.filter(holds).length / items.length;
const marksOf = (outcomes: Outcome[]): Mark[] => outcomes.flatMap(({ marks }) => marks);
const valuesRight = (marks: Mark[]): number => shareOf(marks, (mark) => mark.isRight);
/** Of the fields that a document's confidence covers. */
const whollyRight = (outcomes: Outcome[]): number =>
  shareOf(outcomes, ({ marks }) =>
    marks.every(({ name, isRight }) => isRight || !KEY_FIELDS.some((key) => key === name)),
  );
const passes = ({ confidence }: Outcome): boolean => confidence >= REVIEW_THRESHOLD;

function inBands<Item extends { confidence: number }>(items: Item[]): [string, Item[]][] {
  return BANDS.map((low, index) => [
    `from ${low}`,
    items.filter(({ confidence }) => confidence >= low && confidence < (BANDS[index - 1] ?? Infinity)),
  ]);
}

/** How often the built-in reader is right, on a labelled folder or else on generated pages. */
export default async function accuracy({ quick, folder }: BenchOptions): Promise<Figures> {
  const samples = folder
    ? await samplesIn(folder, quick ? 4 : Infinity)
    : generatedSamples(quick ? 50 : 1000);
  const outcomes = samples.map((sample) => score(sample));
  const marks = marksOf(outcomes);
  const sets = [...Map.groupBy(outcomes, ({ set }) => set)];

  printTable(
    ['set', 'documents', 'values right', 'wholly right', 'need no review'],
    sets.map(([set, all]) => [
      set,
      all.length,
      valuesRight(marksOf(all)),
      whollyRight(all),
      shareOf(all, passes),
    ]),
  );
  printTable(
    ['field', 'values', 'right'],
    [...Map.groupBy(marks, ({ name }) => name)].map(([name, all]) => [name, all.length, valuesRight(all)]),
  );
  printTable(
    ['confidence', 'values', 'right'],
    inBands(marks).map(([band, all]) => [band, all.length, valuesRight(all)]),
  );
  printTable(
    ['confidence', 'documents', 'wholly right'],
    inBands(outcomes).map(([band, all]) => [band, all.length, whollyRight(all)]),
  );
  return {
    ...Object.fromEntries(sets.map(([set, all]) => [`${set}Right`, valuesRight(marksOf(all))])),
    confidentRight: valuesRight(marks.filter(({ confidence }) => confidence >= 0.9)),
    unreviewedRight: whollyRight(outcomes.filter(passes)),
    learnedRight: valuesRight(marksOf(afterLearning(samples))),
    cpuMsPerPage: median(outcomes.map(({ msPerPage }) => msPerPage)),
  };
}
