import { Button, Group, Kbd, Stack, Text } from '@mantine/core';
import { useHotkeys, useOs } from '@mantine/hooks';
import { useModals } from '@mantine/modals';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { statusOf } from '../../shared/api/connection.ts';
import { Failure } from '../../shared/display/states.tsx';
import { askForReason, DialogForm, openDialog } from '../../shared/forms/dialogs.tsx';
import { LeaveGuard } from '../../shared/forms/leave-guard.tsx';
import { api } from '../api.ts';
import type { Corrections } from '../fields/use-corrections.ts';
import { currencyOf, type Invoice } from '../fields/use-invoice.ts';
import { previewWarnings, type Warning } from '../fields/use-warnings.ts';
import { WarningList } from '../fields/warnings.tsx';
import { useNextReview } from './use-next-review.ts';

/** A correction can bring a warning that the reviewer has not seen yet, above all one who approves by keyboard. */
async function newWarnings(
  invoice: Invoice | null,
  { changes, hasChanges }: Corrections,
): Promise<Warning[]> {
  if (!invoice || !hasChanges || !changes) return [];
  const warnings = await previewWarnings(invoice.documentId, changes);
  return warnings.filter(({ code }) => !invoice.warnings.some((known) => known.code === code));
}

export function Decision({
  reviewId,
  invoice,
  corrections,
}: {
  reviewId: string;
  invoice: Invoice | null;
  corrections: Corrections;
}): ReactNode {
  const next = useNextReview();
  const params = { path: { reviewId }, header: corrections.header };
  const body = { corrections: corrections.hasChanges ? corrections.changes : undefined };
  const send = (): Promise<unknown> => api.POST('/api/v1/reviews/{reviewId}/approve', { params, body });
  const approval = useMutation({
    async mutationFn() {
      const warnings = await newWarnings(invoice, corrections);
      if (warnings.length === 0) await send();
      return warnings;
    },
    onSuccess(warnings) {
      if (warnings.length === 0) return next.mutate();
      openDialog(
        'Approve with these corrections?',
        <DialogForm label="Approve anyway" submit={send} onDone={() => next.mutate()}>
          <WarningList warnings={warnings} currency={currencyOf(invoice)} />
        </DialogForm>,
      );
    },
  });

  const hasDialog = useModals().modals.length > 0;
  const isBusy = approval.isPending || next.isPending;
  const approve = (): void => corrections.changes && approval.mutate();
  const startOver = (): void => {
    corrections.discard();
    approval.reset();
  };
  const skip = (): void => next.mutate(reviewId);
  const reject = (): void =>
    askForReason({
      title: 'Reject this document?',
      text: 'The document stays, and the reason is recorded with the decision.',
      label: 'Reject and next',
      danger: true,
      submit: (reason) => api.POST('/api/v1/reviews/{reviewId}/reject', { params, body: { reason } }),
      onDone: () => next.mutate(),
    });

  // A key that is held down must not approve one unseen item after the other.
  const once = (run: () => void) => (event: KeyboardEvent) => !event.repeat && !isBusy && !hasDialog && run();
  const physical = { usePhysicalKeys: true };
  useHotkeys(
    [
      ['mod+Enter', once(approve)],
      ['alt+KeyN', once(skip), physical],
      ['alt+KeyR', once(reject), physical],
    ],
    [],
  );

  const [mod, alt] = useOs() === 'macos' ? ['⌘', '⌥'] : ['Ctrl', 'Alt'];
  return (
    <Stack
      gap="xs"
      p="md"
      pos="sticky"
      bottom="var(--tray-height, 0px)"
      bg="var(--mantine-color-body)"
      style={{ borderTop: '1px solid var(--line)', zIndex: 2 }}
    >
      {corrections.hasChanges && !isBusy && <LeaveGuard />}
      {!corrections.changes && (
        <Text size="xs" c="dimmed">
          An entry is not clear yet. Complete it before you approve.
        </Text>
      )}
      {approval.error && <Failure error={approval.error} />}
      {statusOf(approval.error) === 412 && (
        <Button variant="default" onClick={startOver}>
          Discard my changes
        </Button>
      )}
      <Group gap="xs">
        <Button variant="default" onClick={reject} disabled={isBusy}>
          Reject
        </Button>
        <Button variant="default" onClick={skip} disabled={isBusy}>
          Skip
        </Button>
        <Button flex={1} onClick={approve} loading={isBusy} disabled={!corrections.changes}>
          Approve and next
        </Button>
      </Group>
      <Text size="xs" c="dimmed" ta="center" visibleFrom="sm">
        <Kbd size="xs">{alt} R</Kbd> reject &ensp; <Kbd size="xs">{alt} N</Kbd> skip &ensp;
        <Kbd size="xs">{mod} Enter</Kbd> approve
      </Text>
    </Stack>
  );
}
