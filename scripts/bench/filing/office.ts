import { seededRandom } from '../search/vocabulary.ts';
import {
  ADVERTISING,
  EVERYDAY,
  OVERDUE,
  OWN_ADDRESS,
  PROJECT_WORK,
  type Subject,
  SUPPLIERS,
  TOPICS,
  TRADES,
} from './wording.ts';

export interface Letter {
  fileName: string;
  text: string;
  /** Where the office files it. Null if it has no folder for it. */
  folder: string | null;
  tags: string[];
}

/** Two pairs of them differ only in their number. */
const BUILDINGS = [
  'Goethestraße 5',
  'Goethestraße 12',
  'Lindenweg 8',
  'Lindenweg 21',
  'Am Hafen 2',
  'Kirchgasse 14',
];
const UNKNOWN_BUILDINGS = ['Goethestraße 31', 'Ulmenallee 4'];
const PROJECTS = ['Sonnenhof', 'Alte Mälzerei', 'Quartier Nord', 'Parkblick'];
/** The share of letters and digits that a poor scan gets wrong. */
const MISREAD = 0.01;

/** An office of 20 folders: 6 buildings, 4 projects, 6 topics and 4 suppliers. All post is scanned, so no name helps. */
export class Office {
  readonly #random: () => number;
  readonly #writers: Map<string, () => string>;

  constructor(seed: number) {
    this.#random = seededRandom(seed);
    const bySubject = Object.entries({ ...TOPICS, ...SUPPLIERS });
    this.#writers = new Map<string, () => string>([
      ...BUILDINGS.map((name) => [`Objekte/${name}`, () => this.#aboutBuilding(name)] as const),
      ...PROJECTS.map((name) => [`Projekte/${name}`, () => this.#aboutProject(name)] as const),
      ...bySubject.map(([name, subject]) => [name, () => this.#body(subject)] as const),
    ]);
  }

  /** So many letters for each folder. */
  post(each: number): Letter[] {
    return Array.from({ length: each }).flatMap(() =>
      [...this.#writers].map(([folder, write]) => this.#scanned(write(), folder)),
    );
  }

  /** Advertising, and letters about buildings that have no folder. */
  strays(count: number): Letter[] {
    return Array.from({ length: count }, (_, index) =>
      this.#scanned(
        index % 2 ? this.#body(ADVERTISING) : this.#aboutBuilding(this.#pick(UNKNOWN_BUILDINGS)),
        null,
      ),
    );
  }

  #number = (below: number): number => Math.floor(this.#random() * below);

  #pick = <Item>(items: readonly Item[]): Item => items[this.#number(items.length)]!;

  #some = (items: string[], count: number): string[] => [
    ...new Set(Array.from({ length: count }, () => this.#pick(items))),
  ];

  #aboutBuilding(address: string): string {
    const spelt = this.#random() < 0.15 ? address.replace('straße', 'str.') : address;
    const lead = this.#pick(['Objekt:', 'Liegenschaft', 'Einsatzort', 'Betrifft das Haus', 'WEG']);
    return this.#body(this.#pick(TRADES), `${lead} ${spelt}`);
  }

  #aboutProject(name: string): string {
    return this.#body(PROJECT_WORK, `${this.#pick(['Projekt', 'Bauvorhaben', 'Umbau', 'Betreff:'])} ${name}`);
  }

  #body({ senders, sentences }: Subject, reference = ''): string {
    const sender = this.#pick(senders);
    // A sender's letterhead is the same on all its letters, and says nothing about their folder.
    const own = seededRandom([...sender].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1e9, 0));
    const digits = (count: number): string =>
      Array.from({ length: count }, () => Math.floor(own() * 10)).join('');
    return [
      `${sender}\nGewerbestraße ${digits(2)}, 79${digits(3)} Freiburg, Telefon 0761 ${digits(6)}`,
      OWN_ADDRESS,
      `Freiburg, ${1 + this.#number(28)}.${1 + this.#number(12)}.2025, Zeichen ${10_000 + this.#number(90_000)}`,
      reference,
      'Sehr geehrte Damen und Herren,',
      [...this.#some(sentences, 3), ...this.#some(EVERYDAY, 5)].join(' '),
      `Gesamtbetrag ${this.#number(2000)},${10 + this.#number(90)} EUR`,
      `Mit freundlichen Grüßen\n${sender}\nIBAN DE${digits(20)}, USt-IdNr. DE${digits(9)}, HRB ${digits(5)}`,
    ].join('\n\n');
  }

  #scanned(body: string, folder: string | null): Letter {
    const isOverdue = this.#random() < 0.12;
    const text = isOverdue ? body.replace('Gesamtbetrag', `${this.#pick(OVERDUE)}\n\nGesamtbetrag`) : body;
    return {
      fileName: `scan-${this.#number(1e6)}.txt`,
      text: text.replace(/[\p{L}\d]/gu, (right) =>
        this.#random() < MISREAD ? this.#pick([...'il1oe0cn']) : right,
      ),
      folder,
      tags: isOverdue ? ['Mahnung'] : [],
    };
  }
}
