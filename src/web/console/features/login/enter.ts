import { api } from '../../../shared/api.ts';
import { currentLanguage } from '../../../shared/locale.ts';
import { queryClient } from '../../../shared/query-client.ts';
import { writeStored } from '../../../shared/storage.ts';

/** Stores the login, and keeps the language that was chosen on the login screen. */
export async function enter({ token }: { token: string }): Promise<void> {
  const locale = currentLanguage() === 'en' ? 'en' : 'zh-CN';
  // The code or the link is spent by now, so failing to note a language must not lose the login.
  await api('PUT /console/me', { locale }, { token }).catch(() => undefined);
  queryClient.clear();
  history.replaceState(null, '', location.pathname + location.search);
  writeStored({ consoleToken: token });
}
