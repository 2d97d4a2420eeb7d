/** The made-up firms and sentences of the generated office. Subjects share sentences, as real post does. */

export const OWN_ADDRESS = 'Brandt & Keller Verwaltung GmbH\nMarktplatz 3\n79098 Freiburg';

export const EVERYDAY = [
  'Bei Rückfragen stehen wir Ihnen gerne zur Verfügung.',
  'Vielen Dank für Ihr Vertrauen und die gute Zusammenarbeit.',
  'Bitte geben Sie bei jedem Schriftwechsel unser Zeichen an.',
  'Wir beziehen uns auf unser Telefonat der vergangenen Woche.',
  'Anbei erhalten Sie die gewünschten Unterlagen für Ihre Akten.',
  'Es gelten unsere allgemeinen Geschäftsbedingungen.',
  'Bitte überweisen Sie den Betrag innerhalb von 14 Tagen.',
  'Dieses Schreiben wurde maschinell erstellt und ist ohne Unterschrift gültig.',
  'Hinweise zum Datenschutz finden Sie auf unserer Internetseite.',
  'Zwischen den Feiertagen bleibt unser Büro geschlossen.',
  'Wir bitten um eine kurze Bestätigung bis zum Monatsende.',
  'Der Betrag wird von Ihrem Konto abgebucht.',
  'Bitte teilen Sie uns Änderungen Ihrer Anschrift rechtzeitig mit.',
  'Der Vertrag verlängert sich um ein Jahr, wenn er nicht gekündigt wird.',
];

/** What a tag stands for. It turns up in any folder. */
export const OVERDUE = [
  'Leider konnten wir bis heute keinen Zahlungseingang feststellen. Dies ist eine Mahnung.',
  'Mahnung: Der Betrag ist überfällig, wir berechnen eine Mahngebühr.',
  'Trotz unserer Mahnung ist der Betrag noch offen und überfällig.',
];

export interface Subject {
  senders: string[];
  sentences: string[];
}

/** They work on every building, so only the address tells the folders apart. */
export const TRADES: Subject[] = [
  {
    senders: ['Aufzugtechnik Sommer GmbH', 'Liftservice Baden KG'],
    sentences: [
      'Die Wartung der Aufzugsanlage wurde durchgeführt.',
      'Tragseile und Türantrieb wurden geprüft.',
      'Das Notrufsystem im Fahrkorb ist erneuert.',
    ],
  },
  {
    senders: ['Heizung Sanitär Vogt', 'Haustechnik Albrecht GmbH'],
    sentences: [
      'Der Brenner wurde gereinigt und neu eingestellt.',
      'Wir haben die Umwälzpumpe im Keller getauscht.',
      'Der Wasserschaden im Bad ist behoben.',
    ],
  },
  {
    senders: ['Glanz Gebäudereinigung', 'Hausmeisterdienst Yilmaz'],
    sentences: [
      'Die Reinigung des Treppenhauses erfolgt wöchentlich.',
      'Der Winterdienst wird nach Einsätzen berechnet.',
      'Hecke und Rasen im Hof wurden geschnitten.',
    ],
  },
  {
    senders: ['Elektro Fuchs', 'Dachbau Winter GmbH'],
    sentences: [
      'Die Beleuchtung im Hof wurde instand gesetzt.',
      'Nach dem Sturm haben wir den Schaden aufgenommen.',
      'Material und Arbeitszeit stehen im Rapport.',
    ],
  },
];

export const PROJECT_WORK: Subject = {
  senders: ['Architekten Lorenz', 'Ingenieurbüro Haas', 'Baurechtsamt Freiburg', 'Vermessung Kern'],
  sentences: [
    'Der Bauantrag wurde um die Statik ergänzt.',
    'Die Kostenschätzung liegt über dem Budget.',
    'Das Protokoll der Baubesprechung liegt bei.',
    'Die Ausschreibung der Gewerke beginnt im Frühjahr.',
    'Der Terminplan verschiebt sich um drei Wochen.',
    'Wir berechnen das Honorar für die Entwurfsplanung.',
  ],
};

/** Folders by topic. Five examples seldom show all of a topic's senders or sentences. */
export const TOPICS: Record<string, Subject> = {
  Steuern: {
    senders: ['Finanzamt Freiburg', 'Steuerberatung Roth', 'Stadtkämmerei Freiburg'],
    sentences: [
      'Die Vorauszahlung zur Gewerbesteuer wird neu festgesetzt.',
      'Gegen diesen Bescheid ist der Einspruch zulässig.',
      'Für die Steuererklärung fehlen noch Belege.',
      'Die Voranmeldung der Umsatzsteuer wurde übermittelt.',
      'Der Jahresabschluss liegt zur Unterschrift bereit.',
      'Bitte nennen Sie stets Ihre Steuernummer.',
    ],
  },
  Versicherungen: {
    senders: ['Rheintal Versicherung AG', 'Maklerbüro Seidel', 'Concordis Allgemeine'],
    sentences: [
      'Der Beitrag zur Haftpflicht wird angepasst.',
      'Sie erhalten den Nachtrag zum Versicherungsschein.',
      'Den gemeldeten Schaden haben wir reguliert.',
      'Die Selbstbeteiligung bleibt unverändert.',
      'Die Deckungssumme sollte erhöht werden.',
      'Der Versicherungsschutz beginnt mit der Zahlung.',
    ],
  },
  Fuhrpark: {
    senders: ['Autohaus Berger', 'Reifen Maier', 'Mobilo Leasing GmbH', 'Prüfstelle Süd'],
    sentences: [
      'Am Fahrzeug wurde die Inspektion durchgeführt.',
      'Die Winterreifen sind montiert und eingelagert.',
      'Die Leasingrate richtet sich nach dem Kilometerstand.',
      'Die Hauptuntersuchung ergab geringe Mängel.',
      'Bremsbeläge und Motoröl wurden gewechselt.',
      'Bitte bringen Sie den Fahrzeugschein mit.',
    ],
  },
  Personal: {
    senders: ['Gesundheitskasse Südwest', 'Lohnbüro Engel', 'Berufsgenossenschaft', 'Agentur für Arbeit'],
    sentences: [
      'Der Beitrag zur Sozialversicherung wird angepasst.',
      'Die Meldung für Ihre Mitarbeiterin ist eingegangen.',
      'Die Lohnabrechnung enthält das Urlaubsgeld.',
      'Wir erstatten die Entgeltfortzahlung bei Krankheit.',
      'Als Arbeitgeber müssen Sie die Arbeitszeit nachweisen.',
      'Die Probezeit endet nach sechs Monaten.',
    ],
  },
  Reisen: {
    senders: ['Hotel Adler', 'Fernbahn Vertrieb', 'Reisebüro Horizont', 'Pension Seeblick'],
    sentences: [
      'Ihre Buchung umfasst zwei Übernachtungen mit Frühstück.',
      'Die Fahrkarte gilt für Hinfahrt und Rückfahrt.',
      'Eine Stornierung ist bis zur Anreise kostenlos.',
      'Die Reservierung ist im Preis enthalten.',
      'Wir wünschen Ihnen eine gute Reise.',
      'Die Kurtaxe wird bei der Abreise fällig.',
    ],
  },
  Recht: {
    senders: ['Kanzlei Dr. Wendt', 'Amtsgericht Freiburg', 'Notariat Busch'],
    sentences: [
      'Die Gegenseite hat auf die Klage erwidert.',
      'Der Termin zur mündlichen Verhandlung wird verlegt.',
      'Die Urkunde wurde zum Handelsregister eingereicht.',
      'Wir empfehlen, den Vergleich anzunehmen.',
      'Die Frist für den Einspruch läuft in zwei Wochen ab.',
      'Die Gebühren richten sich nach dem Streitwert.',
    ],
  },
};

/** Folders of one sender each. */
export const SUPPLIERS: Record<string, Subject> = {
  Bank: {
    senders: ['Dreisam Bank eG'],
    sentences: ['Ihr Kontoauszug liegt bei.', 'Der Zinssatz wird angepasst.', 'Ihre neue Karte folgt.'],
  },
  Telefon: {
    senders: ['Netzwelle Telekommunikation'],
    sentences: ['Ihr Tarif ändert sich.', 'Die Störung ist behoben.', 'Wir berechnen den Anschluss.'],
  },
  Bürobedarf: {
    senders: ['Papier Lindner'],
    sentences: ['Wir liefern Toner und Ordner.', 'Ein Artikel folgt später.', 'Die Ware ist unterwegs.'],
  },
  Software: {
    senders: ['Domus Software AG'],
    sentences: ['Ihre Lizenz wird verlängert.', 'Ein Update steht bereit.', 'Wir berechnen die Schulung.'],
  },
};

/** Post for which the office has no folder. */
export const ADVERTISING: Subject = {
  senders: ['Weinhaus Krone', 'Messe Oberrhein', 'Sportverein Wiehre'],
  sentences: [
    'Wir laden Sie herzlich zu unserem Sommerfest ein.',
    'Sichern Sie sich jetzt unseren Rabatt.',
    'Über eine Spende würden wir uns freuen.',
    'Der neue Katalog liegt bei.',
  ],
};
