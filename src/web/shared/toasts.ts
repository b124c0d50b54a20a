import { createStore } from './store.ts';

interface Toast {
  tone: 'good' | 'danger';
  /** A function is read when it is drawn, so it follows a change of language. */
  text: string | (() => string);
}

const VISIBLE_MS = { good: 2500, danger: 5000 };

export const toastStore = createStore<Toast | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: Toast['text'], tone: Toast['tone'] = 'good'): void {
  clearTimeout(timer);
  toastStore.set({ text, tone });
  timer = setTimeout(() => {
    toastStore.set(null);
  }, VISIBLE_MS[tone]);
}
