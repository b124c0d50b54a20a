import { useInfiniteQuery, type InfiniteData } from '@tanstack/react-query';
import type { Call, Input, Output } from '../../contract/api.ts';
import { PAGE_SIZE } from '../../contract/field-rules.ts';
import { api } from './api.ts';
import { queryClient } from './query-client.ts';

type ListCall = Extract<Call, `${string}/list`>;
type Item<C extends ListCall> = Output<C>['objects'][number];

export interface PagedList<Row> {
  rows: Row[];
  state: 'first-load' | 'loading' | 'more' | 'failed' | 'finished';
  /** The next page, or the one that failed. */
  load: () => void;
  /** Starts again from page 1. */
  refresh: () => Promise<void>;
}

export function usePagedList<C extends ListCall>(
  call: C,
  request: Omit<Input<C>, 'page' | 'size'>,
): PagedList<Item<C>> {
  const queryKey = [call, request];
  const query = useInfiniteQuery<Output<C>, Error, InfiniteData<Output<C>>, unknown[], number>({
    queryKey,
    initialPageParam: 1,
    queryFn: ({ pageParam }) => api(call, { ...request, page: pageParam, size: PAGE_SIZE } as Input<C>),
    getNextPageParam: (last, pages) => (pages.length * PAGE_SIZE < last.total ? pages.length + 1 : undefined),
  });

  // A row added since the last page pushes an old one onto the next.
  const loaded = (query.data?.pages ?? []).flatMap((page): Item<C>[] => page.objects);
  const rows = [...new Map(loaded.map((row) => [row.id, row])).values()];

  function state(): PagedList<Item<C>>['state'] {
    if (query.isError && !query.isFetching) return 'failed';
    if (!query.data) return 'first-load';
    if (query.hasNextPage) return query.isFetching ? 'loading' : 'more';
    return 'finished';
  }

  return {
    rows,
    state: state(),
    load: () =>
      void (query.isError && !query.isFetchNextPageError
        ? query.refetch()
        : query.fetchNextPage({ cancelRefetch: false })),
    refresh: () => queryClient.resetQueries({ queryKey, exact: true }),
  };
}
