import { Paper, Text } from '@mantine/core';
import { Shapes } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate, formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useMe } from '../../ui/me.ts';
import { Page } from '../../ui/page.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { groupTimesLabel } from './labels.tsx';
import { NewGroupDialog } from './new-group-dialog.tsx';

export function GroupsScreen(): ReactNode {
  const { zoneName } = useMe();
  const groups = useApi('GET /console/groups', {});
  return (
    <Page
      title={m.catalog_groups()}
      actions={
        <DialogButton label={m.catalog_add_group()}>{(close) => <NewGroupDialog onClose={close} />}</DialogButton>
      }
    >
      <Loaded query={groups}>
        {(rows) => (
          <Paper p="md">
            <DataTable
              label={m.catalog_groups()}
              rows={rows}
              empty={m.catalog_no_groups()}
              icon={Shapes}
              columns={[
                {
                  title: m.catalog_course(),
                  cell: ({ id, courseName, obstacle }) => (
                    <>
                      <TextLink to={`/groups/${id}`}>{courseName}</TextLink>
                      {obstacle && (
                        <Text size="xs" c="orange" maw={320}>
                          {obstacle}
                        </Text>
                      )}
                    </>
                  ),
                },
                {
                  title: m.catalog_teacher(),
                  cell: ({ teacherId, teacherNickname }) => (
                    <TextLink to={`/teachers/${teacherId}`}>{teacherNickname}</TextLink>
                  ),
                },
                {
                  title: m.catalog_weekly_times(),
                  cell: (group) => (
                    <>
                      {groupTimesLabel(group)}
                      {group.changesAt && (
                        <Text size="xs" c="dimmed">
                          {m.group_from({ when: formatDayTime(group.changesAt) })}
                        </Text>
                      )}
                    </>
                  ),
                },
                { title: m.catalog_first_date(), cell: ({ firstDate }) => formatDate(firstDate) },
                {
                  title: `${m.catalog_next_meeting()} (${zoneName})`,
                  cell: ({ nextMeeting }) => nextMeeting && formatDayTime(nextMeeting),
                },
                {
                  title: m.catalog_seats_taken(),
                  kind: 'figure',
                  cell: ({ taken, seats, ended }) => !ended && `${taken} / ${seats}`,
                },
              ]}
            />
          </Paper>
        )}
      </Loaded>
    </Page>
  );
}
