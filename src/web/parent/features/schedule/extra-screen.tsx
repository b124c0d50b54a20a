import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Enrollment } from '../../../../contract/api.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { timesByTeacher } from '../../../shared/enrollment-times.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useRequestIds } from '../../../shared/use-request-ids.ts';
import { Callout } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { Card, Note } from '../../ui/card.tsx';
import { FieldGroup } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { Avatar } from '../../ui/pictures.tsx';
import { PreviewSheet } from '../../ui/preview/preview-sheet.tsx';
import { usePreviewed } from '../../ui/preview/use-previewed.ts';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { Tile, Tiles } from '../../ui/tiles.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import styles from './lesson.module.css';
import { TimeChoice, useTimeChoice } from './time-choice.tsx';
import { UnpaidAlert } from './unpaid-alert.tsx';
import { useTimeOutcome } from './use-time-outcome.ts';

/** Books one lesson on top of a course's weekly times. */
export function ExtraScreen(): ReactNode {
  const { enrollmentId } = useParams({ from: '/extra/$enrollmentId' });
  const query = useApi('GET /enrollment/findById', { id: enrollmentId });
  const teachers = query.data ? timesByTeacher(query.data) : [];
  // In the URL, so that the teacher is still chosen after a trip to Add Funds.
  const [chosenId, setTeacherId] = useUrlState('teacher');
  const teacher = teachers.find(({ teacherId }) => teacherId === chosenId) ?? teachers[0];
  // With one teacher none is named, so that the times before a handover are offered too.
  const course = { enrollmentId, teacherId: teachers.length > 1 ? teacher?.teacherId : undefined };
  const choice = useTimeChoice(course);

  return (
    <Page
      title={m.extra_title()}
      back
      bottom={query.data && choice.canChoose && <BookBar course={course} time={choice.time} />}
    >
      <Loaded query={query} skeleton={<Skeleton heights={[110, 220, 220]} />}>
        {(enrollment) => (
          <>
            <Summary enrollment={enrollment} />
            {teachers.length > 1 && (
              <FieldGroup label={m.extra_teacher()}>
                <Tiles columns={2}>
                  {teachers.map(({ teacherId, nickname }) => (
                    <Tile
                      key={teacherId}
                      type="radio"
                      name="teacher"
                      checked={teacherId === course.teacherId}
                      onChange={() => setTeacherId(teacherId)}
                    >
                      {nickname}
                    </Tile>
                  ))}
                </Tiles>
              </FieldGroup>
            )}
            <TimeChoice key={course.teacherId} choice={choice} near="" dayLabel={m.extra_day()} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Summary({ enrollment }: { enrollment: Enrollment }): ReactNode {
  return (
    <Card className={styles.card}>
      <div className={styles.summary}>
        <Avatar src={enrollment.studentAvatar} size={44} />
        <div>
          <strong>{`${enrollment.studentNickname} · ${enrollment.courseName}`}</strong>
          <Note>{m.minutes({ count: enrollment.lessonDuration })}</Note>
        </div>
      </div>
      <Note>{m.extra_terms()}</Note>
    </Card>
  );
}

interface BarProps {
  course: { enrollmentId: string; teacherId: string | undefined };
  time: string | undefined;
}

function BookBar({ course, time }: BarProps): ReactNode {
  const requestIdOf = useRequestIds();
  const { isUnpaid, ...handlers } = useTimeOutcome(time);
  const { run, pending, question } = usePreviewed('POST /arrangement/extra', {
    // An extra lesson spends credit, and only the preview says how much.
    alwaysAsk: true,
    success: m.extra_done,
    ...handlers,
  });
  function book(startDateTime: string): void {
    const choice = { ...course, startDateTime };
    void run({ ...choice, requestId: requestIdOf(choice) });
  }
  const lesson = question?.preview.booked.find(({ moved }) => moved);

  return (
    <>
      {isUnpaid && <UnpaidAlert />}
      <Button disabled={!time} busy={pending} onClick={() => time && book(time)}>
        {time ? m.move_make_up_confirm({ when: formatDayTime(time) }) : m.move_choose()}
      </Button>
      {question && (
        <PreviewSheet
          question={question}
          title={m.extra_question()}
          terms={
            lesson && (
              <Callout>
                {m.extra_cost({ teacher: lesson.teacherNickname, lessons: m.lessons({ count: lesson.cost }) })}
              </Callout>
            )
          }
          confirm={m.move_make_up_confirm({ when: formatDayTime(question.request.startDateTime) })}
          anyway={m.slot_book_anyway()}
        />
      )}
    </>
  );
}
