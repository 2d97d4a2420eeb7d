import { addDays } from '../../src/values/dates.ts';
import { LEFT } from './letterhead.ts';
import { Paper } from './paper.ts';
import { person, type Scene, word } from './scene.ts';

/** A contract, a report or a note: a heading and running text, with no sender and not always a date. */
export function writeProse(scene: Scene): Paper {
  const { random } = scene;
  const paper = new Paper(120);
  const heading = (): string =>
    random.pick([
      scene.say('heading'),
      scene.say('heading'),
      scene.say('items', {}, word(random)),
      person(random),
      word(random),
    ]);
  const isDated = scene.has('dated', 0.5);
  const isDatedOnTop = isDated && scene.has('datedOnTop', 0.5);
  paper.line += random.between(0, 6);
  paper.write(heading(), LEFT, { size: random.between(1, 2) });
  if (isDatedOnTop)
    paper.write(
      `${scene.has('dateLabel', 0.5) ? `${scene.say('date').split(' ').at(-1)}: ` : ''}${scene.day(scene.date)}`,
      LEFT,
    );
  for (let section = 1; section <= random.whole(1, 6); section += 1) {
    if (scene.has('sections', 0.6))
      paper.write(
        `${scene.habit('numbering').pick(['', `${section}. `, `§ ${section} `])}${heading()}`,
        LEFT,
      );
    for (const use of 'abc') {
      const aside = random.pick([
        '',
        '',
        '',
        scene.buyer.name,
        scene.day(addDays(scene.date, random.whole(-400, 400))),
      ]);
      paper.write(
        `${scene.say('prose', {}, use + section)} ${word(random).toLowerCase()} ${aside} ${word(random).toLowerCase()}`,
        LEFT,
      );
    }
    paper.line += 1;
  }
  if (isDated && !isDatedOnTop) paper.write(`${word(random)}, ${scene.day(scene.date)}`, LEFT);
  if (isDated) scene.truth.date = scene.date;
  return paper;
}
