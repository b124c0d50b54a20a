import { NativeSelect, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Enrollment, SlotKey } from '../../../../contract/api.ts';
import { MAX_PAGE_SIZE } from '../../../../contract/field-rules.ts';
import { timesByTeacher } from '../../../shared/enrollment-times.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { PreviewDialog } from '../../ui/preview-dialog.tsx';
import { usePreviewed } from '../../ui/use-previewed.ts';
import { useFamily } from './family.tsx';
import { LapsedTimes } from './lapsed-times.tsx';
import { Groups, Slots } from './time-choices.tsx';
import { WaitlistChoice } from './waitlist-choice.tsx';

/** Each click takes or releases a time at once, unless lessons would be lost. */
export function TimesDialog({
  enrollment,
  title,
  onClose,
}: {
  enrollment: Enrollment;
  title: string;
  onClose: () => void;
}): ReactNode {
  const { id: familyId, zoneName } = useFamily();
  const teachers = useApi('POST /console/family/teacher/detail/list', {
    familyId,
    filters: { courseId: enrollment.courseId },
    sorts: [{ field: 'nickname' }],
    size: MAX_PAGE_SIZE,
  }).data?.objects;
  // The family's page has loaded its waiting lists already. The dialog opens on the teacher who holds a place.
  const heldPlace = useApi('GET /console/waitlists', { familyId }).data?.find(({ entries }) =>
    entries.some(
      ({ heldUntil, studentNickname, courseName }) =>
        heldUntil && studentNickname === enrollment.studentNickname && courseName === enrollment.courseName,
    ),
  );
  const [teacherId, setTeacherId] = useState(heldPlace?.teacherId ?? enrollment.arranges[0]?.teacherId ?? '');
  const change = usePreviewed('PUT /console/family/teachingTimeSlots/timeSlot/toggleBooked');
  const week = useApi(
    'GET /console/family/teachingTimeSlots/findByTeacherId',
    { familyId, teacherId, enrollmentId: enrollment.id },
    { enabled: teacherId !== '' },
  );
  const toggle = ({ dayOfWeek, index }: SlotKey, booked: boolean, id = teacherId): void =>
    change.run({ familyId, id, enrollmentId: enrollment.id, dayOfWeek, index, booked });
  const choosing = { isBusy: change.pending, onToggle: toggle };
  if (change.preview) return <PreviewDialog change={change} title={title} confirm={m.families_change_times()} />;

  // A teacher who takes no new pupils is still listed for the child that she has.
  const chosen = timesByTeacher(enrollment);
  const options = new Map([
    ['', ''],
    ...chosen.map((teacher) => [teacher.teacherId, teacher.nickname] as const),
    ...(teachers ?? []).map(
      ({ id, nickname, feeLessons }) => [id, m.families_teacher_cost({ nickname, cost: feeLessons })] as const,
    ),
  ]);
  return (
    <FormDialog
      title={title}
      size="xl"
      confirm={m.families_done()}
      action={change}
      onClose={onClose}
      onSubmit={onClose}
    >
      <LapsedTimes
        enrollment={enrollment}
        isBusy={change.pending}
        onPick={(time) => {
          setTeacherId(time.teacherId);
          toggle(time, true, time.teacherId);
        }}
      />
      <NativeSelect
        label={m.families_teacher()}
        description={teachers?.length === 0 && m.families_no_teachers()}
        data={[...options].map(([value, label]) => ({ value, label }))}
        value={teacherId}
        onChange={(event) => setTeacherId(event.target.value)}
      />
      <Text size="sm" c="dimmed">
        {m.families_times_hint({ city: zoneName })}
      </Text>
      {teacherId && (
        <Loaded query={week}>
          {({ groups, timeSlots }) =>
            enrollment.courseType === 'GROUP' ? (
              <Groups groups={groups} {...choosing} />
            ) : (
              <Slots slots={Object.values(timeSlots).flat()} enrollment={enrollment} {...choosing} />
            )
          }
        </Loaded>
      )}
      {teacherId && week.data && <WaitlistChoice key={teacherId} enrollment={enrollment} week={week.data} />}
      {chosen.map((teacher) => (
        <Text key={teacher.teacherId} size="sm" fw={600}>
          {m.families_chosen({ teacher: teacher.nickname, times: teacher.times.join(', ') })}
        </Text>
      ))}
    </FormDialog>
  );
}
