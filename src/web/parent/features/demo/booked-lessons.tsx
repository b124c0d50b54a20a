import type { ReactNode } from 'react';
import type { Arrangement } from '../../../../contract/api.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { Button } from '../../ui/button.tsx';
import { Note } from '../../ui/card.tsx';
import { Avatar } from '../../ui/pictures.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import styles from './demo-sheet.module.css';

export function BookedLessons(): ReactNode {
  const booked = useApi('POST /arrangement/list', {
    filters: { status: 'BOOKED' },
    sorts: [{ field: 'startDateTime', direction: 'ASC' }],
  });
  return (
    <Loaded query={booked} skeleton={<Skeleton heights={[20, 52, 52, 52]} />}>
      {({ objects }) => (
        <>
          <Note>{objects.length > 0 ? m.demo_lessons_note() : m.demo_lessons_none()}</Note>
          <ul>
            {objects.map((lesson) => (
              <BookedLesson key={lesson.id} lesson={lesson} />
            ))}
          </ul>
        </>
      )}
    </Loaded>
  );
}

function BookedLesson({ lesson }: { lesson: Arrangement }): ReactNode {
  const finish = useAction('POST /demo/finish', { success: m.demo_finished });
  const time = formatDayTime(lesson.startDateTime);
  return (
    <li className={styles.lesson}>
      <Avatar src={lesson.studentAvatar} size={40} />
      <div>
        <strong>{time}</strong>
        <Note>{`${lesson.studentNickname} · ${lesson.courseName}`}</Note>
      </div>
      <Button
        variant="tint"
        size="small"
        aria-label={m.demo_finish_named({ child: lesson.studentNickname, time })}
        busy={finish.pending}
        onClick={() => finish.run({ arrangementId: lesson.id })}
      >
        {m.demo_finish()}
      </Button>
    </li>
  );
}
