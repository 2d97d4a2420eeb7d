import {
  type Outcome,
  runTrial,
  shareRight,
  type Trial,
} from '../../packages/field-readers/test/generated/measure.ts';
import { TUNING_WORDINGS } from '../../packages/field-readers/test/generated/tuning-wordings.ts';
import { UNSEEN_WORDINGS } from '../../packages/field-readers/test/generated/unseen-wordings.ts';
import { type Benchmark, type Figures, printTable } from './harness/index.ts';

const SURE = 0.7;

const percent = (outcomes: Outcome[]): number => 100 * shareRight(outcomes);

/** How many values of generated leases and policies are right, after people have confirmed a few of each wording. */
const benchmark: Benchmark = async ({ quick, wants }) => {
  // The tuning used other seeds.
  const seeds = quick ? [101] : [101, 102, 103, 104, 105];
  const unseen = { taught: UNSEEN_WORDINGS, read: UNSEEN_WORDINGS, examplesEach: 2 };
  const trials: Record<string, Omit<Trial, 'seed' | 'documentsEach'>> = {
    tuning: { taught: TUNING_WORDINGS, read: TUNING_WORDINGS, examplesEach: 2 },
    unseen,
    unseenScanned: { ...unseen, isScan: true },
    unseenOneExample: { ...unseen, examplesEach: 1 },
    withoutOwnExample: { ...unseen, taught: TUNING_WORDINGS },
  };
  const figures: Figures = {};
  const rows = [];
  for (const [name, trial] of Object.entries(trials).filter(([each]) => wants(each))) {
    const outcomes = seeds.flatMap((seed) => runTrial({ ...trial, seed, documentsEach: quick ? 1 : 5 }));
    const given = outcomes.filter(({ value }) => value !== null);
    const sure = given.filter(({ confidence }) => confidence >= SURE);
    const stated = outcomes.filter(({ expected }) => expected !== null);
    figures[name] = percent(outcomes);
    rows.push([
      name,
      stated.length,
      figures[name],
      given.length,
      percent(given),
      sure.length,
      sure.length > 0 ? percent(sure) : '',
    ]);
    if (name !== 'tuning' && name !== 'unseen') continue;
    const byWording = [...Map.groupBy(outcomes, ({ wording }) => wording)];
    printTable(
      [name, '% right'],
      byWording.map(([wording, each]) => [wording, percent(each)]),
    );
  }
  printTable(['trial', 'values', '% right', 'given', '% right', `from ${SURE}`, '% right'], rows);
  return figures;
};

export default benchmark;
