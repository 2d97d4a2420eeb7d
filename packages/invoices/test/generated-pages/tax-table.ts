import type { Paper } from './paper.ts';
import { recordTax, type Sale } from './sale.ts';
import type { Scene } from './scene.ts';

/** One row for each rate, in this sender's order of columns, and perhaps one for their sums. */
export function writeTaxTable(scene: Scene, paper: Paper, sale: Sale, left: number, width: number): void {
  const taxName = scene.habit('taxName').phrase(scene.region.tax);
  const titles = {
    net: scene.has('baseAsAmount', 0.25) ? scene.say('amount') : scene.say('net'),
    tax: taxName,
    gross: scene.say('gross'),
  };
  const columns = scene.habit('taxColumns').pick<(keyof typeof titles)[]>([
    ['net', 'tax', 'gross'],
    ['net', 'tax', 'gross'],
    ['net', 'tax'],
    ['net', 'tax'],
    ['tax', 'net', 'gross'],
    ['net', 'gross', 'tax'],
  ]);
  const row = (first: string, cell: (column: keyof typeof titles) => string): void => {
    paper.put(first, left);
    for (const [index, column] of columns.entries()) {
      paper.put(cell(column), left + width - (columns.length - 1 - index) * (width / 4), { align: 'right' });
    }
    paper.line += 1;
  };
  const figures =
    ({ net, tax }: { net: number; tax: number }) =>
    (column: keyof typeof titles) =>
      scene.money({ net, tax, gross: net + tax }[column], false);
  const unit = scene.has('unitInHeading', 0.3) && paper.columns > 70 ? ` ${scene.sign}` : '';
  if (scene.has('taxHeadings', 0.9))
    row(`${taxName} %`, (column) => titles[column].slice(0, width / 4 - 2) + unit);
  for (const [index, each] of sale.byRate.entries()) {
    const rate = scene.rate(each.rate);
    row(
      scene
        .habit('rateCell')
        .pick([rate, `${'AB'[index]} ${rate}`, `${taxName} ${rate}`, rate.replace(/ ?%/, '')]),
      figures(each),
    );
  }
  if (scene.has('taxSums', 0.4))
    row(
      scene.has('taxSumsNamed', 0.7) ? scene.say('tillTotal', {}, 'taxTable').slice(0, 8) : '',
      figures(sale),
    );
  recordTax(scene, sale, true);
}
