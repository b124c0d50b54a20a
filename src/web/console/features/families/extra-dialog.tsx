import { NativeSelect } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Enrollment } from '../../../../contract/api.ts';
import { timesByTeacher } from '../../../shared/enrollment-times.ts';
import { m } from '../../../shared/messages.ts';
import { ExtraLessonDialog } from '../../ui/lessons/extra-dialog.tsx';
import { OpenTimeField } from '../../ui/lessons/open-time-field.tsx';
import { useFamily } from './family.tsx';

interface Props {
  enrollment: Enrollment;
  title: string;
  onClose: () => void;
}

export function ExtraDialog({ enrollment, ...dialog }: Props): ReactNode {
  const teachers = timesByTeacher(enrollment).map(({ teacherId, nickname }) => ({ value: teacherId, label: nickname }));
  // With only one teacher, send no teacher id, so that the times before a handover are offered too.
  const [teacherId, setTeacherId] = useState(teachers.length > 1 ? teachers[0]?.value : undefined);
  const [startDateTime, setStart] = useState('');
  const course = { familyId: useFamily().id, enrollmentId: enrollment.id, teacherId };
  return (
    <ExtraLessonDialog {...dialog} choice={startDateTime ? { ...course, startDateTime } : undefined}>
      {teachers.length > 1 && (
        <NativeSelect
          label={m.families_teacher()}
          data={teachers}
          value={teacherId}
          onChange={({ target }) => {
            setTeacherId(target.value);
            setStart('');
          }}
        />
      )}
      <OpenTimeField label={m.timetable_extra_time()} of={course} value={startDateTime} onChange={setStart} />
    </ExtraLessonDialog>
  );
}
