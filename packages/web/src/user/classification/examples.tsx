import { Button, Group, Mark, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Loaded } from '../../shared/display/states.tsx';
import { confirmAction } from '../../shared/forms/dialogs.tsx';
import { api, queries, type Schemas } from '../api.ts';
import { DocumentLink } from '../documents/document-link.tsx';
import type { DocumentType } from './type-form.tsx';

type Field = DocumentType['fields'][number];

const PATH = '/api/v1/document-types/{key}/examples';
const MAX_SHOWN = 5;

function Example({
  example: { documentId, title, places },
}: {
  example: Schemas['FieldExample'];
}): ReactNode {
  const [place] = places;
  return (
    <div>
      {place ? (
        <Text size="sm">
          {place.before} <Mark>value</Mark> {place.after}
        </Text>
      ) : (
        <Text size="sm">The value that was read here is not this field's.</Text>
      )}
      <Text size="xs" c="dimmed">
        {place?.heading && `Under “${place.heading}” `}in <DocumentLink id={documentId}>{title}</DocumentLink>
      </Text>
    </div>
  );
}

function confirmReset({ key }: DocumentType, field: Field): void {
  confirmAction({
    title: `Forget where ${field.name} stands?`,
    text: 'Documents keep their values. The next one is read as if nobody had corrected this field.',
    label: 'Forget',
    done: 'It is forgotten.',
    danger: true,
    submit: () => api.DELETE(PATH, { params: { path: { key }, query: { field: field.key } } }),
  });
}

/** What people have taught about where each own field of a type stands. */
export function Examples({ type }: { type: DocumentType }): ReactNode {
  const query = queries.useQuery('get', PATH, { params: { path: { key: type.key } } });
  return (
    <Loaded query={query}>
      {({ items }) => (
        <Stack>
          <Text c="dimmed">
            When somebody types or approves a value that stands in the document, DPQ remembers the words
            around it.
          </Text>
          {type.fields.map((field) => {
            const examples = items.filter((example) => example.field === field.key);
            return (
              <Stack key={field.key} gap={6}>
                <Group justify="space-between">
                  <Text fw={550}>{field.name}</Text>
                  {examples.length > 0 && (
                    <Button
                      variant="default"
                      size="xs"
                      aria-label={`Forget ${field.name}`}
                      onClick={() => confirmReset(type, field)}
                    >
                      Forget
                    </Button>
                  )}
                </Group>
                {examples.slice(0, MAX_SHOWN).map((example) => (
                  <Example key={example.documentId} example={example} />
                ))}
                {examples.length > MAX_SHOWN && (
                  <Text size="sm" c="dimmed">
                    and {examples.length - MAX_SHOWN} more
                  </Text>
                )}
                {examples.length === 0 && (
                  <Text size="sm" c="dimmed">
                    No example yet.
                  </Text>
                )}
              </Stack>
            );
          })}
        </Stack>
      )}
    </Loaded>
  );
}
