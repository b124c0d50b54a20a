import { Text } from '@mantine/core';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ListedFamily } from '../../../../../contract/api.ts';
import type { FamilySort, Standing } from '../../../../../contract/family-views.ts';
import { formatDate, formatMonthDay } from '../../../../shared/dates.ts';
import { m } from '../../../../shared/messages.ts';
import { DataTable } from '../../../ui/data-table.tsx';
import { StatusBadge } from '../../../ui/status-badge.tsx';
import { TextLink } from '../../../ui/text-link.tsx';
import { nameAdvisor } from '../advisor-field.tsx';
import { TwoLines } from '../paged-table.tsx';
import { useListing } from './use-listing.ts';

const NOTHING = '–';

const STANDINGS: Record<Standing, { label: () => string; color: string }> = {
  LOCKED: { label: m.families_standing_LOCKED, color: 'red' },
  OUT_OF_CREDIT: { label: m.families_standing_OUT_OF_CREDIT, color: 'red' },
  RUNNING_OUT: { label: m.families_standing_RUNNING_OUT, color: 'orange' },
  TRIAL_NO_PURCHASE: { label: m.families_standing_TRIAL_NO_PURCHASE, color: 'brand' },
  QUIET: { label: m.families_standing_QUIET, color: 'orange' },
  NEVER_BOOKED: { label: m.families_standing_NEVER_BOOKED, color: 'gray' },
  LEARNING: { label: m.families_standing_LEARNING, color: 'green' },
  NOTHING_BOOKED: { label: m.families_standing_NOTHING_BOOKED, color: 'gray' },
};

export function FamiliesTable({
  families,
  today,
  empty,
}: {
  families: ListedFamily[];
  today: string;
  empty: string;
}): ReactNode {
  const { sort, query, change } = useListing();
  const sortBy = (field: FamilySort) => {
    const order = sort.field === field ? (sort.direction === 'ASC' ? 'ascending' : 'descending') : undefined;
    return { order, onSort: () => change({ sort: field, order: order === 'ascending' ? 'DESC' : 'ASC' }) } as const;
  };
  const dayOf = (when: string | null): string =>
    when === null ? NOTHING : (when.startsWith(today.slice(0, 4)) ? formatMonthDay : formatDate)(when);

  return (
    <DataTable
      label={m.families_title()}
      rows={families}
      empty={empty}
      icon={Users}
      columns={[
        {
          title: m.families_column_parent(),
          sort: sortBy('name'),
          cell: ({ id, name, email, mobile }) => (
            // A search may have matched an address, and namesakes differ by theirs.
            <TwoLines note={query !== '' && [email, mobile].filter((each) => each && each !== name).join('\n')}>
              <TextLink to={`/families/${id}`}>{name}</TextLink>
            </TwoLines>
          ),
        },
        { title: m.families_column_children(), cell: ({ children }) => children.join(', ') },
        {
          title: m.families_column_standing(),
          sort: sortBy('standing'),
          cell: ({ standing, coveredUntil }) => (
            <TwoLines note={coveredUntil && m.views_covered_until({ date: dayOf(coveredUntil) })}>
              <StatusBadge color={STANDINGS[standing].color}>{STANDINGS[standing].label()}</StatusBadge>
            </TwoLines>
          ),
        },
        {
          title: m.families_column_balance(),
          sort: sortBy('balance'),
          kind: 'figure',
          cell: ({ balanceLessons }) => <b>{balanceLessons}</b>,
        },
        {
          title: m.families_column_last_lesson(),
          sort: sortBy('lastLesson'),
          cell: ({ lastLessonAt }) => dayOf(lastLessonAt),
        },
        {
          title: m.families_column_next_lesson(),
          sort: sortBy('nextLesson'),
          cell: ({ nextLessonAt }) => dayOf(nextLessonAt),
        },
        {
          title: m.families_column_advisor(),
          sort: sortBy('advisor'),
          cell: ({ advisor }) => (advisor ? nameAdvisor(advisor) : NOTHING),
        },
        {
          title: m.families_column_follow_up(),
          sort: sortBy('followUp'),
          cell: ({ followUpDate: date }) =>
            date === null || date > today ? (
              dayOf(date)
            ) : (
              <Text span inherit fw={700} c="red">
                {date === today ? m.follow_up_today() : dayOf(date)}
              </Text>
            ),
        },
      ]}
    />
  );
}
