import { readStored, useStored, writeStored } from './storage.ts';

export type Theme = 'light' | 'dark';

export function useTheme(): Theme {
  return useStored('theme') === 'dark' ? 'dark' : 'light';
}

export function setTheme(theme: Theme): void {
  writeStored({ theme });
}

export function applyStoredTheme(): void {
  const root = document.documentElement;
  root.dataset.theme = readStored('theme') === 'dark' ? 'dark' : 'light';
  const page = getComputedStyle(root).getPropertyValue('--page');
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', page);
}
