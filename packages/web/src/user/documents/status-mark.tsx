import { Box, Group, Loader, Text, Tooltip } from '@mantine/core';
import {
  IconAlertTriangle,
  IconCircleCheck,
  IconClock,
  IconFileBroken,
  IconHistory,
  IconPlayerPause,
  IconShieldExclamation,
  IconShieldX,
  IconTrash,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Document } from '../api.ts';
import { type Mark, statusOf } from './status.ts';

const ICONS: Record<Mark, ReactNode> = {
  processing: <Loader size={15} color="blue" />,
  delayed: <IconClock size={17} color="var(--mantine-color-yellow-7)" />,
  failed: <IconAlertTriangle size={17} color="var(--mantine-color-red-7)" />,
  harmful: <IconShieldX size={17} color="var(--mantine-color-red-7)" />,
  damaged: <IconFileBroken size={17} color="var(--mantine-color-red-7)" />,
  unscanned: <IconShieldExclamation size={17} color="var(--mantine-color-yellow-7)" />,
  waiting: <IconPlayerPause size={17} color="var(--mantine-color-violet-5)" />,
  ready: <IconCircleCheck size={17} color="var(--mantine-color-green-7)" />,
  superseded: <IconHistory size={17} color="var(--mantine-color-dimmed)" />,
  deleted: <IconTrash size={17} color="var(--mantine-color-dimmed)" />,
};

interface StatusMarkProps {
  document: Document;
  size?: 'xs' | 'sm';
  /** Only the icon at phone width. */
  terse?: boolean;
  /** For a full table: only the icon, unless the screen is wide and there is something to say. */
  quiet?: boolean;
}

export function StatusMark({ document, size = 'sm', terse, quiet }: StatusMarkProps): ReactNode {
  const { mark, label, explanation } = statusOf(document);
  return (
    <Tooltip label={explanation}>
      <Group
        component="span"
        role="img"
        aria-label={label}
        tabIndex={0}
        gap={6}
        wrap="nowrap"
        w="max-content"
      >
        <Box component="span" display="flex">
          {ICONS[mark]}
        </Box>
        {!(quiet && mark === 'ready') && (
          <Text span size={size} visibleFrom={quiet ? 'xl' : terse ? 'sm' : undefined}>
            {label}
          </Text>
        )}
      </Group>
    </Tooltip>
  );
}
