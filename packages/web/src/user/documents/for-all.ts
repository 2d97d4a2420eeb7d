import { notifications } from '@mantine/notifications';
import pLimit from 'p-limit';
import { messageOf } from '../../shared/display/error-message.ts';
import { toastSuccess } from '../../shared/api/use-action.ts';
import { formatNumber, plural } from '../../shared/display/format.ts';
import type { Document } from '../api.ts';

const REPORT_EVERY = 25;
const STOP_HINT = 'Closing this message, or the tab, stops it.';

/** Tries every document unless the user stops it, and then fails with the first refusal if there was one. */
export async function forAll(
  documents: Document[],
  verb: string,
  call: (one: Document) => Promise<unknown>,
): Promise<void> {
  const refusals: string[] = [];
  let [tried, isStopped] = [0, false];
  const progress = (): string => `${formatNumber(tried)} of ${formatNumber(documents.length)} ${verb}.`;
  const id = notifications.show({
    title: progress(),
    message: STOP_HINT,
    loading: true,
    autoClose: false,
    closeButtonProps: { 'aria-label': 'Stop' },
    onClose: () => (isStopped = true),
  });
  await pLimit(4).map(documents, async (document) => {
    if (isStopped) return;
    await call(document).catch((error: unknown) => refusals.push(`${document.title}: ${messageOf(error)}`));
    if (++tried % REPORT_EVERY === 0) notifications.update({ id, title: progress(), message: STOP_HINT });
  });
  notifications.hide(id);

  if (refusals.length > 0)
    throw new Error(`${refusals.length} of ${tried} could not be ${verb}. ${refusals[0]}`);
  toastSuccess(
    tried < documents.length ? `Stopped, with ${progress()}` : `${plural(tried, 'document')} ${verb}.`,
  );
}
