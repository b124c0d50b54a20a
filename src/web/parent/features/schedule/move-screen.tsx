import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Arrangement } from '../../../../contract/api.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Note } from '../../ui/card.tsx';
import { Page } from '../../ui/page.tsx';
import { PreviewSheet } from '../../ui/preview/preview-sheet.tsx';
import { usePreviewed } from '../../ui/preview/use-previewed.ts';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { LessonSummary } from './lesson-parts.tsx';
import styles from './lesson.module.css';
import { TimeChoice, useTimeChoice } from './time-choice.tsx';
import { UnpaidAlert } from './unpaid-alert.tsx';
import { useTimeOutcome } from './use-time-outcome.ts';

/** Moves a booked lesson, or makes up a cancelled one. */
export function MoveScreen(): ReactNode {
  const { id } = useParams({ from: '/move/$id' });
  const query = useApi('GET /arrangement/findById', { id });
  const choice = useTimeChoice({ id });

  return (
    <Page
      title={query.data?.status === 'CANCELED' ? m.move_make_up_title() : m.move_title()}
      back
      bottom={query.data && choice.canChoose && <MoveBar lesson={query.data} time={choice.time} />}
    >
      <Loaded query={query} skeleton={<Skeleton heights={[110, 220, 220]} />}>
        {(lesson) => (
          <>
            <Card className={styles.card}>
              <LessonSummary lesson={lesson} />
              <Note>{termsOf(lesson)}</Note>
            </Card>
            <TimeChoice choice={choice} near={lesson.startDateTime} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function MoveBar({ lesson, time }: { lesson: Arrangement; time: string | undefined }): ReactNode {
  const makesUp = lesson.status === 'CANCELED';
  const { isUnpaid, ...handlers } = useTimeOutcome(time);
  const move = usePreviewed('PUT /arrangement/move', {
    success: makesUp ? m.move_make_up_done : m.move_done,
    ...handlers,
  });
  const confirm = makesUp ? m.move_make_up_confirm : m.move_confirm;

  return (
    <>
      {isUnpaid && <UnpaidAlert />}
      <Button
        disabled={!time}
        busy={move.pending}
        onClick={() => time && void move.run({ id: lesson.id, startDateTime: time })}
      >
        {time ? confirm({ when: formatDayTime(time) }) : m.move_choose()}
      </Button>
      {move.question && (
        <PreviewSheet
          question={move.question}
          title={makesUp ? m.move_make_up_question() : m.move_question()}
          confirm={confirm({ when: formatDayTime(move.question.request.startDateTime) })}
          anyway={makesUp ? m.slot_book_anyway() : m.move_anyway()}
        />
      )}
    </>
  );
}

function termsOf({ status, movable, trial, startDateTime, cost }: Arrangement): string {
  const when = formatDayTime(startDateTime);
  if (!movable) return when;
  if (status === 'CANCELED') return m.move_make_up_terms({ when, lessons: m.lessons({ count: cost }) });
  return trial ? m.move_trial_terms({ when }) : m.move_terms({ when });
}
