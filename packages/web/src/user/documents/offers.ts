import type { Document } from '../api.ts';

export type Offer = Document['actions'][number];

/** The server says which actions the document's state and the user's rights allow. */
export const offers = ({ actions }: Document, action: Offer): boolean => actions.includes(action);
