import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import calendar from '../../../../../assets/art/spiral-calendar.svg';
import type { Arrangement } from '../../../../contract/api.ts';
import { isRefusal } from '../../../shared/api-error.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Card, Note } from '../../ui/card.tsx';
import { Page } from '../../ui/page.tsx';
import { PreviewSheet } from '../../ui/preview/preview-sheet.tsx';
import { usePreviewed } from '../../ui/preview/use-previewed.ts';
import { Empty, Loaded, Skeleton } from '../../ui/states.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import { LessonSummary } from './lesson-parts.tsx';
import styles from './lesson.module.css';
import { OpenTimes } from './open-times.tsx';
import { UnpaidAlert } from './unpaid-alert.tsx';
import { useTimeOutcome } from './use-time-outcome.ts';

/** Moves a booked lesson, or makes up a cancelled one. */
export function MoveScreen(): ReactNode {
  const { id } = useParams({ from: '/move/$id' });
  const query = useApi('GET /arrangement/findById', { id });
  const open = useApi('GET /arrangement/findOpenTimes', { id }, { staleTime: 0, meta: { quiet: true } });
  // In the URL, so that it is still chosen after a trip to Add Funds. One that has been taken is no longer allowed.
  const [time, setTime] = useUrlState('time', open.data ?? []);
  const obstacle = isRefusal(open.error) ? open.error.message : undefined;
  const canChoose = !obstacle && open.data?.length !== 0;

  return (
    <Page
      title={query.data?.status === 'CANCELED' ? m.move_make_up_title() : m.move_title()}
      back
      bottom={query.data && canChoose && <MoveBar lesson={query.data} time={time} />}
    >
      <Loaded query={query} skeleton={<Skeleton heights={[110, 220, 220]} />}>
        {(lesson) => (
          <>
            <Card className={styles.card}>
              <LessonSummary lesson={lesson} />
              <Note>{termsOf(lesson)}</Note>
            </Card>
            {canChoose ? (
              <Loaded query={open} skeleton={<Skeleton heights={[220, 220]} />}>
                {(times) => <OpenTimes times={times} near={lesson.startDateTime} value={time} onChange={setTime} />}
              </Loaded>
            ) : (
              <Empty art={calendar} title={obstacle ?? m.move_no_times()}>
                <ButtonLink to="/service" variant="tint" size="small">
                  {m.ask_advisor()}
                </ButtonLink>
              </Empty>
            )}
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
