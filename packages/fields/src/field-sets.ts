import type { FieldDefinition, FieldType } from '@dpq/invoices';

/** Fields to start from for a built-in type of document. A tenant copies them, and then changes them as it likes. */
export interface FieldSet {
  docType: string;
  fields: FieldDefinition[];
}

function field(
  key: string,
  name: string,
  type: FieldType,
  labels: string[],
  options: string[] = [],
): FieldDefinition {
  return { key, name, type, labels, options, required: false };
}

const NOTICE_PERIOD = field('noticePeriod', 'Notice period', 'text', ['Kündigungsfrist']);

export const FIELD_SETS: FieldSet[] = [
  {
    docType: 'lease',
    fields: [
      field('landlord', 'Landlord', 'text', ['Vermieter', 'Vermieterin', 'Lessor']),
      field('tenant', 'Tenant', 'text', ['Mieter', 'Mieterin', 'Lessee']),
      field('property', 'Property', 'text', ['Mietobjekt', 'Mietsache', 'Premises']),
      field('start', 'Lease start', 'date', [
        'Mietbeginn',
        'beginnt am',
        'Start date',
        'Commencement date',
        'begins on',
      ]),
      field('end', 'Lease end', 'date', [
        'Mietende',
        'endet am',
        'befristet bis',
        'End date',
        'Expiry date',
        'ends on',
      ]),
      field('rent', 'Rent', 'money', [
        'Kaltmiete',
        'Grundmiete',
        'Nettokaltmiete',
        'Monthly rent',
        'Base rent',
      ]),
      field('serviceCharges', 'Service charges', 'money', [
        'Nebenkosten',
        'Betriebskosten',
        'Betriebskostenvorauszahlung',
      ]),
      field('deposit', 'Deposit', 'money', ['Kaution', 'Mietsicherheit', 'Security deposit']),
      NOTICE_PERIOD,
    ],
  },
  {
    docType: 'contract',
    fields: [
      field('counterparty', 'Counterparty', 'text', [
        'Vertragspartner',
        'Auftragnehmer',
        'Contractor',
        'Supplier',
      ]),
      field('contractNumber', 'Contract number', 'text', [
        'Vertragsnummer',
        'Vertrags-Nr',
        'Contract no',
        'Agreement no',
      ]),
      field('start', 'Contract start', 'date', [
        'Vertragsbeginn',
        'beginnt am',
        'Effective date',
        'Start date',
      ]),
      field('end', 'Contract end', 'date', [
        'Vertragsende',
        'endet am',
        'Laufzeit bis',
        'End date',
        'Expiry date',
        'ends on',
      ]),
      field('fee', 'Fee', 'money', ['Vergütung', 'Entgelt', 'Honorar', 'Contract value']),
      NOTICE_PERIOD,
      field('renews', 'Renews automatically', 'boolean', ['Automatische Verlängerung', 'Automatic renewal']),
    ],
  },
  {
    docType: 'insurance',
    fields: [
      field('insurer', 'Insurer', 'text', ['Versicherer']),
      field('policyholder', 'Policyholder', 'text', [
        'Versicherungsnehmer',
        'Versicherungsnehmerin',
        'Named insured',
      ]),
      field('policyNumber', 'Policy number', 'text', [
        'Versicherungsschein-Nr',
        'Versicherungsscheinnummer',
        'Versicherungsnummer',
        'Policy no',
      ]),
      field('start', 'Cover start', 'date', ['Versicherungsbeginn', 'Effective date', 'Start date']),
      field('end', 'Cover end', 'date', [
        'Versicherungsablauf',
        'Versicherungsende',
        'Ablauf',
        'Expiry date',
        'End date',
      ]),
      field('premium', 'Premium', 'money', ['Jahresbeitrag', 'Beitrag', 'Prämie', 'Annual premium']),
      field('sumInsured', 'Sum insured', 'money', [
        'Versicherungssumme',
        'Deckungssumme',
        'Limit of liability',
      ]),
      field('deductible', 'Deductible', 'money', ['Selbstbeteiligung', 'Selbstbehalt', 'Excess']),
    ],
  },
  {
    docType: 'payslip',
    fields: [
      field('employer', 'Employer', 'text', ['Arbeitgeber']),
      field('employee', 'Employee', 'text', ['Arbeitnehmer', 'Mitarbeiter', 'Employee name']),
      field('employeeNumber', 'Employee number', 'text', [
        'Personalnummer',
        'Personal-Nr',
        'Employee no',
        'Payroll number',
      ]),
      field('payPeriod', 'Pay period', 'text', ['Abrechnungsmonat', 'Abrechnungszeitraum']),
      field('grossPay', 'Gross pay', 'money', [
        'Gesamtbrutto',
        'Gesamt-Brutto',
        'Bruttogehalt',
        'Bruttolohn',
        'Total earnings',
      ]),
      field('incomeTax', 'Income tax', 'money', ['Lohnsteuer', 'PAYE']),
      field('netPay', 'Net pay', 'money', [
        'Auszahlungsbetrag',
        'Nettoverdienst',
        'Netto-Verdienst',
        'Take-home pay',
      ]),
    ],
  },
  {
    docType: 'resume',
    fields: [
      field('candidate', 'Candidate', 'text', ['Name', 'Full name']),
      field('email', 'Email', 'text', ['E-Mail']),
      field('phone', 'Phone', 'text', ['Telefon', 'Tel', 'Mobil', 'Mobile']),
      field('position', 'Position', 'text', ['Bewerbung als', 'Angestrebte Position', 'Applying for']),
      field('availableFrom', 'Available from', 'date', ['Verfügbar ab', 'Eintrittstermin']),
      field('stage', 'Stage', 'choice', [], ['Received', 'Interviewed', 'Offer made', 'Hired', 'Declined']),
    ],
  },
];
