import { Group, List, NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import type { Leave, LeavePreview } from '../../../../contract/api.ts';
import { messageOf } from '../../../shared/api-error.ts';
import { dateOf, formatDay, formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { RefusalAlert } from '../../ui/refusal-alert.tsx';
import { RowButton, useFamily } from './family.tsx';
import { useChange } from './use-change.ts';

export function UpcomingLeave(): ReactNode {
  const leaves = useApi('GET /console/family/leave/findUpcoming', { familyId: useFamily().id }).data ?? [];
  return leaves.map((leave) => (
    <Group key={leave.id} gap="xs">
      <Text size="sm">{describe(leave)}</Text>
      <RowButton label={m.families_undo_leave()} about={describe(leave)}>
        {(close) => <UndoDialog leave={leave} onClose={close} />}
      </RowButton>
    </Group>
  ));
}

function describe({ studentNickname, firstDate, lastDate }: Leave): string {
  const who = studentNickname ?? m.families_all_children();
  return m.families_on_leave({ who, first: formatDay(firstDate), last: formatDay(lastDate) });
}

function UndoDialog({ leave, onClose }: { leave: Leave; onClose: () => void }): ReactNode {
  const undo = useChange('DELETE /console/family/leave/deleteById', onClose);
  return (
    <FormDialog
      title={describe(leave)}
      confirm={m.families_undo_leave()}
      action={undo}
      onClose={onClose}
      onSubmit={() => undo.run({ id: leave.id })}
    >
      <Text>{m.families_undo_leave_effect()}</Text>
    </FormDialog>
  );
}

export function LeaveDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { id: familyId, now } = useFamily();
  const children = useApi('GET /console/family/student/findByParentId', { familyId }).data ?? [];
  const form = useForm({ initialValues: { studentId: '', firstDate: '', lastDate: '' } });
  const { firstDate, lastDate } = form.values;
  const preview = useApi(
    'GET /console/family/leave/preview',
    { familyId, ...form.values },
    { enabled: Boolean(firstDate && lastDate), meta: { quiet: true } },
  );
  const add = useChange('POST /console/family/leave', onClose);
  return (
    <FormDialog
      title={m.families_add_leave()}
      confirm={m.families_add_leave()}
      disabled={!preview.isSuccess}
      action={add}
      onClose={onClose}
      onSubmit={() => add.run({ ...form.values, acceptCharge: preview.data?.charge })}
    >
      <NativeSelect
        label={m.enrollments_child()}
        data={[
          { value: '', label: m.families_all_children() },
          ...children.map(({ id, nickname }) => ({ value: id, label: nickname })),
        ]}
        {...form.getInputProps('studentId')}
      />
      <SimpleGrid cols={2}>
        <TextInput
          type="date"
          label={m.families_first_day()}
          required
          min={dateOf(now)}
          {...form.getInputProps('firstDate')}
        />
        <TextInput
          type="date"
          label={m.families_last_day()}
          required
          min={firstDate}
          {...form.getInputProps('lastDate')}
        />
      </SimpleGrid>
      {preview.isError && <RefusalAlert text={messageOf(preview.error)} />}
      {preview.isSuccess && <Consequences preview={preview.data} />}
    </FormDialog>
  );
}

function Consequences({ preview: { lessons, charge } }: { preview: LeavePreview }): ReactNode {
  if (lessons.length === 0) return <Text size="sm">{m.families_leave_takes_none()}</Text>;
  return (
    <>
      <Text size="sm" fw={600}>
        {charge > 0 ? m.families_leave_charged({ lessons: m.lessons({ count: charge }) }) : m.families_leave_free()}
      </Text>
      <List size="sm">
        {lessons.map(({ startDateTime, studentNickname, courseName }, index) => (
          <List.Item key={index}>{[formatDayTime(startDateTime), studentNickname, courseName].join(' · ')}</List.Item>
        ))}
      </List>
    </>
  );
}
