import { cellsFrom } from '../layout/neighbours.ts';
import { hasLabel, type Occurrence, occurrences } from '../layout/sheet.ts';
import { type Candidate, legibility, when } from '../scoring/candidate.ts';
import { overlap } from '../values/fold.ts';
import { hasIbanChecksum } from '../values/identifiers.ts';
import { headingOver } from './parties.ts';
import type { State } from './state.ts';

const OF_THE_BUYER =
  /\b(?:ihre[mr]?|your|votre|uw|su|vostr[ao]|customer|cliente?|kunden?|buyer|klant|des leistungsempfangers)\b[^\t]*\t?$/;
const DIRECT_DEBIT =
  /lastschrift|abgebucht|buchen|einzug|mandat|direct debit|debited|prelev|incasso|domicilia|addebit/;

/** What tells whether an IBAN or a VAT id is the seller's. */
function candidatesOf(state: State, all: Occurrence[], own: readonly string[] = []): Candidate[] {
  const { sheet, chosen } = state;
  const values = [...new Set(all.map(({ found }) => found.value))];
  return all.slice(0, 30).map((at) => {
    const { row, found } = at;
    const block = [at, ...cellsFrom(sheet, at, -1).take(6)];
    const isUnder = (name?: Candidate): boolean =>
      block.some((cell) => name?.at?.row === cell.row && overlap(cell.found, name.at.found));
    const features = [
      ...legibility(at, all.filter((other) => other.found.value === found.value).length > 1),
      ...when({
        own: own.includes(found.value),
        afterYour: OF_THE_BUYER.test(row.folded.slice(0, found.start)),
        directDebit: DIRECT_DEBIT.test(`${sheet.rows[row.index - 1]?.folded} ${row.folded}`),
        labelled: hasLabel(row, 'bank', 'taxId', 'tax'),
        underSeller: isUnder(chosen.seller),
        underBuyer: isUnder(chosen.buyer) || headingOver(sheet, at, 5) === 'buyer',
        only: values.length === 1,
        first: values[0] === found.value,
        foot: row.index > sheet.rows.length - 8 || row.box[1] > 0.85,
        homeCountry: found.value.startsWith(sheet.countries[0]?.code ?? ''),
      }),
    ];
    return { value: found.value, at, features };
  });
}

export function vatIdCandidates(state: State): Candidate[] {
  return candidatesOf(
    state,
    occurrences(state.sheet, (row) => row.vatIds),
    state.context.own?.vatIds,
  );
}

/** An IBAN with a wrong checksum is offered only where it is labelled and none is right, to be doubted later. */
export function ibanCandidates(state: State): Candidate[] {
  const all = occurrences(state.sheet, (row) => row.ibans);
  const valid = all.filter(({ found }) => hasIbanChecksum(found.value));
  const offered = valid.length > 0 ? valid : all.filter(({ row }) => row.folded.includes('iban'));
  // The checksum proves the characters better than OCR's own certainty does.
  return candidatesOf(state, offered, state.context.own?.ibans).map((candidate) => ({
    ...candidate,
    features: candidate.features.filter((name) => !/^(?:typed|recognised|certainty)/.test(name)),
  }));
}
