// Makes up an office's post: documents of several kinds, languages and lengths, as typewritten pages.
import { placed } from '../../invoices/test/pages.ts';

export function seeded(seed) {
  let state = seed * 7919 + 13;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const int = (from, to) => from + Math.floor(next() * (to - from + 1));
  return { int, chance: (share) => next() < share, pick: (list) => list[int(0, list.length - 1)] };
}

const LANGUAGES = [
  {
    firms: ['Weber Haustechnik GmbH', 'Gartenbau Lindner KG', 'Nordlicht Energie AG', 'Druckerei Falk GmbH'],
    addresses: [
      ['Amselweg 4', '48143 Münster'],
      ['Am Hafen 17', '28195 Bremen'],
      ['Ringstraße 90', '04109 Leipzig'],
    ],
    invoice: [
      'Rechnung',
      'Rechnungsnummer:',
      'Rechnungsdatum:',
      'Nettobetrag',
      'MwSt. 20 %',
      'Gesamtbetrag',
      'Übertrag',
    ],
    page: (page, of) => `Seite ${page} von ${of}`,
    letter: ['Sehr geehrte Damen und Herren,', 'Mit freundlichen Grüßen'],
    contract: 'Wartungsvertrag',
    terms: 'Allgemeine Geschäftsbedingungen',
    words:
      'die Anlage wird nach Absprache mit unserem Büro im kommenden Monat geprüft und bei Bedarf erneuert',
  },
  {
    firms: ['Harbour Print Ltd', 'Oakfield Cleaning Ltd', 'Brightwell Software Inc', 'Marlow Couriers LLC'],
    addresses: [
      ['12 Dock Road', 'Bristol BS1 6QA'],
      ['7 Mill Lane', 'Leeds LS2 7EW'],
      ['400 Pine Street', 'Portland, OR 97204'],
    ],
    invoice: [
      'INVOICE',
      'Invoice number:',
      'Invoice date:',
      'Subtotal',
      'VAT 20%',
      'Total',
      'Carried forward',
    ],
    page: (page, of) => `Page ${page} of ${of}`,
    letter: ['Dear Ms Brandt,', 'Yours sincerely'],
    contract: 'Service Agreement',
    terms: 'Terms and Conditions',
    words:
      'the equipment will be inspected next month as agreed with our office and replaced where that is needed',
  },
  {
    firms: ['Atelier Moreau SARL', 'Transports Girard SAS', 'Papeterie Colin SARL'],
    addresses: [
      ['8 rue des Lilas', '69003 Lyon'],
      ['21 quai Vauban', '25000 Besançon'],
    ],
    invoice: ['Facture', 'Facture n°', 'Date de facture :', 'Total HT', 'TVA 20 %', 'Total TTC', 'Report'],
    page: (page, of) => `Page ${page}/${of}`,
    letter: ['Madame, Monsieur,', 'Veuillez agréer nos salutations'],
    contract: 'Contrat',
    terms: 'Conditions générales de vente',
    words:
      'le matériel sera contrôlé le mois prochain comme convenu avec notre bureau et remplacé si nécessaire',
  },
];
const RECIPIENT = ['Hausverwaltung Brandt GmbH', 'Königsallee 20', '40212 Düsseldorf'];

const row = (left, right = '') => `     ${left.padEnd(62)}${right}`;

function senderOf(random) {
  const language = random.pick(LANGUAGES);
  return {
    language,
    name: random.pick(language.firms),
    address: random.pick(language.addresses),
    prefix: random.pick(['RE-', 'A', '2025-', '']),
    counter: random.pick(['words', 'words', 'bare', 'laterPages', 'none', 'none']),
    repeatsHead: random.chance(0.5),
    hasBlock: random.chance(0.5),
  };
}

const dayOf = (random) => `${random.int(13, 28)}.0${random.int(1, 9)}.2025`;

function prose({ language }, random, count) {
  const words = language.words.split(' ');
  return Array.from({ length: count }, () =>
    row(
      Array.from({ length: 11 }, () => random.pick(words))
        .join(' ')
        .replace(/^./, (first) => first.toUpperCase()),
    ),
  );
}

function letterhead({ name, address, hasBlock }) {
  return hasBlock ? [name, ...address].map((line) => row(line)) : [row(`${name} · ${address.join(', ')}`)];
}

function numbered(sender, pages) {
  return pages.map((lines, index) => {
    const words = sender.language.page(index + 1, pages.length);
    const counter = { words, bare: `- ${index + 1} -`, laterPages: index > 0 ? words : '', none: '' }[
      sender.counter
    ];
    return [...lines, ...Array(Math.max(0, 65 - lines.length)).fill(''), row('', counter)].join('\n');
  });
}

function invoice(sender, random) {
  const [title, numberLabel, dateLabel, net, tax, total, carried] = sender.language.invoice;
  const facts = [
    `${numberLabel} ${sender.prefix}${random.int(10000, 99999)}`,
    `${dateLabel} ${dayOf(random)}`,
  ];
  const head = [
    ...letterhead(sender),
    '',
    ...RECIPIENT.map((line, index) => row(line, facts[index])),
    '',
    row(title),
    '',
  ];
  let sum = 0;
  const items = () =>
    prose(sender, random, random.int(2, 6)).map((line) => {
      const amount = 5 * random.int(2, 60);
      sum += amount;
      return row(line.trim().slice(0, 30), `${amount}.00`);
    });
  const pages = [[...head, ...items()]];
  for (let more = random.pick([0, 0, 1, 1, 2]); more > 0; more--) {
    const top = sender.repeatsHead ? head : random.pick([[row(carried, `${sum}.00`)], [row(facts[0])], []]);
    pages.push([...top, ...items()]);
  }
  pages
    .at(-1)
    .push('', row(net, `${sum}.00`), row(tax, `${sum / 5}.00`), row(total, `${sum + sum / 5}.00 EUR`));
  const terms = [row(sender.language.terms), ...letterhead(sender), '', ...prose(sender, random, 30)].join(
    '\n',
  );
  return [...numbered(sender, pages), ...(random.chance(0.2) ? [terms] : [])];
}

function letter(sender, random) {
  const [salutation, valediction] = sender.language.letter;
  const date = row('', dayOf(random));
  const pages = [
    [
      ...letterhead(sender),
      '',
      ...RECIPIENT.map((line) => row(line)),
      date,
      '',
      row(salutation),
      ...prose(sender, random, 12),
    ],
  ];
  if (random.chance(0.4))
    pages.push([...(sender.repeatsHead ? [...letterhead(sender), date] : []), ...prose(sender, random, 8)]);
  pages.at(-1).push('', row(valediction), row(sender.name));
  return numbered(sender, pages);
}

function contract(sender, random) {
  const clauses = (page) => [
    row(`§ ${page}`),
    ...prose(sender, random, 6),
    row(dayOf(random)),
    ...prose(sender, random, 20),
  ];
  const first = [
    row(sender.language.contract),
    '',
    ...letterhead(sender),
    ...RECIPIENT.map((line) => row(line)),
    '',
    ...clauses(1),
  ];
  return numbered(sender, [
    first,
    ...Array.from({ length: random.int(1, 4) }, (_, index) => clauses(index + 2)),
  ]);
}

/** Documents as lists of pages. A third of them are from the sender of the one before. */
export function documentsOf(random, count) {
  let sender = senderOf(random);
  return Array.from({ length: count }, () => {
    if (!random.chance(1 / 3)) sender = senderOf(random);
    return random.pick([invoice, invoice, invoice, letter, letter, contract])(sender, random);
  });
}

/** What a PDF of these pages gives. An empty string is a blank page. */
export function extractionOf(pages, more = {}) {
  return {
    mediaType: 'application/pdf',
    pageCount: pages.length,
    elements: placed(...pages),
    xml: [],
    unread: [],
    blankPages: pages.flatMap((page, index) => (page === '' ? [index + 1] : [])),
    ...more,
  };
}
