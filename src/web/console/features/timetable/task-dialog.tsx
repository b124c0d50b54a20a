import { NativeSelect, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { TimetableMeeting } from '../../../../contract/api.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { ExtraLessonDialog } from '../../ui/lessons/extra-dialog.tsx';
import { MoveLessonDialog } from '../../ui/lessons/move-dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useMe } from '../../ui/me.ts';
import { SubstituteDialog } from '../../ui/substitute-dialog.tsx';
import type { TimeEntry } from './cells.ts';

export type Task =
  | ({ kind: 'book' } & TimeEntry)
  | { kind: 'move'; meeting: TimetableMeeting; lesson: NonNullable<TimetableMeeting['movable']> }
  | { kind: 'substitute'; meeting: TimetableMeeting };

export function TaskDialog({ task, onClose }: { task: Task; onClose: () => void }): ReactNode {
  if (task.kind === 'book') return <BookDialog teacher={task.teacher} time={task.time} onClose={onClose} />;
  const { id, pupils, startsAt } = task.meeting;
  if (task.kind === 'substitute') return <SubstituteDialog meetingId={id} onClose={onClose} />;
  return (
    <MoveLessonDialog
      {...task.lesson}
      startsAt={startsAt}
      title={[...pupils, formatDayTime(startsAt)].join(', ')}
      onClose={onClose}
    />
  );
}

function BookDialog({ teacher, time, onClose }: TimeEntry & { onClose: () => void }): ReactNode {
  const { zoneName } = useMe();
  const query = useApi('GET /console/timetable/pupils', { teacherId: teacher.id, startDateTime: time.startsAt });
  const [enrollmentId, setEnrollmentId] = useState('');
  const pupil = query.data?.find((each) => each.enrollmentId === enrollmentId);
  const choice = pupil && {
    familyId: pupil.family.id,
    enrollmentId,
    teacherId: teacher.id,
    startDateTime: time.startsAt,
  };

  return (
    <ExtraLessonDialog
      title={m.timetable_book_title({ teacher: teacher.nickname, when: formatDayTime(time.startsAt) })}
      choice={choice}
      note={pupil && pupil.zoneName !== zoneName ? m.timetable_family_clock({ zone: pupil.zoneName }) : undefined}
      onClose={onClose}
    >
      <Loaded query={query}>
        {(pupils) =>
          pupils.length === 0 ? (
            <Text>{m.timetable_no_pupils()}</Text>
          ) : (
            <NativeSelect
              label={m.timetable_pupil()}
              description={m.timetable_pupil_hint()}
              data={[
                { value: '', label: '' },
                ...pupils.map(({ enrollmentId: value, nickname, course, family }) => ({
                  value,
                  label: [nickname, course, family.name].join(' · '),
                })),
              ]}
              value={enrollmentId}
              onChange={({ target }) => setEnrollmentId(target.value)}
            />
          )
        }
      </Loaded>
    </ExtraLessonDialog>
  );
}
