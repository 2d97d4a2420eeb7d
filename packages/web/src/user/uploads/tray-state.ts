import { createStore } from 'zustand';

/** Whether the upload tray lists its files. Whatever needs the room folds it. */
export const isTrayOpen = createStore<boolean>(() => true);

export const setTrayOpen = (isOpen: boolean): void => isTrayOpen.setState(isOpen, true);
