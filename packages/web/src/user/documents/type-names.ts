import { t } from '@lingui/core/macro';
import type { Schemas } from '../api.ts';

const BUILT_IN_NAMES: Record<string, string> = {
  invoice: t`Invoice`,
  credit_note: t`Credit note`,
  receipt: t`Receipt`,
  payment_reminder: t`Payment reminder`,
  quote: t`Quote`,
  order_confirmation: t`Order confirmation`,
  delivery_note: t`Delivery note`,
  contract: t`Contract`,
  lease: t({ message: 'Lease', context: 'document type' }),
  letter: t`Letter`,
  bank_statement: t`Bank statement`,
  payslip: t`Payslip`,
  insurance: t`Insurance`,
  medical: t`Medical`,
  resume: t`Résumé`,
  report: t`Report`,
  other: t({ message: 'Other', context: 'document type' }),
};

const BUILT_IN_FOLDERS: Record<string, string> = {
  invoice: t({ message: 'Invoices', context: 'folder' }),
  credit_note: t({ message: 'Credit notes', context: 'folder' }),
  receipt: t({ message: 'Receipts', context: 'folder' }),
  payment_reminder: t({ message: 'Payment reminders', context: 'folder' }),
  quote: t({ message: 'Quotes', context: 'folder' }),
  order_confirmation: t({ message: 'Orders', context: 'folder' }),
  delivery_note: t({ message: 'Delivery notes', context: 'folder' }),
  contract: t({ message: 'Contracts', context: 'folder' }),
  lease: t({ message: 'Leases', context: 'folder' }),
  letter: t({ message: 'Letters', context: 'folder' }),
  bank_statement: t({ message: 'Bank statements', context: 'folder' }),
  payslip: t({ message: 'Payslips', context: 'folder' }),
  insurance: t({ message: 'Insurance', context: 'folder' }),
  medical: t({ message: 'Medical', context: 'folder' }),
  resume: t({ message: 'Résumés', context: 'folder' }),
  report: t({ message: 'Reports', context: 'folder' }),
  other: t({ message: 'Other', context: 'folder' }),
};

/** A built-in type is named in the reader's language, unless the tenant has renamed it. */
export function typeNameOf({ key, name, hasBuiltInName }: Schemas['DocumentType']): string {
  return (hasBuiltInName && BUILT_IN_NAMES[key]) || name;
}

/** So is its folder, unless the tenant has chosen another. */
export function folderOf({ key, folder, hasBuiltInFolder }: Schemas['DocumentType']): string | null {
  return (hasBuiltInFolder && BUILT_IN_FOLDERS[key]) || folder;
}

/** The type's folder with a year below it, unless a rule names a folder. */
export function suggestedFolderOf(
  { suggestedFolder, suggestedYear, docType }: Schemas['Classification'],
  types: Schemas['DocumentType'][],
): string | null {
  if (!suggestedYear) return suggestedFolder;
  const type = types.find(({ key }) => key === docType);
  return type?.folder ? `${folderOf(type)}/${suggestedYear}` : null;
}
