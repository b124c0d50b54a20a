import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Input, Waitlist } from '../../../contract/api.ts';
import { api } from '../../shared/api.ts';
import { formatDate, formatDayTime } from '../../shared/dates.ts';
import { m } from '../../shared/messages.ts';
import { useApi } from '../../shared/queries.ts';
import { slotLabel, weekdayLabel } from '../../shared/week-labels.ts';
import { ConfirmButton } from './confirm-button.tsx';
import { DataTable } from './data-table.tsx';
import { useMe } from './me.ts';
import { Section } from './page.tsx';
import { StatusBadge } from './status-badge.tsx';
import { TextLink } from './text-link.tsx';

type Row = Waitlist['entries'][number] & { list: Waitlist };

/** The school's waiting lists, or a teacher's, a group's or a family's. With nobody waiting it shows nothing. */
export function Waitlists(filter: Input<'GET /console/waitlists'>): ReactNode {
  const { zoneName } = useMe();
  const lists = useApi('GET /console/waitlists', filter).data ?? [];
  const rows = lists.flatMap((list) => list.entries.map((entry) => ({ ...entry, list })));
  if (rows.length === 0) return null;
  const place = { title: m.waitlists_place(), cell: ({ list }: Row) => <Place list={list} /> };
  return (
    <Section title={m.waitlists_title()} hint={m.waitlists_hint({ zone: zoneName })}>
      <DataTable
        label={m.waitlists_title()}
        rows={rows}
        empty=""
        columns={[
          ...(filter.groupId ? [] : [place]),
          { title: m.waitlists_position(), cell: ({ position }) => position },
          { title: m.waitlists_child(), cell: (row) => <Child row={row} /> },
          { title: m.waitlists_joined(), cell: ({ joinedAt }) => formatDate(joinedAt) },
          {
            title: m.waitlists_held_until(),
            cell: ({ heldUntil }) => heldUntil && <StatusBadge color="green">{formatDayTime(heldUntil)}</StatusBadge>,
          },
          { title: m.waitlists_remove(), kind: 'buttons', cell: (row) => <RemoveButton row={row} /> },
        ]}
      />
    </Section>
  );
}

function Place({ list: { teacherId, teacherNickname, groupId, times, zoneName } }: { list: Waitlist }): ReactNode {
  const when = times.map(({ dayOfWeek, index }) => `${weekdayLabel(dayOfWeek)} ${slotLabel(index)}`).join(', ');
  return (
    <>
      <TextLink to={groupId ? `/groups/${groupId}` : `/teachers/${teacherId}`}>
        {groupId ? m.waitlists_group_of({ teacher: teacherNickname }) : teacherNickname}
      </TextLink>
      <Text size="xs" c="dimmed">{`${when} (${zoneName})`}</Text>
    </>
  );
}

function Child({ row: { familyId, familyName, studentNickname, courseName } }: { row: Row }): ReactNode {
  return (
    <>
      <TextLink to={`/families/${familyId}`}>{`${studentNickname} · ${familyName}`}</TextLink>
      <Text size="xs" c="dimmed">
        {courseName}
      </Text>
    </>
  );
}

function RemoveButton({ row: { id, familyId, studentNickname, heldUntil } }: { row: Row }): ReactNode {
  return (
    <ConfirmButton
      size="compact-sm"
      label={m.waitlists_remove()}
      title={m.waitlists_remove_title({ child: studentNickname })}
      text={heldUntil ? m.waitlists_remove_held() : m.waitlists_remove_text()}
      task={() => api('DELETE /console/family/waitlist/deleteById', { id, familyId })}
    />
  );
}
