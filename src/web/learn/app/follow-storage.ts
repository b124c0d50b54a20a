import { currentLanguage, localeStore } from '../../shared/locale.ts';
import { queryClient } from '../../shared/query-client.ts';
import { isLoggedIn, storedParent } from '../../shared/session.ts';
import { onStorageChange, readStored } from '../../shared/storage.ts';
import { applyStoredTheme } from '../../shared/theme.ts';

/** Clears the cached data when any tab logs in or out, so that one family never sees another's. */
export function followStorage(): void {
  let last = holder();
  followTheme();
  onStorageChange(() => {
    if (holder() === last) return;
    last = holder();
    void queryClient.resetQueries();
  });
  markLanguage();
  localeStore.subscribe(markLanguage);
}

/** A paired device has no settings, so the system's scheme stands in for a choice. */
function followTheme(): void {
  const darkScheme = matchMedia('(prefers-color-scheme: dark)');
  const apply = (): void => applyStoredTheme(darkScheme.matches ? 'dark' : 'light');
  apply();
  onStorageChange(apply);
  darkScheme.addEventListener('change', apply);
}

function holder(): string | null | undefined {
  return isLoggedIn() ? storedParent().id : readStored('deviceToken');
}

function markLanguage(): void {
  document.documentElement.lang = currentLanguage();
}
