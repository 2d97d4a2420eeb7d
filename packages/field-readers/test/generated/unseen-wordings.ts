import type { Wording } from './wording.ts';

/** These were written before the reader was tuned, and are only measured. Do not mend the reader by their faults. */
export const UNSEEN_WORDINGS: Wording[] = [
  {
    name: 'German commercial lease',
    kind: 'lease',
    language: 'de',
    hasColumns: true,
    text: `Mietvertrag über Gewerberäume
{firm} - nachstehend Vermieter genannt - überlässt {person} - nachstehend Mieter genannt - die im Anwesen {address} gelegenen Räume mit einer Nutzfläche von rund {area} Quadratmetern.
Der Vertrag wird für die Zeit vom {start} bis [einschließlich |]{end} fest geschlossen. Er verlängert sich, wenn er nicht {notice} Monate vor Ablauf gekündigt wird.
?Bis zum {other} stellt der Vermieter die Räume auf seine Kosten fertig.
Als Mietzins sind {rent} im Monat vereinbart, hinzu kommen {extra} für Heizung und Wasser. [Für jede Mahnung werden {small} berechnet.|]
Zur Sicherung aller Ansprüche hinterlegt der Mieter {deposit} auf einem Konto des Vermieters.
Unterzeichnet in {town} am {signed}.`,
  },
  {
    name: 'German sublease',
    kind: 'lease',
    language: 'de',
    text: `Untermietvertrag
Hauptmieter
{firm}
Untermieter
{person}
Anschrift der Wohnung: {address}
Einzug\tAuszug\tFläche
{start}\t{end}\t{area} m²
(1) Der Untermieter zahlt {rent} [kalt|ohne Nebenkosten] sowie pauschal {extra} für Nebenkosten.
?(1a) Für die Möbel zahlt er weitere {small}.
(2) [Eine Kaution von {deposit} ist bis zum {other} zu überweisen.|Eine Kaution von {deposit} wurde bar übergeben.|Eine Kaution wird nicht verlangt.]
(3) Haustiere sind {pets}. Beide Seiten können mit {notice} Monaten Frist kündigen.
{signed}`,
  },
  {
    name: 'British heads of terms',
    kind: 'lease',
    language: 'en-GB',
    text: `Lease Particulars
Date\t{signed}
Lessor\t{firm}
Lessee\t{person}
?Guarantor\t{person2}
Demise\t{address}
Term\tFrom and including {start} to and including {end}
?Break date\t{later}
Initial rent\t{rent} a month[, exclusive of VAT|]
Service charge\t{extra} a month
Rent deposit\t{deposit}
The lessee may determine the lease on not less than {notice} months' prior notice.`,
  },
  {
    name: 'American offer letter',
    kind: 'lease',
    language: 'en-US',
    text: `{firm}
{signed}
Dear {person}:
We are pleased to confirm your lease of the apartment at {address}. You may move in on {start}[, after 2 p.m.|], and your lease runs through {end}.
?We received your application fee of {small} on {other}.
Each month you will owe {rent} in base rent plus {extra} for amenities, for a total of {gross}. [Before|By the day] you move in, please send us {deposit} as your security deposit.
Dogs and cats are {pets}.
Sincerely,
{person2}`,
  },
  {
    name: 'German liability policy',
    kind: 'policy',
    language: 'de',
    text: `Nachtrag zur Haftpflichtversicherung Nr. {number}
Die {firm} gewährt {person} Versicherungsschutz nach den vereinbarten Bedingungen.
Vertragsdauer: {start}, 12 Uhr, bis {end}, 12 Uhr
?Änderung gültig ab: {other}
Leistung\tHöchstbetrag\tEigenanteil
Personen- und Sachschäden\t{cover}\t{deductible}
?Schlüsselverlust\t{net}\t{small}
Bei {interval}er Zahlung ergibt sich einschließlich Steuer eine Prämie von {premium}.
{town}, {signed}`,
  },
  {
    name: 'German motor policy',
    kind: 'policy',
    language: 'de',
    text: `Kfz-Versicherung
Risikoträger: {firm}\tDatum: {signed}
Halter: {person}\tVertrag: {number}
?Fahrer: {person2}\tVorvertrag: {oldNumber}
Versichert ab {start}\tHauptfälligkeit {end}
Pauschal bis {cover} je Ereignis[, Teilkasko mit {deductible} SB|, Vollkasko mit {deductible} SB|]
Haftpflicht\t{net}
?Schutzbrief\t{small}
Zu zahlen ({interval})\t{premium}`,
  },
  {
    name: 'British renewal letter',
    kind: 'policy',
    language: 'en-GB',
    text: `Your renewal
{person}
{street2}
{signed}
Thank you for staying with {firm}. Your cover under policy {number} renews on {start} and lasts until [midnight on |]{end}.
?Last year you paid {net}.
This year the price is {premium}, collected {interval} by Direct Debit. Your contents are covered for up to {cover}, and you pay the first {deductible} of any claim.
?If you cancel after {other}, we keep a fee of {small}.`,
  },
  {
    name: 'American certificate',
    kind: 'policy',
    language: 'en-US',
    text: `Certificate of Insurance
This certifies that {firm} has issued Policy No. {number} to {person} for the period beginning {start} and ending {end}[ at 12:01 a.m. standard time|].
?It replaces Policy No. {oldNumber}, which ended {other}.
Limit of liability\tRetention\tPremium\tBilling
{cover}\t{deductible}\t{premium}\t{interval}
Authorized representative: {person2}
Date: {signed}`,
  },
];
