import type { Wording } from './wording.ts';

/** The wordings whose faults were looked at while the reader was made. */
export const TUNING_WORDINGS: Wording[] = [
  {
    name: 'German lease in clauses',
    kind: 'lease',
    language: 'de',
    text: `Wohnraummietvertrag
Zwischen {firm}, {street2}, als Vermieterin und [Herrn|Frau|] {person}, [geboren am {born}, |]als Mieter wird folgender Vertrag geschlossen.
§ 1 Mieträume
Vermietet wird die Wohnung im Haus {address}. Die Wohnfläche beträgt [ca. |]{area} m².
?Mitvermietet ist ein Stellplatz, für den monatlich {small} zu zahlen sind.
§ 2 Mietzeit
[Das Mietverhältnis beginnt am {start} und endet am {end}.|Das Mietverhältnis beginnt am {start} und endet am {end}, ohne dass es einer Kündigung bedarf.|Das Mietverhältnis beginnt am {start} und läuft auf unbestimmte Zeit.] Es kann mit einer Frist von {notice} Monaten gekündigt werden.
?Die Schlüssel werden am {other} übergeben.
§ 3 Miete
Die Miete beträgt monatlich {rent}. Daneben ist eine Vorauszahlung auf die Betriebskosten von monatlich {extra} zu leisten, zusammen also {gross}.
?Ab dem {later} erhöht sich die Miete auf monatlich {raised}.
§ 4 Sicherheit
Der Mieter leistet [bei Vertragsschluss |]eine Sicherheit in Höhe von {deposit}.
Die Haltung von Hunden und Katzen ist {pets}.
{town}, den {signed}`,
  },
  {
    name: 'German lease as a form',
    kind: 'lease',
    language: 'de',
    text: `Mietvertrag, Deckblatt
Vermieter:\t{firm}
Mieter:\t{person}
?Geburtsdatum:\t{born}
Objekt:\t{address}
Größe:\t{area} qm
Laufzeit:\t{start} bis {end}
Kündigung:\t{notice} Monate
Grundmiete\t{rent}
?Garage\t{small}
Nebenkosten\t{extra}
Gesamt\t{gross}
Kaution\t{deposit}
Tierhaltung:\t{pets}
Erstellt am {signed}`,
  },
  {
    name: 'British tenancy',
    kind: 'lease',
    language: 'en-GB',
    text: `Assured Shorthold Tenancy
This agreement is made on {signed} between {firm} (the "Landlord") and {person} (the "Tenant").
1. The Landlord lets to the Tenant the dwelling at {address} for a term [beginning|commencing] on {start} and ending on {end}.
2. The Tenant shall pay {rent} per calendar month in advance, the first payment being due on {start}.
?A charge of {small} is made for each replacement key.
3. On signing, the Tenant shall pay {deposit}, to be held as a deposit in an approved scheme.
?The inventory was taken on {other}.
4. Either party may end the tenancy by giving {notice} months' notice in writing.
5. Pets are {pets} at the dwelling.`,
  },
  {
    name: 'American lease in two columns',
    kind: 'lease',
    language: 'en-US',
    hasColumns: true,
    text: `Residential Lease
{firm}, as Lessor, hereby leases to {person}, as Lessee, the premises known as {address}, containing about {area} square feet, on the terms that follow.
TERM. The term of this lease starts on {start} and [expires|shall expire] at noon on {end}, unless it is renewed in writing by both parties.
RENT. Lessee agrees to pay the sum of {rent} on the first day of each month. A late fee of {small} applies after the fifth day.
?UTILITIES. Lessee shall also pay a flat sum of {extra} each month for water and trash.
SECURITY. Lessee has deposited the sum of {deposit} with Lessor as security for the performance of this lease.
Signed by both parties on {signed}.`,
  },
  {
    name: 'German policy as a table',
    kind: 'policy',
    language: 'de',
    text: `{firm}
Versicherungsschein
Schein-Nr.\tBeginn\tAblauf\tZahlweise
{number}\t{start}\t{end}\t{interval}
Versicherungsnehmer
{person}
{street2}
?Dieser Schein ersetzt den Schein {oldNumber} vom {other}.
Deckungssumme\t{cover}
Selbstbehalt je Schaden\t{deductible}
Nettobeitrag\t{net}
Versicherungsteuer\t{small}
Beitrag\t{premium}
Ausgefertigt am {signed}`,
  },
  {
    name: 'German policy as a letter',
    kind: 'policy',
    language: 'de',
    text: `{firm}
{town}, {signed}
Ihre Hausratversicherung {number}
Guten Tag {person},
vielen Dank für Ihren Antrag vom {other}. Ihr Schutz gilt ab dem {start} und [zunächst |]bis zum {end}. Wir ersetzen Schäden bis zu {cover}; von jedem Schaden tragen Sie {deductible} selbst.
?Fahrräder sind bis zu {net} mitversichert.
Den Beitrag von {premium} buchen wir {interval} ab, erstmals am {start}. Darin sind {small} Steuer enthalten.
Mit freundlichen Grüßen`,
  },
  {
    name: 'British policy schedule',
    kind: 'policy',
    language: 'en-GB',
    text: `Policy Schedule
Underwritten by {firm}
Policy ref: {number}\tIssued: {signed}
Insured: {person}\tPayable: {interval}
Period of insurance: from {start} to {end}
?Previous ref: {oldNumber}
Section\tLimit\tExcess
Buildings\t{cover}\t{deductible}
?Garden\t{net}\t{small}
Your premium is {premium}, which includes tax of {small}.`,
  },
  {
    name: 'American declarations',
    kind: 'policy',
    language: 'en-US',
    text: `{firm}
Declarations
Named insured\tPolicy number
{person}\t{number}
Effective date\tExpiration date
{start}\t{end}
In return for a total premium of {premium}, billed {interval}, we will pay up to {cover} for each occurrence[, subject to a deductible of {deductible}|, subject to a deductible of {deductible}|].
?An installment fee of {small} is added to each bill.
Countersigned {signed}`,
  },
];
