import { apiQuery } from '../../../shared/queries.ts';
import { queryClient } from '../../../shared/query-client.ts';
import { waitOnColdLoad } from '../../ui/cold-load.ts';

const QUIET = { meta: { quiet: true } };

export function openSchedule(date: string | undefined): Promise<void> {
  return waitOnColdLoad(() => [
    fetchWeek(date),
    queryClient.query({ ...apiQuery('GET /leave/findUpcoming', {}), ...QUIET }),
  ]);
}

/** The screen caches a week by its Monday. With no date given, that Monday is known only from the server's answer. */
async function fetchWeek(date: string | undefined): Promise<void> {
  const week = await queryClient.query({ ...apiQuery('GET /arrangement/findWeek', { date }), ...QUIET });
  queryClient.setQueryData(apiQuery('GET /arrangement/findWeek', { date: week.monday }).queryKey, week);
}
