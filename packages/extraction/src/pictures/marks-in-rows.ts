interface Mark {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** In heights of a row's last mark. No mark further to the right can continue that row. */
const MAX_GAP = 3;

/** Chains marks from left to right, and counts those that stand in rows of at least `minLength`. */
export function countInRows<T extends Mark>(
  marks: readonly T[],
  follows: (last: T, next: T) => boolean,
  minLength: number,
): number {
  const rows: T[][] = [];
  let open: T[][] = [];
  for (const mark of marks.toSorted((a, b) => a.left - b.left)) {
    open = open.filter((row) => {
      const { top, right, bottom } = row.at(-1)!;
      return mark.left - right <= MAX_GAP * (bottom - top);
    });
    const row = open.find((one) => follows(one.at(-1)!, mark));
    if (row) row.push(mark);
    else {
      rows.push([mark]);
      open.push(rows.at(-1)!);
    }
  }
  return rows.reduce((sum, { length }) => sum + (length >= minLength ? length : 0), 0);
}
