import { queries, SELDOM } from '../api.ts';
import type { Definition } from './use-invoice.ts';

/** The own fields of one type, or of all. A key that several types use stands once, under all its names. */
export function useDefinitions(docType?: string): Definition[] {
  const types = queries.useQuery('get', '/api/v1/document-types', {}, SELDOM).data?.items ?? [];
  const fields = types.filter(({ key }) => !docType || key === docType).flatMap((type) => type.fields);
  return [...Map.groupBy(fields, ({ key, type }) => `${key} ${type}`).values()].map((same) => ({
    ...same[0]!,
    name: [...new Set(same.map(({ name }) => name))].join(' / '),
    options: [...new Set(same.flatMap(({ options }) => options))],
  }));
}

/** The API asks what `1.250` means in an own field. The app has settled that, which a further zero tells it. */
export function asSent({ type }: Definition, value: string): string {
  return type === 'money' || type === 'number' ? value.replace(/\.\d{3}$/, '$&0') : value;
}
