import { Alert, Button, Group, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ANNOUNCEMENT_OUTCOMES } from '../../../../contract/announcements.ts';
import type { Announcement, AnnouncementRecipient } from '../../../../contract/api.ts';
import { PAGE_SIZE } from '../../../../contract/field-rules.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useSearchParam } from '../../ui/address.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { StatusBadge } from '../../ui/status-badge.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { OUTCOMES, ROUTES } from './labels.ts';

export const WHILE_SENDING_MS = 3000;

export function Outcomes({ announcement: { id, outcomes, inboxes, seen } }: { announcement: Announcement }): ReactNode {
  const [chosen, choose] = useSearchParam('outcome', '');
  const outcome = ANNOUNCEMENT_OUTCOMES.find((each) => each === chosen);
  const [page, turn] = usePage(chosen);
  const request = { announcementId: id, outcome, page };
  const query = useApi('POST /console/announcement/family/list', request, {
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) =>
      state.data?.objects.some((family) => family.outcome === 'WAITING') || outcomes.WAITING > 0
        ? WHILE_SENDING_MS
        : false,
  });
  const filterButton = (value: string, label: string, count: number): ReactNode => (
    <Button
      key={value}
      size="xs"
      radius="xl"
      variant={value === (outcome ?? '') ? 'filled' : 'default'}
      aria-pressed={value === (outcome ?? '')}
      onClick={() => choose(value)}
    >
      {label} {count}
    </Button>
  );

  return (
    <Section title={m.announce_outcomes()} hint={m.announce_outcomes_hint({ inboxes, seen })}>
      <Group gap="xs">
        {filterButton('', m.announce_all(), inboxes + outcomes.OPTED_OUT)}
        {ANNOUNCEMENT_OUTCOMES.filter((each) => outcomes[each] > 0 || each === outcome).map((each) =>
          filterButton(each, OUTCOMES[each].label(), outcomes[each]),
        )}
      </Group>
      {outcomes.UNCONFIRMED > 0 && <Alert color="orange">{m.announce_unconfirmed_hint()}</Alert>}
      <Loaded query={query}>
        {({ objects, total }) => (
          <>
            <DataTable
              label={m.announce_outcomes()}
              rows={objects}
              empty={m.announce_no_families()}
              columns={[
                {
                  title: m.families_parent(),
                  cell: (row) => <TextLink to={`/families/${row.id}`}>{row.name}</TextLink>,
                },
                { title: m.routes_told(), cell: (row) => <Outcome {...row} /> },
                { title: m.routes_in_app(), cell: sayInbox },
              ]}
            />
            <Pager page={page} size={PAGE_SIZE} total={total} onTurn={turn} />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Outcome({ outcome, channel, failure }: AnnouncementRecipient): ReactNode {
  const { color, label } = OUTCOMES[outcome];
  return (
    <>
      <StatusBadge color={color}>{label()}</StatusBadge>
      {channel && channel !== outcome && (
        <Text size="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
          {[ROUTES[channel](), failure].filter(Boolean).join(' · ')}
        </Text>
      )}
    </>
  );
}

function sayInbox({ outcome, seen }: AnnouncementRecipient): string {
  if (outcome === 'OPTED_OUT') return '–';
  return seen ? m.routes_seen() : m.routes_unseen();
}
