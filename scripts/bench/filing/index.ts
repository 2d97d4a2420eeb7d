import { createDatabase, type TestDatabase } from '@dpq/testing';
import { sql } from 'kysely';
import { type Benchmark, type Figures, inRounds, printTable } from '../harness/index.ts';
import { Archive, type Suggestions } from './archive.ts';
import { type Letter, Office } from './office.ts';

const EXAMPLES_EACH = 5;
/** The classifier's constants were compared on other seeds. */
const SEEDS = [7_001_003, 7_002_019, 7_003_033];

type Outcome = Suggestions & { letter: Letter };

const share = (outcomes: Outcome[], holds: (outcome: Outcome) => unknown): number =>
  outcomes.filter(holds).length / outcomes.length;

/** A letter that gets no suggestion counts as wrong. */
async function measureAccuracy(database: TestDatabase, seeds: number[]): Promise<Figures> {
  const outcomes: Outcome[] = [];
  for (const seed of seeds) {
    const office = new Office(seed);
    const archive = await Archive.of(database, office.post(EXAMPLES_EACH));
    await archive.train();
    const letters = [...office.post(10), ...office.strays(40)];
    const suggestions = await archive.suggestFor(letters);
    outcomes.push(...letters.map((letter, index) => ({ letter, ...suggestions[index]! })));
  }
  const isRight = ({ letter, folders }: Outcome): boolean => folders[0]?.value === letter.folder;
  const isSure = ({ folders }: Outcome): boolean => folders[0]?.sure === true;
  const known = outcomes.filter(({ letter }) => letter.folder !== null);
  const strays = outcomes.filter(({ letter }) => letter.folder === null);
  const tagged = outcomes.filter(({ letter }) => letter.tags.length > 0);
  const untagged = outcomes.filter(({ letter }) => letter.tags.length === 0);
  return {
    firstRight: share(known, isRight),
    sure: share(known, isSure),
    sureRight: share(known.filter(isSure), isRight),
    straysSuggested: share(strays, ({ folders }) => folders.length > 0),
    straysSure: share(strays, isSure),
    tagsFound: share(tagged, ({ tags }) => tags.length > 0),
    tagsWrong: share(untagged, ({ tags }) => tags.length > 0),
  };
}

async function measureGrowth(database: TestDatabase, rounds: number): Promise<Figures> {
  async function contender(each: number): Promise<() => Promise<number>> {
    const archive = await Archive.of(database, new Office(SEEDS[0]!).post(each));
    await sql`analyze`.execute(database.owner.db);
    // The first run also compiles the code.
    await archive.train();
    return async () => {
      const start = performance.now();
      await archive.train();
      return performance.now() - start;
    };
  }
  const { small, large } = await inRounds(rounds, {
    small: await contender(EXAMPLES_EACH),
    large: await contender(10 * EXAMPLES_EACH),
  });
  printTable(
    ['examples a folder', 'ms of training'],
    [
      [EXAMPLES_EACH, small],
      [10 * EXAMPLES_EACH, large],
    ],
  );
  return { trainingGrowth: large / small };
}

/** How well folders and tags are learned in a generated office, and how the training grows with its documents. */
const benchmark: Benchmark = async ({ quick, rounds, wants }) => {
  const database = await createDatabase();
  return {
    ...(wants('firstRight') && (await measureAccuracy(database, quick ? SEEDS.slice(0, 1) : SEEDS))),
    ...(wants('trainingGrowth') && (await measureGrowth(database, rounds))),
  };
};

export default benchmark;
