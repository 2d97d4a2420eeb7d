import { Fragment, type ReactNode } from 'react';
import { formatDate, humanize, plural } from '../../shared/display/format.ts';
import { queries, type Schemas, SELDOM } from '../api.ts';
import { MemberName } from '../members/member-name.tsx';

export type Reminder = Schemas['Reminder'];

const INVOICE_DATES = [
  { value: 'dueDate', label: 'Due date' },
  { value: 'date', label: 'Invoice date' },
  { value: 'serviceStart', label: 'Start of service' },
  { value: 'serviceEnd', label: 'End of service' },
];

export function useDateFields(docType: string | null): { value: string; label: string }[] {
  const { data } = queries.useQuery('get', '/api/v1/document-types', {}, SELDOM);
  const type = data?.items.find(({ key }) => key === docType);
  const own = type?.fields.filter((field) => field.type === 'date') ?? [];
  return [
    ...own.map(({ key, name }) => ({ value: key, label: name })),
    ...(type?.hasFields ? INVOICE_DATES : []),
  ];
}

export function FieldName({ field, docType }: { field: string; docType: string | null }): ReactNode {
  return useDateFields(docType).find(({ value }) => value === field)?.label ?? humanize(field);
}

export function When({ reminder, docType }: { reminder: Reminder; docType: string | null }): ReactNode {
  const { date, field, before, time } = reminder;
  if (!field || !before) return `${formatDate(date!)}, ${time}`;
  const lead = before.amount === 0 ? 'On' : `${plural(before.amount, before.unit.slice(0, -1))} before`;
  return (
    <>
      {lead} “<FieldName field={field} docType={docType} />”
    </>
  );
}

export function Recipients({ reminder: { recipientIds, toOwner } }: { reminder: Reminder }): ReactNode {
  const names = recipientIds.map((id) => <MemberName key={id} id={id} />);
  return [...(toOwner ? ["The document's owner"] : []), ...names].map((name, index) => (
    <Fragment key={index}>
      {index > 0 && ', '}
      {name}
    </Fragment>
  ));
}
