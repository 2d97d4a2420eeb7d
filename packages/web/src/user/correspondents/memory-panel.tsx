import { Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Facts } from '../../shared/display/facts.tsx';
import { humanize } from '../../shared/display/format.ts';
import { Loaded } from '../../shared/display/states.tsx';
import { confirmAction } from '../../shared/forms/dialogs.tsx';
import { Panel } from '../../shared/layout/page.tsx';
import { api, queries, type Schemas, useIsManager } from '../api.ts';
import {
  aboutCorrespondent,
  type Correspondent,
  CORRESPONDENT_PATH,
} from '../documents/correspondent-link.tsx';
import { DocumentLink } from '../documents/document-link.tsx';
import { TypeName } from '../documents/vocabulary.ts';

type Memory = Schemas['CorrespondentMemory'];

const PATH = `${CORRESPONDENT_PATH}/memory`;
const DAY_ORDERS = { dayFirst: 'Day before month', monthFirst: 'Month before day' };
const FIELD_NAMES: Record<string, string> = { iban: 'IBAN', vatId: 'VAT ID' };
const MAX_TEACHERS = 5;

const isEmpty = ({ seller, currency, dayOrder, types, fields }: Memory): boolean =>
  !seller && !currency && !dayOrder && types.length === 0 && fields.length === 0;

function Learned({
  memory: { seller, currency, dayOrder, types, fields, taughtBy },
}: {
  memory: Memory;
}): ReactNode {
  const facts = {
    Seller: seller,
    Currency: currency,
    Dates: dayOrder && DAY_ORDERS[dayOrder],
    Types:
      types.length > 0 &&
      types.map(({ detected, confirmed }) => (
        <div key={detected}>
          <TypeName docType={confirmed} /> instead of <TypeName docType={detected} />
        </div>
      )),
    'Places of': fields.map((field) => FIELD_NAMES[field] ?? humanize(field)).join(', '),
    'Taught by': taughtBy.length > 0 && (
      <Stack gap={2} align="flex-start">
        {taughtBy.slice(0, MAX_TEACHERS).map(({ documentId, title }) => (
          <DocumentLink key={documentId} id={documentId}>
            {title}
          </DocumentLink>
        ))}
        {taughtBy.length > MAX_TEACHERS && `and ${taughtBy.length - MAX_TEACHERS} more`}
      </Stack>
    ),
  };
  return <Facts facts={facts} />;
}

export function MemoryPanel({ correspondent: { id, name } }: { correspondent: Correspondent }): ReactNode {
  const query = queries.useQuery('get', PATH, aboutCorrespondent(id));
  const mayForget = useIsManager() && query.data && !isEmpty(query.data);
  const forget = (): void =>
    confirmAction({
      title: `Forget what was learned about ${name}?`,
      text: 'Its documents keep their values. The next one is read as if nobody had corrected any.',
      label: 'Forget',
      done: 'It is forgotten.',
      danger: true,
      submit: () => api.DELETE(PATH, aboutCorrespondent(id)),
    });
  return (
    <Panel
      title="Learned"
      actions={
        mayForget && (
          <Button variant="default" size="xs" onClick={forget}>
            Forget
          </Button>
        )
      }
    >
      <Loaded query={query}>
        {(memory) =>
          isEmpty(memory) ? (
            <Text c="dimmed">
              Nothing yet. A correction or an approval teaches how to read its next document.
            </Text>
          ) : (
            <Learned memory={memory} />
          )
        }
      </Loaded>
    </Panel>
  );
}
