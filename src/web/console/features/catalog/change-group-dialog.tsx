import { Checkbox, NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { GroupChangePreview, GroupDetail } from '../../../../contract/api.ts';
import { addDays, formatDayTime, mondayOf } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { newRequestId } from '../../../shared/request-id.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { describeNews } from '../../ui/group-news.ts';
import { useMe } from '../../ui/me.ts';
import { list, type PlanList } from '../../ui/plan-lists.ts';
import { PlanPreview } from '../../ui/plan-preview.tsx';
import { ownTimeNotes } from '../../ui/substitute-notes.ts';
import { usePreviewed } from '../../ui/use-previewed.ts';
import { TimesField } from './times-field.tsx';

const WHY_SKIPPED = {
  CALLED_OFF: m.groups_called_off,
  SCHOOL_CLOSED: m.groups_school_closed,
  TEACHER_AWAY: m.groups_teacher_away,
  TEACHER_BUSY: m.groups_teacher_busy,
};

export function ChangeGroupDialog({ group, onClose }: { group: GroupDetail; onClose: () => void }): ReactNode {
  const { now, zoneName } = useMe();
  const [requestId] = useState(newRequestId);
  const [teacherId, setTeacherId] = useState(group.teacherId);
  // A Monday that is more than two days away is outside the usual cutoff on any teacher's clock.
  const [firstDate, setFirstDate] = useState(addDays(mondayOf(addDays(now, 2)), 7));
  const [hasNewTimes, setHasNewTimes] = useState(false);
  const [times, setTimes] = useState(group.times);
  const teachers = (useApi('GET /console/teachers', {}).data ?? []).filter(
    ({ id, archived, courseIds }) => id === group.teacherId || (!archived && courseIds.includes(group.courseId)),
  );

  const draft = { groupId: group.id, teacherId, firstDate, times: hasNewTimes ? times : undefined };
  const change = usePreviewed('POST /console/group/change', {
    draft: firstDate !== '' && draft,
    success: m.groups_changed,
    onSuccess: onClose,
  });
  const preview = change.preview?.dates.length ? change.preview : undefined;
  // The list of meetings already shows every time that changes.
  const shown = preview && { ...preview, rescheduled: [], released: [] };

  return (
    <FormDialog
      title={m.groups_change()}
      confirm={m.groups_change_confirm()}
      size="lg"
      disabled={!preview}
      action={change}
      onClose={onClose}
      onSubmit={() => change.run({ ...draft, requestId })}
    >
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NativeSelect
          label={m.catalog_teacher()}
          data={teachers.map(({ id, nickname }) => ({ value: id, label: nickname }))}
          value={teacherId}
          onChange={(event) => setTeacherId(event.target.value)}
        />
        <TextInput
          type="date"
          required
          withAsterisk={false}
          label={m.groups_from()}
          description={m.groups_from_hint()}
          inputWrapperOrder={['label', 'input', 'description']}
          value={firstDate}
          onChange={(event) => setFirstDate(event.target.value)}
        />
      </SimpleGrid>
      <Checkbox
        label={m.groups_new_times()}
        checked={hasNewTimes}
        onChange={(event) => setHasNewTimes(event.target.checked)}
      />
      {hasNewTimes && (
        <TimesField zone={teachers.find(({ id }) => id === teacherId)?.zoneName} times={times} onChange={setTimes} />
      )}
      {change.preview && !preview && (
        <Text size="sm" c="dimmed">
          {m.groups_no_change()}
        </Text>
      )}
      <PlanPreview change={{ ...change, preview: shown }} lead={preview && listsOf(preview)}>
        <Text size="xs" c="dimmed">
          {m.groups_change_note({ zone: zoneName })}
        </Text>
      </PlanPreview>
    </FormDialog>
  );
}

function listsOf({ dates, ownTimes, children }: GroupChangePreview): PlanList[] {
  const misses = children.flatMap(({ studentNickname, misses }) =>
    misses.map((miss) => ({ ...miss, studentNickname })),
  );
  const skipped = dates.flatMap(({ startDateTime, skipped }) => (skipped ? { startDateTime, reason: skipped } : []));
  const held = dates.filter((date) => !date.skipped);
  const clashes = [
    list(m.groups_skipped, skipped, ({ startDateTime, reason }) => [
      formatDayTime(startDateTime),
      WHY_SKIPPED[reason](),
    ]),
    list(
      m.groups_keeps_teacher,
      held.filter(({ keepsTeacher }) => keepsTeacher),
      ({ startDateTime, teacherNickname }) => [formatDayTime(startDateTime), teacherNickname],
    ),
    list(m.groups_misses, misses, ({ startDateTime, studentNickname, reason }) => [
      formatDayTime(startDateTime),
      studentNickname,
      reason === 'FAMILY_LEAVE' ? m.groups_on_leave() : m.groups_other_lesson(),
    ]),
  ];
  const fits = [
    list(m.groups_meetings, held, ({ startDateTime, fromDateTime, teacherNickname }) => [
      formatDayTime(startDateTime),
      teacherNickname,
      fromDateTime
        ? fromDateTime !== startDateTime && m.plan_was({ when: formatDayTime(fromDateTime) })
        : m.groups_added(),
    ]),
    list(m.groups_told, children, (child) => [child.studentNickname, ...describeNews(child)]),
  ];
  const own = {
    ...list(m.groups_own_times, ownTimes, (time) => [ownTimeNotes(time)]),
    isLoss: ownTimes.some(({ offersTime }) => !offersTime),
  };
  return [
    own,
    ...clashes.map((each) => ({ ...each, isLoss: true })),
    ...fits.map((each) => ({ ...each, isLoss: false })),
  ];
}
