import { policyOf, type Tables } from '@dpq/db';
import { type Document, may, type Viewer } from '@dpq/documents';
import type { Selectable } from 'kysely';
import type { Subject } from './subjects.ts';

/** A row of `grants`. Each has at most one parent, which is older, so grants form trees and never a cycle. */
export type Grant = Selectable<Tables['grants']>;

export const GRANT_EVENTS = {
  owner: 'ACCESS_GRANTED',
  delegated: 'ACCESS_DELEGATED',
  derived: 'ACCESS_DERIVED',
} as const;

/** Whoever manages access revokes any grant, and a member those that they made by sharing on. */
export function mayRevoke(
  viewer: Viewer,
  document: Document,
  grant: Pick<Grant, 'type' | 'grantedBy'>,
): boolean {
  if (may(viewer, 'manageAccess', document)) return true;
  return viewer.role === 'member' && grant.type !== 'owner' && grant.grantedBy === viewer.id;
}

/** Why a document cannot be shared with somebody, if it cannot. */
export function whyNotShareable(viewer: Viewer, subject: Subject): string | undefined {
  if (subject.id === viewer.id) return 'you have access already.';
  if (!policyOf(viewer).readsByRole && subject.role === 'admin') {
    return 'admins of a custodial tenant have no access to documents.';
  }
  return undefined;
}
