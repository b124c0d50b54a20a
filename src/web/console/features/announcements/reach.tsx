import { Group, Stack, Text, Title } from '@mantine/core';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ANNOUNCEMENT_MISSES, type AnnouncementKind } from '../../../../contract/announcements.ts';
import type { AnnouncementFields, AnnouncementReach } from '../../../../contract/api.ts';
import { PAGE_SIZE } from '../../../../contract/field-rules.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Section } from '../../ui/page.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { ROUTES } from './labels.ts';

interface Asked {
  query: UseQueryResult<AnnouncementReach>;
  /** False until a group or a teacher has been picked. */
  isChosen: boolean;
  page: number;
  turn: (page: number) => void;
}

export function useReach({ kind, audience }: AnnouncementFields): Asked {
  const [page, turn] = usePage([kind, audience]);
  const isChosen = !Object.values(audience).includes('');
  const query = useApi(
    'POST /console/announcement/preview',
    { kind, audience, page },
    { enabled: isChosen, placeholderData: isChosen ? keepPreviousData : undefined, meta: { quiet: true } },
  );
  return { query, isChosen, page, turn };
}

export function Reach({
  query,
  isChosen,
  page,
  turn,
  kind,
  isLater,
}: Asked & { kind: AnnouncementKind; isLater: boolean }): ReactNode {
  return (
    <Section title={m.announce_reach()} hint={isLater && m.announce_reach_later()}>
      {isChosen ? (
        <Loaded query={query}>
          {(reach) => (
            <Stack gap="sm" opacity={query.isPlaceholderData ? 0.5 : 1}>
              <ReachCounts {...reach} />
              {!reach.channels.includes('MAIL') && <Hint>{m.announce_no_mail()}</Hint>}
              {kind === 'ANNOUNCEMENT' && !reach.channels.includes('WECHAT') && <Hint>{m.announce_no_wechat()}</Hint>}
              {kind === 'ANNOUNCEMENT' && !reach.channels.includes('SMS') && <Hint>{m.announce_no_sms()}</Hint>}
              {reach.unreached.total > 0 && <Unreached {...reach.unreached} />}
              <Pager page={page} size={PAGE_SIZE} total={reach.unreached.total} onTurn={turn} />
            </Stack>
          )}
        </Loaded>
      ) : (
        <Hint>{m.announce_choose_first()}</Hint>
      )}
    </Section>
  );
}

export function ReachCounts({ families, inboxes, routes, channels }: AnnouncementReach): ReactNode {
  const shown = [...channels, ...ANNOUNCEMENT_MISSES.filter((miss) => routes[miss] > 0)];
  return (
    <Stack gap={4}>
      <Text fw={700}>{m.announce_inboxes({ inboxes, families })}</Text>
      <Stack component="dl" m={0} gap={4}>
        {shown.map((route) => (
          <Group key={route} justify="space-between" wrap="nowrap">
            <dt>{ROUTES[route]()}</dt>
            <Text component="dd" fw={700}>
              {routes[route]}
            </Text>
          </Group>
        ))}
      </Stack>
    </Stack>
  );
}

function Unreached({ objects }: AnnouncementReach['unreached']): ReactNode {
  return (
    <>
      <Title order={3} size="h5">
        {m.announce_unreached()}
      </Title>
      <DataTable
        label={m.announce_unreached()}
        rows={objects}
        empty={m.announce_no_families()}
        columns={[
          { title: m.families_parent(), cell: ({ id, name }) => <TextLink to={`/families/${id}`}>{name}</TextLink> },
          { title: m.announce_why(), cell: ({ reason }) => ROUTES[reason]() },
        ]}
      />
    </>
  );
}

function Hint({ children }: { children: string }): ReactNode {
  return (
    <Text size="sm" c="dimmed">
      {children}
    </Text>
  );
}
