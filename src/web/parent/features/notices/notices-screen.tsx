import { Link } from '@tanstack/react-router';
import { Settings } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import letter from '../../../../../assets/art/love-letter.svg';
import { isAnnouncement } from '../../../../contract/announcements.ts';
import type { Notice } from '../../../../contract/api.ts';
import { api } from '../../../shared/api.ts';
import { dateOf, formatDate, formatMonthDay, formatTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useSchool } from '../../../shared/queries.ts';
import { queryClient } from '../../../shared/query-client.ts';
import { usePagedList } from '../../../shared/use-paged-list.ts';
import { Card, CardLink } from '../../ui/card.tsx';
import { FollowPrompt } from '../../ui/follow-prompt.tsx';
import { InfiniteList, RefreshButton } from '../../ui/infinite-list.tsx';
import { Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import { LOOKS } from './looks.ts';
import styles from './notices.module.css';

export function NoticesScreen(): ReactNode {
  const list = usePagedList('POST /notice/list', {});
  const today = useSchool().data?.now;
  useMarkAsRead(list.rows);
  return (
    <Page
      title={m.notices_title()}
      back="/me"
      action={
        <>
          <RefreshButton onRefresh={list.refresh} />
          <Link to="/noticeSettings" className={styles.settings} aria-label={m.notices_settings_title()}>
            <Settings size={22} />
          </Link>
        </>
      }
    >
      <FollowPrompt />
      <InfiniteList
        list={list}
        label={m.notices_title()}
        rowHeight={108}
        empty={<Empty art={letter} title={m.notices_empty()} text={m.notices_empty_text()} />}
      >
        {(notice) => <NoticeCard notice={notice} today={today} />}
      </InfiniteList>
    </Page>
  );
}

/** Opening the inbox marks it as read. The list is not refetched, so new notices keep their dot during the visit. */
function useMarkAsRead(notices: Notice[]): void {
  const until = notices[0]?.createdDateTime;
  const newestUnread = notices.find(({ read }) => !read)?.id;
  useEffect(() => {
    if (!newestUnread) return;
    api('PUT /notice/read', { until }).then(
      () => queryClient.invalidateQueries({ queryKey: ['GET /notice/countUnread'] }),
      // They stay unread, and are marked at her next visit.
      () => undefined,
    );
  }, [until, newestUnread]);
}

function NoticeCard({ notice, today }: { notice: Notice; today: string | undefined }): ReactNode {
  const { Icon, tone } = LOOKS[notice.kind];
  const { pathname, searchParams } = new URL(notice.link, location.origin);
  const content = (
    <>
      <div className={styles.headline}>
        <span className={styles.icon} data-tone={tone}>
          <Icon size={18} />
        </span>
        <h2>{notice.title}</h2>
        <time dateTime={notice.createdDateTime}>{formatArrival(notice.createdDateTime, today)}</time>
        {!notice.read && <span className={styles.unread} role="img" aria-label={m.notices_new()} />}
      </div>
      <p className={styles.text}>{notice.text}</p>
    </>
  );
  // The whole of an announcement is here, so it leads nowhere.
  if (isAnnouncement(notice.kind)) return <Card className={styles.notice}>{content}</Card>;
  return (
    <CardLink className={styles.notice} to={pathname} search={Object.fromEntries(searchParams)}>
      {content}
    </CardLink>
  );
}

function formatArrival(instant: string, today = ''): string {
  if (dateOf(instant) === dateOf(today)) return formatTime(instant);
  const isThisYear = instant.slice(0, 4) === today.slice(0, 4);
  return isThisYear ? formatMonthDay(instant) : formatDate(instant);
}
