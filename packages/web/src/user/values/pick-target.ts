import { create } from 'zustand';
import type { Entry, KindName } from './kinds.ts';

/** The input that a click on the page fills. */
export interface PickTarget {
  id: string;
  label: string;
  kind: KindName;
  fill(entry: Entry): void;
}

/** It is the input that had the focus last, so turning the page or zooming does not lose it. */
export const usePickTarget = create<{ target?: PickTarget | undefined }>(() => ({}));

export const setPickTarget = (target: PickTarget): void => usePickTarget.setState({ target });

/** Without an id, whichever input is the target stops being it. */
export function clearPickTarget(id?: string): void {
  usePickTarget.setState(({ target }) =>
    id === undefined || target?.id === id ? { target: undefined } : { target },
  );
}
