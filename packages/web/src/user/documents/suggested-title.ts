import { formatDate } from '../../shared/display/format.ts';
import type { Document } from '../api.ts';

/** The API ends it with the date in ISO's form. A person gets it in their own. */
export function suggestedTitleOf({
  suggestedTitle,
  documentDate,
}: Pick<Document, 'suggestedTitle' | 'documentDate'>): string | null {
  if (!documentDate || !suggestedTitle?.endsWith(documentDate)) return suggestedTitle;
  return suggestedTitle.slice(0, -documentDate.length) + formatDate(documentDate);
}
