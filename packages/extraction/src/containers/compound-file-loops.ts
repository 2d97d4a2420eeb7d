const HEADER_SECTORS = { at: 76, count: 109 };
const ENTRY = { bytes: 128, type: 66, links: [68, 72, 76], start: 116, size: 120 };
const ROOT = 5;
/** Smaller streams lie inside the root's. */
const MIN_OWN_SECTORS = 4096;

const integersOf = (bytes: Buffer): number[] =>
  Array.from({ length: bytes.length >> 2 }, (_, index) => bytes.readInt32LE(4 * index));

/** The sectors from `start` on. No chain is longer than the file, unless it runs in a circle. */
function chainOf(start: number, sectorCount: number, next: (sector: number) => number | undefined): number[] {
  const chain: number[] = [];
  for (let sector = start; sector >= 0 && sector < sectorCount; sector = next(sector) ?? -1) {
    if (chain.push(sector) > sectorCount) throw new Error('A chain of sectors runs in a circle.');
  }
  return chain;
}

/** Takes away entries that nothing links to, until none is left. Those of a circle stay. */
function checkTree(entries: Buffer[]): void {
  const linksOf = (entry: Buffer) =>
    entry[ENTRY.type] === 0
      ? []
      : ENTRY.links.map((at) => entry.readInt32LE(at)).filter((id) => id >= 0 && id < entries.length);
  const linked = new Uint32Array(entries.length);
  for (const id of entries.flatMap(linksOf)) linked[id]! += 1;
  const free = [...entries.keys()].filter((id) => linked[id] === 0);
  for (const id of free) free.push(...linksOf(entries[id]!).filter((next) => --linked[next]! === 0));
  if (free.length < entries.length) throw new Error('The directory runs in a circle.');
}

/**
 * One damaged byte can make a compound file's sectors or its directory run in a circle, which the libraries follow
 * until they are out of memory or time. This throws for such a file at once.
 */
export function checkForLoops(bytes: Buffer): void {
  const size = bytes.readUInt16LE(30) === 12 ? 4096 : 512;
  const sectorCount = Math.ceil(bytes.length / size) - 1;
  const sector = (index: number) =>
    index < 0 ? Buffer.alloc(0) : bytes.subarray((index + 1) * size, (index + 2) * size);

  const further = chainOf(bytes.readUInt32LE(72) > 0 ? bytes.readInt32LE(68) : -1, sectorCount, (index) =>
    integersOf(sector(index)).at(-1),
  );
  const tables = [
    ...integersOf(bytes.subarray(HEADER_SECTORS.at, HEADER_SECTORS.at + 4 * HEADER_SECTORS.count)),
    ...further.flatMap((index) => integersOf(sector(index)).slice(0, -1)),
  ];
  function next(index: number): number | undefined {
    const [table, at] = [sector(tables[Math.floor((4 * index) / size)] ?? -1), (4 * index) % size];
    return at + 4 <= table.length ? table.readInt32LE(at) : undefined;
  }

  const directory = Buffer.concat(chainOf(bytes.readInt32LE(48), sectorCount, next).map(sector));
  const entries = Array.from({ length: Math.floor(directory.length / ENTRY.bytes) }, (_, index) =>
    directory.subarray(index * ENTRY.bytes),
  );
  checkTree(entries);
  const streams = entries.filter(
    (entry) => entry[ENTRY.type] === ROOT || entry.readInt32LE(ENTRY.size) >= MIN_OWN_SECTORS,
  );
  for (const start of new Set(streams.map((entry) => entry.readInt32LE(ENTRY.start))))
    chainOf(start, sectorCount, next);
}
