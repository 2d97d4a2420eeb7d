import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** A name or a path with its state, which moves below it where the screen is narrow. */
export function Named({ name, children }: { name: string; children?: ReactNode }): ReactNode {
  return (
    <Group gap="2px 12px">
      <Text fw={550} style={{ overflowWrap: 'anywhere' }}>
        {name}
      </Text>
      {children}
    </Group>
  );
}
