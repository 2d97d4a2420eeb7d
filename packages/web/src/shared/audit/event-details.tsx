import type { AdminSchemas } from '@dpq/client';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Mono } from '../display/code.tsx';
import { Facts } from '../display/facts.tsx';
import { LOCALE } from '../display/format.ts';
import { FACT_NAMES } from './fact-names.ts';
import { showFact } from './fact-values.ts';
import { labelOf, STATUSES } from './labels.ts';

export type AuditEvent = AdminSchemas['AuditEvent'];

export function statusChange({ fromStatus, toStatus }: AuditEvent): string | null {
  const statuses = [...new Set([fromStatus, toStatus])].filter((status) => status !== null);
  return statuses.map((status) => labelOf(STATUSES, status)).join(' → ') || null;
}

/** What only one of the apps knows. */
export interface AppNames {
  /** The labels of the platform's settings, or of the tenant's own fields. */
  keyNames?: Record<string, string> | undefined;
  typeNames?: Record<string, string> | undefined;
}

export function EventDetails({
  event,
  keyNames,
  typeNames = {},
}: AppNames & { event: AuditEvent }): ReactNode {
  const { facts, oldValues, newValues, documentId, actorId, originManagerId, names = {} } = event;
  const labels = { ...FACT_NAMES, ...keyNames };
  const show = (name: string, value: unknown): string =>
    showFact(name, value, { labels, names, types: typeNames });
  const person = (id: string | null): ReactNode => id && (names[id] ?? <Mono>{id}</Mono>);
  const changes = Object.keys({ ...oldValues, ...newValues }).map((name) => [
    labelOf(labels, name),
    `${show(name, oldValues?.[name])} → ${show(name, newValues?.[name])}`,
  ]);
  const known = Object.entries(facts).filter(([, value]) => value !== null);
  return (
    <Facts
      facts={{
        [t`Time`]: new Date(event.createdAt).toLocaleString(LOCALE, {
          dateStyle: 'medium',
          timeStyle: 'long',
        }),
        [t`Actor`]: person(actorId),
        [t`Document ID`]: documentId && <Mono>{documentId}</Mono>,
        [t`Origin manager`]: person(originManagerId),
        [t`Document status`]: statusChange(event),
        ...Object.fromEntries(known.map(([name, value]) => [labelOf(labels, name), show(name, value)])),
        ...Object.fromEntries(changes),
        [t`Reason given`]: event.reason,
      }}
    />
  );
}
