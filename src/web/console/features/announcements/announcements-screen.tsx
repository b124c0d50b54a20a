import { Button, Paper, Stack, Text } from '@mantine/core';
import { keepPreviousData } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { Megaphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { PAGE_SIZE } from '../../../../contract/field-rules.ts';
import { formatDateTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { StatusBadge } from '../../ui/status-badge.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { KINDS, sayAudience, sayTitle, statusOf } from './labels.ts';

export function AnnouncementsScreen(): ReactNode {
  const [page, turn] = usePage(null);
  const query = useApi('POST /console/announcement/list', { page }, { placeholderData: keepPreviousData });
  return (
    <Page
      title={m.announce_title()}
      actions={
        <Button component={Link} to="/announcements/new">
          {m.announce_new()}
        </Button>
      }
    >
      <Paper p="md">
        <Loaded query={query}>
          {({ objects, total }) => (
            <Stack gap="sm">
              <DataTable
                label={m.announce_title()}
                rows={objects}
                empty={m.announce_none()}
                icon={Megaphone}
                columns={[
                  {
                    title: m.announce_field_title(),
                    cell: ({ id, title, kind }) => (
                      <>
                        <TextLink to={`/announcements/${id}`}>{sayTitle(title)}</TextLink>
                        <Text size="xs" c="dimmed">
                          {KINDS[kind].name()}
                        </Text>
                      </>
                    ),
                  },
                  { title: m.announce_to(), cell: sayAudience },
                  { title: m.announce_when(), cell: ({ dateTime }) => formatDateTime(dateTime) },
                  { title: m.announce_status(), cell: (row) => <StatusBadge {...statusOf(row)} /> },
                  {
                    title: m.announce_seen(),
                    kind: 'figure',
                    cell: ({ status, seen, inboxes }) => (status === 'SENT' ? `${seen} / ${inboxes}` : '–'),
                  },
                ]}
              />
              <Pager page={page} size={PAGE_SIZE} total={total} onTurn={turn} />
            </Stack>
          )}
        </Loaded>
      </Paper>
    </Page>
  );
}
