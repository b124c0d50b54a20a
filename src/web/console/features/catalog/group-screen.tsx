import { Alert, Button } from '@mantine/core';
import { useNavigate } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import type { GroupDetail } from '../../../../contract/api.ts';
import { CATALOG_LIMITS } from '../../../../contract/field-rules.ts';
import { api } from '../../../shared/api.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useIdParam } from '../../ui/address.ts';
import { DataTable } from '../../ui/data-table.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useMe } from '../../ui/me.ts';
import { MoveChildDialog } from '../../ui/move-child-dialog.tsx';
import { NumberField } from '../../ui/number-field.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { StatusBadge } from '../../ui/status-badge.tsx';
import { TextLink } from '../../ui/text-link.tsx';
import { useRecordForm } from '../../ui/use-record-form.ts';
import { Waitlists } from '../../ui/waitlists.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { ChangeGroupDialog } from './change-group-dialog.tsx';
import { groupTimesLabel } from './labels.tsx';

type Member = GroupDetail['members'][number];

export function GroupScreen(): ReactNode {
  const group = useApi('GET /console/group', { groupId: useIdParam() });
  return <Loaded query={group}>{(loaded) => <GroupPage group={loaded} />}</Loaded>;
}

function GroupPage({ group }: { group: GroupDetail }): ReactNode {
  const navigate = useNavigate();
  const { zoneName } = useMe();
  // The list owns the dialog, so that it stays open if the child leaves the list meanwhile.
  const [moving, setMoving] = useState<Member>();
  const lists = useApi('GET /console/waitlists', { groupId: group.id }).data ?? [];
  const held = lists.flatMap(({ entries }) => entries.filter(({ heldUntil }) => heldUntil)).length;
  const seats = [m.catalog_seats_of(group), held > 0 && m.catalog_seats_held({ count: held })]
    .filter(Boolean)
    .join(' · ');
  const closeGroup = async (): Promise<void> => {
    await api('PUT /console/group/close', { groupId: group.id });
    await navigate({ to: '/groups' });
  };
  const hint = (
    <>
      <TextLink to={`/teachers/${group.teacherId}`}>{group.teacherNickname}</TextLink> · {groupTimesLabel(group)}
    </>
  );
  const actions = (
    <>
      <DialogButton offered={!group.ended} label={m.groups_change()} variant="light">
        {(close) => <ChangeGroupDialog group={group} onClose={close} />}
      </DialogButton>
      <DialogButton offered={!group.ended} label={m.catalog_change_seats()} variant="light">
        {(close) => <SeatsDialog group={group} onClose={close} />}
      </DialogButton>
      {!group.ended && (
        <ConfirmButton
          label={m.catalog_close_group()}
          title={m.catalog_close_group()}
          text={m.catalog_close_group_text()}
          task={closeGroup}
        />
      )}
    </>
  );

  return (
    <Page title={group.courseName} hint={hint} actions={actions}>
      {group.obstacle && (
        <Alert color="orange" title={m.catalog_cannot_join()}>
          {group.obstacle}
        </Alert>
      )}
      {group.changesAt && <Alert>{m.groups_pending({ when: formatDayTime(group.changesAt) })}</Alert>}
      {!group.ended && (
        <Section title={m.catalog_members()} hint={seats}>
          <DataTable
            label={m.catalog_members()}
            rows={group.members}
            empty={m.catalog_no_members()}
            columns={[
              {
                title: m.catalog_child(),
                cell: (member) => <TextLink to={`/families/${member.familyId}`}>{nameOf(member)}</TextLink>,
              },
              {
                title: m.catalog_status(),
                cell: ({ status }) => (status === 'STARTED' ? m.catalog_member_started() : m.catalog_member_held()),
              },
              {
                title: m.console_actions(),
                kind: 'buttons',
                cell: (member) => (
                  <Button
                    aria-label={m.families_button_about({ button: m.groups_move(), about: nameOf(member) })}
                    variant="subtle"
                    size="compact-sm"
                    onClick={() => setMoving(member)}
                  >
                    {m.groups_move()}
                  </Button>
                ),
              },
            ]}
          />
        </Section>
      )}
      {moving && (
        <MoveChildDialog
          familyId={moving.familyId}
          enrollmentId={moving.id}
          child={moving.nickname}
          onClose={() => setMoving(undefined)}
        />
      )}
      <Waitlists groupId={group.id} />
      <Section title={m.catalog_meetings()} hint={m.catalog_times_in({ zone: zoneName })}>
        <DataTable
          label={m.catalog_meetings()}
          rows={group.meetings}
          empty={m.catalog_no_meetings()}
          columns={[
            { title: m.catalog_when(), cell: ({ startsAt }) => formatDayTime(startsAt) },
            {
              title: m.catalog_lesson(),
              cell: ({ skipped, lessonName }) =>
                skipped ? <StatusBadge color="gray">{m.catalog_skipped()}</StatusBadge> : lessonName,
            },
            { title: m.catalog_teacher(), cell: ({ teacherNickname }) => teacherNickname },
            { title: m.catalog_children(), kind: 'figure', cell: ({ taken }) => taken },
          ]}
        />
      </Section>
    </Page>
  );
}

/** Children often share an English nickname, so the parent's name goes with it. */
function nameOf({ nickname, familyName }: Member): string {
  return `${nickname} · ${familyName}`;
}

function SeatsDialog({ group, onClose }: { group: GroupDetail; onClose: () => void }): ReactNode {
  const form = useRecordForm({
    saved: { seats: group.seats },
    send: ({ values, changes }) =>
      api('PUT /console/group/seats', { groupId: group.id, ...values, was: { seats: group.seats, ...changes.was } }),
    onSaved: onClose,
  });
  return (
    <FormDialog title={m.catalog_change_seats()} action={form} onSubmit={form.submit} onClose={onClose}>
      <NumberField
        withAsterisk={false}
        data-autofocus
        label={m.catalog_seats()}
        min={1}
        max={CATALOG_LIMITS.seats}
        {...form.field('seats')}
      />
    </FormDialog>
  );
}
