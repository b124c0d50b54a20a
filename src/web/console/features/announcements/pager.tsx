import { Button, Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { PAGE_SIZE } from '../../../../contract/field-rules.ts';
import { m } from '../../../shared/messages.ts';

/** Another request starts again at page 1. */
export function usePage(request: unknown): [page: number, turn: (page: number) => void] {
  const key = JSON.stringify(request);
  const [turned, setTurned] = useState({ key, page: 1 });
  return [turned.key === key ? turned.page : 1, (page) => setTurned({ key, page })];
}

export function Pager({ page, total, turn }: { page: number; total: number; turn: (page: number) => void }): ReactNode {
  const pages = Math.max(page, Math.ceil(total / PAGE_SIZE));
  if (pages === 1) return null;
  return (
    <Group justify="flex-end" gap="xs">
      <Text size="sm" c="dimmed">
        {m.families_page_of({ page, pages })}
      </Text>
      <Button variant="default" size="xs" disabled={page === 1} onClick={() => turn(page - 1)}>
        {m.families_previous()}
      </Button>
      <Button variant="default" size="xs" disabled={page === pages} onClick={() => turn(page + 1)}>
        {m.families_next()}
      </Button>
    </Group>
  );
}
