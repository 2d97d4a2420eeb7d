export interface BenchOptions {
  /** A folder of labelled files, for a benchmark that can take one. */
  folder: string | undefined;
  /** A small size, for trying a change. Its figures are not for quoting. */
  quick: boolean;
  /** At least three, unless `quick`. */
  rounds: number;
  /** Whether `--only` asks for one of these figures. Without `--only`, all are wanted. */
  wants(...figures: string[]): boolean;
}

export type Figures = Record<string, number>;

/** The default export of `scripts/bench/NAME.ts` or `scripts/bench/NAME/index.ts`. */
export type Benchmark = (options: BenchOptions) => Promise<Figures>;

/** The nearest-rank percentile; `share` is from 0 to 1. */
export function percentile(values: readonly number[], share: number): number {
  if (values.length === 0) throw new RangeError('Nothing was measured.');
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)]!;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** Goes to standard error, so that standard output holds only results. */
export function progress(message: string): void {
  process.stderr.write(`${message}\n`);
}

export function rounded(value: number): number {
  return Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3));
}

/** Runs the contenders in turn, round after round, so that a slow spell hits them alike. Gives their medians. */
export async function inRounds<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const names = Object.keys(contenders) as Name[];
  const samples = new Map(names.map((name) => [name, [] as number[]]));
  for (let round = 1; round <= rounds; round += 1) {
    for (const name of names) {
      const value = await contenders[name]();
      samples.get(name)!.push(value);
      progress(`round ${round}: ${name} ${rounded(value)}`);
    }
  }
  return Object.fromEntries(names.map((name) => [name, median(samples.get(name)!)])) as Record<Name, number>;
}

/** Prints rows under a heading row, the first column to the left and the others to the right. */
export function printTable(heading: string[], rows: (string | number)[][]): void {
  const cells = [heading, ...rows].map((row) =>
    row.map((cell) => String(typeof cell === 'number' ? rounded(cell) : cell)),
  );
  const widths = heading.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  for (const row of cells) {
    console.log(
      row
        .map((cell, column) => (column ? cell.padStart(widths[column]!) : cell.padEnd(widths[0]!)))
        .join('  '),
    );
  }
  console.log();
}
