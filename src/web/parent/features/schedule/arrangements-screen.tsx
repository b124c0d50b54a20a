import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import calendar from '../../../../../assets/art/spiral-calendar.svg';
import type { Arrangement } from '../../../../contract/api.ts';
import { ARRANGEMENT_STATUSES, CANCEL_REASONS } from '../../../../contract/enums.ts';
import { CANCEL_REASON_LABELS } from '../../../shared/cancel-reason-labels.ts';
import { formatDateTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { storedParent } from '../../../shared/session.ts';
import { usePagedList } from '../../../shared/use-paged-list.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { CardLink, Note } from '../../ui/card.tsx';
import { Filter, FilterBar } from '../../ui/filters.tsx';
import { InfiniteList, RefreshButton } from '../../ui/infinite-list.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import { lessonTypeLabel, STATUS_LABELS } from './labels.ts';
import { LessonOutcome, LessonSummary, Rating } from './lesson-parts.tsx';
import styles from './lesson.module.css';
import { StatusTag } from './status-tag.tsx';

export function ArrangementsScreen(): ReactNode {
  const [status] = useUrlState('status', ARRANGEMENT_STATUSES);
  const [cancelReason] = useUrlState('cancelReason', CANCEL_REASONS);
  const navigate = useNavigate();
  const filterBy = (search: { status?: string; cancelReason?: string }): void =>
    void navigate({ to: '/arrangements', search, replace: true });
  const list = usePagedList('POST /arrangement/list', {
    filters: { parentId: storedParent().id, status, cancelReason },
    sorts: [{ field: 'startDateTime', direction: 'DESC' }],
  });

  // Only a cancelled lesson has a reason, so each filter resets the other when the two would conflict.
  const filters = (
    <FilterBar>
      <Filter
        label={m.schedule_status()}
        options={ARRANGEMENT_STATUSES.map((value) => ({ value, label: STATUS_LABELS[value]() }))}
        value={status}
        onChange={(next) => filterBy({ status: next, cancelReason: next === 'CANCELED' ? cancelReason : undefined })}
      />
      <Filter
        label={m.schedule_cancel_reason()}
        options={CANCEL_REASONS.map((value) => ({ value, label: CANCEL_REASON_LABELS[value]() }))}
        value={cancelReason}
        onChange={(next) => filterBy({ status: next && status ? 'CANCELED' : status, cancelReason: next })}
      />
    </FilterBar>
  );
  const empty =
    (status ?? cancelReason) ? (
      <Empty art={calendar} title={m.schedule_history_no_match()}>
        <Button variant="tint" size="small" onClick={() => filterBy({})}>
          {m.schedule_history_show_all()}
        </Button>
      </Empty>
    ) : (
      <Empty art={calendar} title={m.schedule_history_empty()} text={m.schedule_nothing_booked()}>
        <ButtonLink to="/courses" size="small">
          {m.browse_courses()}
        </ButtonLink>
      </Empty>
    );

  return (
    <Page title={m.schedule_history()} back="/me" action={<RefreshButton onRefresh={list.refresh} />} toolbar={filters}>
      <InfiniteList list={list} label={m.schedule_history()} rowHeight={144} empty={empty}>
        {(lesson) => <HistoryCard lesson={lesson} />}
      </InfiniteList>
    </Page>
  );
}

function HistoryCard({ lesson }: { lesson: Arrangement }): ReactNode {
  return (
    <CardLink to="/arrangement/$id" params={{ id: lesson.id }} className={styles.card}>
      <div>
        <div className={styles.row}>
          <h2 className={styles.date}>{formatDateTime(lesson.startDateTime)}</h2>
          <StatusTag lesson={lesson} />
        </div>
        <Note>{`${m.minutes({ count: lesson.courseLessonDuration })} · ${lessonTypeLabel(lesson)}`}</Note>
      </div>
      <LessonSummary lesson={lesson} />
      <LessonOutcome lesson={lesson} />
      {lesson.reviewed && <Rating label={m.schedule_student_review()} stars={lesson.rank} text={lesson.feedback} />}
    </CardLink>
  );
}
