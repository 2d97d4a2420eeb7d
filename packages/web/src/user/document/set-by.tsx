import { Anchor, Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action.ts';
import { type Document, usePolicy } from '../api.ts';
import { editDocument } from '../documents/calls.ts';
import { Tags } from '../documents/columns.tsx';
import { offers } from '../documents/offers.ts';

const SOURCES = {
  person: 'set by a person',
  rule: 'set by a rule',
  learned: 'learned',
  read: 'read from the document',
};
const NAMES = {
  correspondent: 'correspondent',
  docType: 'type',
  documentDate: 'date',
  folder: 'folder',
  title: 'title',
};

interface SetByProps {
  document: Document;
  value: keyof typeof NAMES;
  children: ReactNode;
}

/** A value with who set it. What a person has set can be handed back. */
export function SetBy({ document, value, children }: SetByProps): ReactNode {
  const source = document.setBy[value];
  const isRead = usePolicy().hasMemory || value === 'docType';
  // Resetting a folder empties it, so that is offered only where a person has chosen to have none.
  const isResettable = value === 'folder' ? document.folder === null : isRead;
  const reset = useAction(() =>
    editDocument(document, value === 'docType' ? { docType: null } : { reset: [value] }),
  );
  return (
    <Group gap="0 8px" align="baseline">
      <span>{children}</span>
      <Text size="xs" c="dimmed">
        {source && SOURCES[source]}
      </Text>
      {source === 'person' && isResettable && offers(document, 'edit') && (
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
      {value === 'folder' && source === 'learned' && (
        <Confirm document={document} name="folder" edit={{ folder: document.folder }} />
      )}
    </Group>
  );
}

/** Makes what was learned a person's choice, so that it teaches. */
function Confirm({
  document,
  name,
  edit,
}: {
  document: Document;
  name: string;
  edit: Parameters<typeof editDocument>[1];
}): ReactNode {
  const confirm = useAction(() => editDocument(document, edit));
  if (!offers(document, 'edit')) return null;
  return (
    <Anchor
      component="button"
      type="button"
      size="xs"
      aria-label={`Confirm the ${name}`}
      onClick={() => confirm.mutate()}
    >
      Confirm
    </Anchor>
  );
}

export function TagsWithSources({ document }: { document: Document }): ReactNode {
  return [...Map.groupBy(document.setBy.tags, ({ source }) => source)].map(([source, entries]) => {
    const tags = entries.map(({ tag }) => tag);
    return (
      <Group key={source} gap="0 8px" align="baseline">
        <Tags tags={tags} />
        <Text size="xs" c="dimmed">
          {source && SOURCES[source]}
        </Text>
        {source === 'learned' && <Confirm document={document} name="tags" edit={{ addTags: tags }} />}
      </Group>
    );
  });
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
