import { Badge, Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAction } from '../../shared/api/use-action.ts';
import { humanize } from '../../shared/display/format.ts';

interface VerdictProps {
  state: string;
  /** The answers that the user may give, by their labels. */
  answers: Record<string, false | (() => Promise<unknown>)>;
}

/** The buttons that decide a pending request, or else its state. */
export function RequestDecision({ state, answers }: VerdictProps): ReactNode {
  const { mutate, isPending } = useAction((answer: () => Promise<unknown>) => answer());
  if (state !== 'pending' || !Object.values(answers).some(Boolean)) {
    return <Badge color={state === 'pending' ? 'yellow' : 'gray'}>{humanize(state)}</Badge>;
  }
  return (
    <Group gap={6} justify="flex-end" miw={{ sm: 'max-content' }}>
      {Object.entries(answers).map(
        ([label, answer]) =>
          answer && (
            <Button
              key={label}
              variant="default"
              size="compact-xs"
              disabled={isPending}
              onClick={() => mutate(answer)}
            >
              {label}
            </Button>
          ),
      )}
    </Group>
  );
}
