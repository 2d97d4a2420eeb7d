import type { Scene } from './scene.ts';

/** What was sold, in cents. */
export interface Sale {
  items: { name: string; quantity: number; price: number; amount: number; rate: number }[];
  /** Whether the prices include the tax. */
  isGross: boolean;
  subtotal: number;
  discount: number;
  shipping: number;
  byRate: { rate: number; net: number; tax: number }[];
  net: number;
  tax: number;
  unrounded: number;
  total: number;
}

const sumOf = (figures: number[]): number => figures.reduce((sum, figure) => sum + figure, 0);

export function inventSale(scene: Scene, isTill: boolean, sign = 1): Sale {
  const { random, region } = scene;
  const isTaxed = scene.has('taxed', 0.85);
  const isGross = region.code !== 'US' && scene.has('grossPrices', isTill ? 0.75 : 0.3);
  const rates = scene.has('twoRates', 0.3) ? region.rates : region.rates.slice(0, 1);
  const step = scene.habit('priceStep').pick(isTill ? [1, 10, 10, 50] : [1, 10, 100, 500]);
  const items = Array.from({ length: random.pick([1, 1, 1, 2, 2, 3, 3, 4, 5, 8]) }, () => {
    const price = sign * step * Math.ceil(Math.exp(random.between(4.5, isTill ? 8.3 : 11)) / step);
    const quantity = random.pick([1, 1, 1, 1, 2, 2, 3, 10]);
    const name = random.pick(scene.phrases.items.split('|'));
    return { name, quantity, price, amount: price * quantity, rate: isTaxed ? random.pick(rates) : 0 };
  });
  const subtotal = sumOf(items.map(({ amount }) => amount));
  const discount = random.chance(0.12) ? Math.round(items[0]!.amount / 10) : 0;
  const shipping =
    scene.has('ships', 0.25) && random.chance(0.7)
      ? sign * (isTill ? Math.round(subtotal / 10) : random.whole(3, 15) * 100 - 10)
      : 0;
  const byRate = [...Map.groupBy(items, ({ rate }) => rate)].map(([rate, group], index) => {
    const base = sumOf(group.map(({ amount }) => amount)) + (index === 0 ? shipping - discount : 0);
    const tax = Math.round((base * rate) / (isGross ? 100 + rate : 100));
    return { rate, tax, net: isGross ? base - tax : base };
  });
  const [net, tax] = [sumOf(byRate.map((each) => each.net)), sumOf(byRate.map((each) => each.tax))];
  const rounding = region.rounding && scene.has('rounds', 0.7) ? region.rounding : 1;
  const total = rounding * Math.round((net + tax) / rounding);
  return {
    items,
    isGross,
    subtotal,
    discount,
    shipping,
    byRate: isTaxed ? byRate : [],
    net,
    tax,
    unrounded: net + tax,
    total,
  };
}

/** Records the tax, and the net amount if the document lets a reader have it. */
export function recordTax(scene: Scene, sale: Sale, isNetShown: boolean): void {
  if (isNetShown) scene.record('net', sale.net);
  if (sale.byRate.length === 0) return;
  scene.record('tax', sale.tax);
  scene.taxes = sale.byRate.map(({ rate, net, tax }) => ({
    rate: String(rate),
    net: (net / 100).toFixed(2),
    amount: (tax / 100).toFixed(2),
  }));
}
