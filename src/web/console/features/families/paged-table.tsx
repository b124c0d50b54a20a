import { Button, Group, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ComponentProps, type ReactNode } from 'react';
import type { Call, Input, Output } from '../../../../contract/api.ts';
import { PAGE_SIZE } from '../../../../contract/field-rules.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';

type ListCall = Extract<Call, `POST /console/famil${string}/list`>;
type Row<C extends ListCall> = Output<C>['objects'][number];

interface Props<C extends ListCall> extends Omit<ComponentProps<typeof DataTable<Row<C>>>, 'rows'> {
  call: C;
  request: Omit<Input<C>, 'page' | 'size'>;
}

/** Another request starts again at page 1. */
export function PagedTable<C extends ListCall>({ call, request, ...table }: Props<C>): ReactNode {
  const key = JSON.stringify(request);
  const [turned, setTurned] = useState({ key, page: 1 });
  const page = turned.key === key ? turned.page : 1;
  const query = useApi(call, { ...request, page, size: PAGE_SIZE } as Input<C>, { placeholderData: keepPreviousData });

  return (
    <Loaded query={query}>
      {({ objects, total }) => (
        <>
          <DataTable<Row<C>> {...table} rows={objects} />
          <Pager page={page} size={PAGE_SIZE} total={total} onTurn={(to) => setTurned({ key, page: to })} />
        </>
      )}
    </Loaded>
  );
}

export function Pager({
  page,
  size,
  total,
  onTurn,
}: {
  page: number;
  size: number;
  total: number;
  onTurn: (page: number) => void;
}): ReactNode {
  if (total <= size && page === 1) return null;
  const turnButton = (label: string, to: number, disabled: boolean): ReactNode => (
    <Button variant="default" size="xs" disabled={disabled} onClick={() => onTurn(to)}>
      {label}
    </Button>
  );
  const pages = Math.ceil(total / size);
  return (
    <Group justify="flex-end" gap="xs">
      <Text size="sm" c="dimmed">
        {m.families_page_of({ page, pages: Math.max(page, pages) })}
      </Text>
      {turnButton(m.families_previous(), Math.max(1, Math.min(page - 1, pages)), page === 1)}
      {turnButton(m.families_next(), page + 1, page >= pages)}
    </Group>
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
