import { Anchor, Box, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { IconChevronLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

interface Titled {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

function Heading({ title, description, actions, order }: Titled & { order: 1 | 2 }): ReactNode {
  return (
    <Group justify="space-between" align="flex-start" gap="sm">
      <Box flex="1 1 220px" miw={0}>
        <Title order={order}>{title}</Title>
        {description && (
          <Text component="div" c="dimmed" mt={2} maw={760}>
            {description}
          </Text>
        )}
      </Box>
      {actions && <Group gap="xs">{actions}</Group>}
    </Group>
  );
}

interface PageProps extends Titled {
  parent?: { to: string; label: string; state?: unknown };
  /** For forms, whose lines should not span a wide screen. */
  narrow?: boolean;
}

export function Page({ parent, narrow, children, ...heading }: PageProps): ReactNode {
  useDocumentTitle(`${heading.title} · DPQ`);
  return (
    <Stack maw={narrow ? 820 : 1480}>
      <div>
        {parent && (
          <Anchor
            component={Link}
            to={parent.to}
            state={parent.state}
            c="dimmed"
            display="inline-flex"
            mb={4}
            ml={-4}
          >
            <IconChevronLeft size={16} style={{ alignSelf: 'center' }} aria-hidden />
            {parent.label}
          </Anchor>
        )}
        <Heading {...heading} order={1} />
      </div>
      {children}
    </Stack>
  );
}

/** A titled card on a page. */
export function Panel({ children, ...heading }: Titled): ReactNode {
  return (
    <Paper component="section" aria-label={heading.title} withBorder p="lg">
      <Stack>
        <Heading {...heading} order={2} />
        {children}
      </Stack>
    </Paper>
  );
}
