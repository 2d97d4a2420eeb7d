import { Box, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** A short list in the side panel, where a table has no room. */
export function Entries({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Stack component="ul" aria-label={label} m={0} p={0}>
      {children}
    </Stack>
  );
}

export function Entry({
  title,
  aside,
  children,
}: Record<'title' | 'aside' | 'children', ReactNode>): ReactNode {
  return (
    <Group component="li" justify="space-between" align="flex-start" wrap="nowrap" gap="xs">
      <Box miw={0} style={{ overflowWrap: 'anywhere' }}>
        <Box fw={550}>{title}</Box>
        <Text component="div" size="xs" c="dimmed">
          {children}
        </Text>
      </Box>
      <Box flex="none">{aside}</Box>
    </Group>
  );
}
