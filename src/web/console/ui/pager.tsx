import { Button, Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { m } from '../../shared/messages.ts';

/** The current page, which returns to 1 whenever the request changes. */
export function usePage(request: unknown): [page: number, turn: (page: number) => void] {
  const key = JSON.stringify(request);
  const [turned, setTurned] = useState({ key, page: 1 });
  return [turned.key === key ? turned.page : 1, (page) => setTurned({ key, page })];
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
