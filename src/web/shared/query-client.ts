import { QueryCache, QueryClient } from '@tanstack/react-query';
import { isRefusal, messageOf } from './api-error.ts';
import { toast } from './toasts.ts';

export const queryClient = new QueryClient({
  queryCache: new QueryCache({
    onError(error, query) {
      if (!query.meta?.quiet && !isRefusal(error, 'UNAUTHENTICATED')) toast(messageOf(error), 'danger');
    },
  }),
  defaultOptions: {
    queries: { staleTime: 15_000, gcTime: 30 * 60_000, retry: false, networkMode: 'always', refetchOnReconnect: true },
    // A tap made offline fails at once. Held back, it would book or cancel long after she has moved on.
    mutations: { networkMode: 'always' },
  },
});
