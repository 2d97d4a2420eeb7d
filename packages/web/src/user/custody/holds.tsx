import { ok } from '@dpq/client';
import { Badge, Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Time } from '../../shared/display/time.tsx';
import { askForReason } from '../../shared/forms/dialogs.tsx';
import { Paged } from '../../shared/lists/paged.tsx';
import { usePages } from '../../shared/lists/use-pages.ts';
import { about, api, type Schemas } from '../api.ts';
import { Entries, Entry } from '../../shared/display/entries.tsx';
import { MemberName } from '../members/member-name.tsx';

export function placeHold(documentId: string): void {
  askForReason({
    title: 'Place a legal hold',
    text: 'Until it is lifted, no version of this document can be deleted, by anybody or at its date.',
    label: 'Place hold',
    submit: (reason) =>
      api.POST('/api/v1/records/{documentId}/holds', { ...about(documentId), body: { reason } }),
  });
}

function Hold({ documentId, hold }: { documentId: string; hold: Schemas['LegalHold'] }): ReactNode {
  const params = { path: { documentId, holdId: hold.id } };
  const lift = (): void =>
    askForReason({
      title: 'Lift this hold?',
      text: 'If it is the last one and the retention has ended, the document is erased within minutes.',
      label: 'Lift hold',
      danger: true,
      submit: (reason) =>
        api.POST('/api/v1/records/{documentId}/holds/{holdId}/lift', { params, body: { reason } }),
    });
  const aside = hold.liftedAt ? (
    <Badge color="gray">Lifted</Badge>
  ) : (
    <Button variant="default" size="compact-xs" onClick={lift}>
      Lift
    </Button>
  );
  return (
    <Entry title={hold.reason} aside={aside}>
      Placed by <MemberName id={hold.placedBy} /> · <Time value={hold.placedAt} />
      {hold.liftedAt && (
        <div>
          Lifted by <MemberName id={hold.liftedBy} /> · <Time value={hold.liftedAt} /> · {hold.liftReason}
        </div>
      )}
    </Entry>
  );
}

export function Holds({ documentId }: { documentId: string }): ReactNode {
  const pages = usePages(['holds', { documentId }], (cursor) =>
    ok(
      api.GET('/api/v1/records/{documentId}/holds', { params: { path: { documentId }, query: { cursor } } }),
    ),
  );
  return (
    <Paged pages={pages} empty="It has never been on hold.">
      {(holds) => (
        <Entries label="Legal holds">
          {holds.map((hold) => (
            <Hold key={hold.id} documentId={documentId} hold={hold} />
          ))}
        </Entries>
      )}
    </Paged>
  );
}
