import type { Element, Extraction } from '@dpq/extraction';
import { excerpt, fold, readEInvoice, showsPurchase, textOf } from '@dpq/invoices';
import { BUILT_IN_TYPES, type BuiltInType, type BuiltInTypeKey, INVOICE_HEADING } from './built-in-types.ts';
import { firstMatchingRule, type Rule } from './rules.ts';

export interface Verdict {
  docType: string;
  confidence: number;
  /** The tenant's rule that decided, if one did. */
  rule?: Rule;
  /** People have given this type to its sender's documents. */
  isLearned?: boolean;
}

/** A document shows what it is at its start and its end. Reading no more keeps this step cheap. */
const HEAD_CHARACTERS = 6000;
const TAIL_CHARACTERS = 2000;
const TITLE_LINES = 40;
const TITLE_POINTS = 4;
/** A title alone, or a few everyday words, is not enough. */
const MIN_POINTS = 5;

/** A special kind has the cues of its general kind too, so it takes over when its title is there. */
const SPECIAL_KINDS: Partial<Record<BuiltInTypeKey, BuiltInTypeKey[]>> = {
  invoice: ['credit_note'],
  contract: ['lease', 'insurance'],
  report: ['medical'],
};

/** These list goods and sums as an invoice does, so only their titles tell them from one. */
const BEFORE_INVOICE: BuiltInTypeKey[] = ['order_confirmation', 'quote', 'delivery_note'];
const OF_A_SALE: BuiltInTypeKey[] = ['invoice', 'letter', 'payment_reminder', ...BEFORE_INVOICE];

interface Score {
  key: BuiltInTypeKey;
  /** The first heading that is its title, or -1. */
  titleAt: number;
  points: number;
}

/** A reminder cites its invoice, and an invoice its order and delivery note, so their words alone do not decide. */
function stageOfSale(scores: Score[], headings: string[]): Score | undefined {
  const [first] = scores;
  const isSale = first && (OF_A_SALE.includes(first.key) || (first.key === 'receipt' && first.points < 8));
  const titled = scores
    .filter(({ titleAt, points }) => isSale && titleAt >= 0 && points >= MIN_POINTS)
    .sort((a, b) => a.titleAt - b.titleAt);
  const isInvoice = headings.some((heading) => INVOICE_HEADING.test(heading));
  return (
    titled.find(({ key }) => key === 'payment_reminder') ??
    titled.find(({ key }) => !isInvoice && BEFORE_INVOICE.includes(key))
  );
}

function byWording(elements: readonly Element[]): Verdict {
  const text = fold(textOf(excerpt(elements, HEAD_CHARACTERS, TAIL_CHARACTERS)).normalize('NFC'));
  const headings = text
    .split('\n', TITLE_LINES)
    .flatMap((line) => line.split(/\t| {3,}/))
    .map((cell) => cell.trim())
    .filter((cell) => cell.length <= 60 && cell.split(' ').length <= 8);
  // A label and its amount are often separate blocks, so only cues about whole lines see the line ends.
  const flowing = text.replace(/\s+/g, ' ');
  const scores = (Object.entries(BUILT_IN_TYPES) as [BuiltInTypeKey, BuiltInType][]).map(
    ([key, { title, cues }]) => {
      const titleAt = headings.findIndex((heading) => title?.test(heading));
      const met = cues.filter(([, cue]) => cue.test(cue.multiline ? text : flowing));
      return {
        key,
        titleAt,
        points: met.reduce((total, [points]) => total + points, titleAt >= 0 ? TITLE_POINTS : 0),
      };
    },
  );
  scores.sort((a, b) => b.points - a.points);
  const stage = stageOfSale(scores, headings);
  if (stage) return { docType: stage.key, confidence: Math.min(95, 60 + 5 * stage.points) / 100 };
  const [first, second] = scores.filter(
    ({ key }) => key !== 'payment_reminder' && !BEFORE_INVOICE.includes(key),
  );
  if (!first || first.points < MIN_POINTS) {
    // A till receipt often calls itself nothing, and OCR garbles the few words that it has.
    if (first && first.points >= 2 && showsPurchase(elements)) return { docType: 'receipt', confidence: 0.5 };
    return { docType: 'other', confidence: Math.round(80 - 10 * (first?.points ?? 0)) / 100 };
  }
  const special = scores.find(
    ({ key, titleAt, points }) =>
      titleAt >= 0 && points >= MIN_POINTS && SPECIAL_KINDS[first.key]?.includes(key),
  );
  const lead = first.points - (second?.points ?? 0);
  const percent = Math.min(98, 35 + 3 * Math.min(first.points, 12) + 5 * Math.min(lead, 6));
  return { docType: (special ?? first).key, confidence: Math.round(percent) / 100 };
}

/** A document's type: by the tenant's rules, else by its e-invoice XML, else by its wording. */
export function classify(
  { elements, xml }: Pick<Extraction, 'elements' | 'xml'>,
  fileName: string,
  rules: readonly Rule[],
): Verdict & { isEInvoice: boolean } {
  const electronic = readEInvoice(xml);
  const rule = firstMatchingRule(rules, { elements, fileName });
  if (rule) return { docType: rule.docType, confidence: 1, rule, isEInvoice: electronic !== null };
  if (!electronic) return { ...byWording(elements), isEInvoice: false };
  return { docType: electronic.isCreditNote ? 'credit_note' : 'invoice', confidence: 1, isEInvoice: true };
}
