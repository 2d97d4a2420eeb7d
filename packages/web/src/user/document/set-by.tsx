import { Anchor, Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action.ts';
import { type Document, usePolicy } from '../api.ts';
import { editDocument } from '../documents/calls.ts';
import { offers } from '../documents/offers.ts';

const SOURCES = {
  person: 'set by a person',
  rule: 'set by a rule',
  learned: 'learned',
  read: 'read from the document',
};
const NAMES = { correspondent: 'correspondent', docType: 'type', documentDate: 'date' };

interface SetByProps {
  document: Document;
  value: keyof typeof NAMES;
  children: ReactNode;
}

/** A value with who set it. What a person has set can be handed back. */
export function SetBy({ document, value, children }: SetByProps): ReactNode {
  const source = document.setBy[value];
  const isRead = usePolicy().hasMemory || value === 'docType';
  const reset = useAction(() =>
    editDocument(document, value === 'docType' ? { docType: null } : { reset: [value] }),
  );
  return (
    <Group gap="0 8px" align="baseline">
      <span>{children}</span>
      <Text size="xs" c="dimmed">
        {source && SOURCES[source]}
      </Text>
      {source === 'person' && isRead && offers(document, 'edit') && (
        <Anchor
          component="button"
          type="button"
          size="xs"
          aria-label={`Reset the ${NAMES[value]}`}
          onClick={() => reset.mutate()}
        >
          Reset
        </Anchor>
      )}
    </Group>
  );
}

export function SuggestedTitle({ document, title }: { document: Document; title: string }): ReactNode {
  const use = useAction(() => editDocument(document, { title }));
  return (
    <Group gap="4px 8px">
      {title}
      {offers(document, 'edit') && (
        <Button variant="default" size="compact-xs" loading={use.isPending} onClick={() => use.mutate()}>
          Use this title
        </Button>
      )}
    </Group>
  );
}
