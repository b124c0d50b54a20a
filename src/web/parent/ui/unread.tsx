import type { ReactNode } from 'react';
import { useApi } from '../../shared/queries.ts';
import { useLoggedIn } from '../../shared/session.ts';
import styles from './unread.module.css';

export function useUnreadCount(): number {
  const enabled = useLoggedIn();
  const { data } = useApi('GET /notice/countUnread', {}, { enabled, refetchInterval: 60_000, meta: { quiet: true } });
  return enabled ? (data?.count ?? 0) : 0;
}

/** Sits on the corner of an icon, in a positioned parent. The link around it says the number in words. */
export function UnreadBadge({ count }: { count: number }): ReactNode {
  return count > 0 && <i className={styles.badge} data-count={count > 99 ? '99+' : count} aria-hidden />;
}
