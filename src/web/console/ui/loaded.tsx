import { Button, Skeleton, Stack } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ERROR_STATUS } from '../../../contract/error-codes.ts';
import { isRefusal, messageOf } from '../../shared/api-error.ts';
import { m } from '../../shared/messages.ts';
import { RefusalAlert } from './refusal-alert.tsx';

interface Props<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

export function Loaded<Data>({ query, children }: Props<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.isError) return <Loading />;
  return (
    <Stack align="center" p="xl">
      <RefusalAlert text={messageOf(query.error)} />
      {mayPass(query.error) && (
        <Button variant="default" loading={query.isFetching} onClick={() => void query.refetch()}>
          {m.console_try_again()}
        </Button>
      )}
    </Stack>
  );
}

/** Whether a retry might succeed. A refusal would only repeat, unless the server was busy or at fault. */
export function mayPass(error: unknown): boolean {
  return !isRefusal(error) || ERROR_STATUS[error.code] >= 429;
}

export function Loading(): ReactNode {
  return (
    <Stack role="progressbar" aria-label={m.console_loading()} gap="sm" py="xs">
      {['40%', '100%', '100%', '70%'].map((width, line) => (
        <Skeleton key={line} h={20} w={width} />
      ))}
    </Stack>
  );
}
