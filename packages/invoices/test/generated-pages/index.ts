import type { Element } from '@dpq/extraction';
import type { Party } from '../../src/context.ts';
import type { TaxLine } from '../../src/invoice.ts';
import type { Kind } from './details.ts';
import { writePage } from './invoice.ts';
import { writeProse } from './prose.ts';
import { habitsOf } from './random.ts';
import { writeReceipt } from './receipt.ts';
import { person, Scene, type Truth } from './scene.ts';

export interface GeneratedDocument {
  kind: Kind | 'receipt' | 'prose';
  elements: Element[];
  /** The values as they were printed, before any slip of OCR. A field that is left out has none. */
  truth: Truth;
  taxes: TaxLine[];
  seller: Party;
  buyer: Party;
  isRecognised: boolean;
}

/** The weights are fitted to the senders below this number. */
export const UNSEEN_SENDERS = 1_000_000;

/** Each kind with the share of the senders that it and those before it make up. */
const KINDS = [
  ['receipt', 0.35],
  ['invoice', 0.74],
  ['hotel', 0.84],
  ['credit', 0.88],
  ['letter', 0.95],
  ['prose', 1],
] as const;

export const isBill = ({ kind }: GeneratedDocument): boolean => kind !== 'letter' && kind !== 'prose';

const partyOf = ({ name, vatId, iban, domain }: Scene['seller']): Party => ({
  names: [name],
  vatIds: vatId ? [vatId.replace(/[.-]/g, '')] : [],
  ibans: iban ? [iban] : [],
  domains: [domain],
});

/** A document of an invented sender. Those of one sender share its layout and wording. */
export function generateDocument(sender: number, document = 0): GeneratedDocument {
  const lot = habitsOf(sender)('kind').next();
  const kind = KINDS.find(([, upTo]) => lot < upTo)![0];
  const scene = new Scene(sender, document, kind === 'receipt');
  if (kind !== 'receipt' && scene.has('soleTrader', kind === 'letter' ? 0.35 : 0.05)) {
    const name = person(scene.habit('soleTraderName'));
    Object.assign(scene.seller, { name, brand: name });
  }
  const paper =
    kind === 'receipt' ? writeReceipt(scene) : kind === 'prose' ? writeProse(scene) : writePage(scene, kind);
  const { random } = scene;
  const isRecognised = scene.has('scanned', kind === 'receipt' ? 0.95 : 0.55);
  const slipRate = isRecognised
    ? random.pick([0.002, 0.005, 0.01, 0.02, 0.04, 0.08]) * (kind === 'receipt' ? 1.3 : 0.8)
    : null;
  const isPlain = !isRecognised && scene.has('plainText', 0.12);
  return {
    kind,
    elements: isPlain ? paper.plainElements() : paper.elements(random, slipRate),
    truth:
      kind === 'prose'
        ? scene.truth
        : { ...scene.truth, date: scene.date, ...(kind !== 'letter' && { currency: scene.currency }) },
    taxes: scene.taxes,
    seller: partyOf(scene.seller),
    buyer: partyOf(scene.buyer),
    isRecognised,
  };
}
