import { type Result, sum, toMoney } from '@dpq/invoices';
import type { Warning } from './warning.ts';

/** Lines that were read from the layout are too often incomplete to warn of. */
export function sumsDiffer({ result: { checks, fields, lines } }: { result: Result }): Warning | undefined {
  const warning = (field: string, amounts: (string | null)[]): Warning => ({
    code: 'SUMS_DIFFER',
    field,
    expected: toMoney(sum(amounts.filter((amount) => amount !== null))),
    documents: [],
  });
  if (checks.sums === false) return warning('total', [fields.net.value, fields.tax.value]);
  const areExact = lines.every(({ source }) => source === 'xml' || source === 'person');
  return checks.lines === false && areExact
    ? warning(
        'lines',
        lines.map(({ amount }) => amount),
      )
    : undefined;
}
