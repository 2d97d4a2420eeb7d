import type { Query } from '../../shared/display/states.tsx';
import { about, api, type Document, queries, type Schemas } from '../api.ts';

export const useSplit = (documentId: string): Query<Schemas['Split']> =>
  queries.useQuery('get', '/api/v1/documents/{documentId}/split', about(documentId));

export const keepWhole = ({ id }: Document): Promise<unknown> =>
  api.DELETE('/api/v1/documents/{documentId}/split', about(id));
