import { apiQuery, creditRanOutQuery, prefetchSchoolAndParent } from '../../shared/queries.ts';
import { queryClient } from '../../shared/query-client.ts';

/** After this long a blank page is worse than a skeleton. */
const TIMEOUT_MS = 1000;

/** Makes the app's first screen wait for its data, so that nothing shifts after the first paint. */
export async function waitOnColdLoad(ask: () => Promise<unknown>[]): Promise<void> {
  // Within the app, a tap must answer at once.
  if (document.querySelector('main')) return;
  const answers = Promise.allSettled([
    ...ask(),
    prefetchSchoolAndParent(),
    queryClient.query(creditRanOutQuery()),
    queryClient.query({ ...apiQuery('GET /notice/countUnread', {}), meta: { quiet: true } }),
  ]);
  await Promise.race([answers, new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS))]);
}
