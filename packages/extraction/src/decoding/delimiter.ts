/** In the order that settles a tie: commas also stand inside numbers and names, tabs hardly ever. */
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE_CHARACTERS = 64 * 1024;
const SAMPLE_LINES = 200;

/** The most lines that agree on how often they hold the delimiter. */
function agreeingLines(lines: string[], delimiter: string): number {
  const linesByCount = new Map<number, number>();
  for (const line of lines) {
    const count = line.split(delimiter).length - 1;
    if (count > 0) linesByCount.set(count, (linesByCount.get(count) ?? 0) + 1);
  }
  return Math.max(0, ...linesByCount.values());
}

/**
 * The likeliest cell delimiter, and whether the text is regular enough to be a table whatever its name.
 * Papa Parse's guess takes decimal commas for delimiters and fails on two columns under a title, and that of
 * csv-parse throws on any character beyond ASCII.
 */
export function findDelimiter(text: string): { delimiter: string; isTable: boolean } {
  const lines = text
    .slice(0, SAMPLE_CHARACTERS)
    .replace(/"[^"]*"/g, '""')
    .split(/[\r\n]+/, SAMPLE_LINES)
    .filter((line) => line.trim() !== '');
  const scores = DELIMITERS.map((delimiter) => agreeingLines(lines, delimiter));
  const best = Math.max(...scores);
  const delimiter = DELIMITERS[scores.indexOf(best)] ?? ',';
  const isProse = delimiter === ',' && lines.every((line) => !/,\S/.test(line));
  return { delimiter, isTable: !isProse && best >= 3 && best >= 0.8 * lines.length };
}
