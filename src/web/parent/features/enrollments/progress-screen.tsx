import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import letter from '../../../../../assets/art/love-letter.svg';
import type { Arrangement } from '../../../../contract/api.ts';
import { formatDate } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { usePagedList } from '../../../shared/use-paged-list.ts';
import { Card, CardLink, Note } from '../../ui/card.tsx';
import { InfiniteList, RefreshButton } from '../../ui/infinite-list.tsx';
import { Page } from '../../ui/page.tsx';
import { Avatar } from '../../ui/pictures.tsx';
import { Stars } from '../../ui/stars.tsx';
import { Empty, Loaded, Skeleton } from '../../ui/states.tsx';
import { TabPanel, Tabs } from '../../ui/tabs.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import styles from './enrollment-card.module.css';
import { lessonOf, ProgressBar } from './progress.tsx';

const ORDERS = ['first', 'latest'] as const;
const ORDER_LABELS = { first: m.progress_from_first, latest: m.progress_from_latest };

export function ProgressScreen(): ReactNode {
  const { enrollmentId } = useParams({ from: '/progress/$enrollmentId' });
  const query = useApi('GET /enrollment/findById', { id: enrollmentId });
  const [order = 'first', setOrder] = useUrlState('tab', ORDERS);
  const list = usePagedList('POST /arrangement/list', {
    filters: { enrollmentId, status: 'FINISHED' },
    sorts: [{ field: 'startDateTime', direction: order === 'first' ? 'ASC' : 'DESC' }],
  });
  async function refresh(): Promise<void> {
    await Promise.all([query.refetch(), list.refresh()]);
  }

  return (
    <Page title={m.progress_title()} back action={<RefreshButton onRefresh={refresh} />}>
      <Loaded query={query} skeleton={<Skeleton heights={[150, 48, 120, 120]} />}>
        {(enrollment) => (
          <>
            <Card className={styles.card}>
              <div className={styles.child}>
                <Avatar src={enrollment.studentAvatar} size={36} />
                <strong>{`${enrollment.studentNickname} · ${enrollment.courseName}`}</strong>
              </div>
              <h2>{lessonOf(enrollment)}</h2>
              <ProgressBar enrollment={enrollment} />
            </Card>
            <Tabs
              id="order"
              variant="segmented"
              label={m.progress_comments()}
              tabs={ORDERS.map((value) => ({ value, label: ORDER_LABELS[value]() }))}
              value={order}
              onChange={setOrder}
            />
            <TabPanel id="order" value={order}>
              <InfiniteList
                list={{ ...list, refresh }}
                label={m.progress_comments()}
                rowHeight={120}
                empty={<Empty art={letter} title={m.progress_empty()} text={m.schedule_comment_later()} />}
              >
                {(lesson) => <Comment lesson={lesson} />}
              </InfiniteList>
            </TabPanel>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Comment({ lesson }: { lesson: Arrangement }): ReactNode {
  return (
    <CardLink to="/arrangement/$id" params={{ id: lesson.id }} search={{ tab: 'comment' }} className={styles.comment}>
      <h3>{lesson.lessonFullName}</h3>
      <div className={styles.child}>
        <Avatar src={lesson.teacherAvatar} size={24} />
        <Note>{`${lesson.teacherNickname} · ${formatDate(lesson.startDateTime)}`}</Note>
        {lesson.star !== null && <Stars value={lesson.star} />}
      </div>
      {lesson.remark ? <p>{lesson.remark}</p> : <Note>{m.schedule_no_comment()}</Note>}
    </CardLink>
  );
}
