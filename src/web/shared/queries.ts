import { useQuery, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import type { Call, Input, Output, Parent, School } from '../../contract/api.ts';
import { api } from './api.ts';
import { browserZone, storedParent, storeParent, useLoggedIn } from './session.ts';

type Options<C extends Call> = Omit<UseQueryOptions<Output<C>>, 'queryKey' | 'queryFn'>;

/** The key is the call and its input, so a slow answer can only ever land under its own question. */
export function apiQuery<C extends Call>(call: C, input: Input<C>): UseQueryOptions<Output<C>> {
  return { queryKey: [call, input], queryFn: () => api(call, input) };
}

/** A failure shows as a toast, unless `meta.quiet` is set. */
export function useApi<C extends Call>(call: C, input: Input<C>, options?: Options<C>): UseQueryResult<Output<C>> {
  return useQuery({ ...apiQuery(call, input), ...options });
}

export function useParent(): UseQueryResult<Parent> {
  return useQuery({
    queryKey: ['GET /parent/findById'],
    enabled: useLoggedIn(),
    async queryFn() {
      const parent = await api('GET /parent/findById', { id: storedParent().id });
      // She may have changed her language or zone on another device.
      storeParent(parent);
      return parent;
    },
  });
}

/** The school's rules and clock. "Now" and "today" come from here, never from the phone. */
export function useSchool(): UseQueryResult<School> {
  return useQuery({
    queryKey: ['GET /school/info'],
    queryFn: () => api('GET /school/info', { zoneId: storedParent().zoneId ?? browserZone() }),
    refetchInterval: 60_000,
    meta: { quiet: true },
  });
}
