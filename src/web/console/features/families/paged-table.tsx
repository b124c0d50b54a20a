import { Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import type { Call, Input, Output } from '../../../../contract/api.ts';
import { PAGE_SIZE } from '../../../../contract/field-rules.ts';
import { useApi } from '../../../shared/queries.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';

type ListCall = Extract<Call, `POST /console/famil${string}/list`>;
type Row<C extends ListCall> = Output<C>['objects'][number];

interface Props<C extends ListCall> extends Omit<ComponentProps<typeof DataTable<Row<C>>>, 'rows'> {
  call: C;
  request: Omit<Input<C>, 'page' | 'size'>;
}

export function PagedTable<C extends ListCall>({ call, request, ...table }: Props<C>): ReactNode {
  const [page, turn] = usePage(request);
  const query = useApi(call, { ...request, page, size: PAGE_SIZE } as Input<C>, { placeholderData: keepPreviousData });

  return (
    <Loaded query={query}>
      {({ objects, total }) => (
        <>
          <DataTable<Row<C>> {...table} rows={objects} />
          <Pager page={page} size={PAGE_SIZE} total={total} onTurn={turn} />
        </>
      )}
    </Loaded>
  );
}

/** A cell with a smaller line under it. */
export function TwoLines({ children, note }: { children: ReactNode; note: string | false | null }): ReactNode {
  return (
    <>
      {children}
      {note && (
        <Text size="xs" c="dimmed" miw={112} style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}>
          {note}
        </Text>
      )}
    </>
  );
}
