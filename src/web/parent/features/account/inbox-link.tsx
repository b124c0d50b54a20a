import { Link } from '@tanstack/react-router';
import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { UnreadBadge, useUnreadCount } from '../../ui/unread.tsx';
import styles from './me.module.css';

export function InboxLink(): ReactNode {
  const count = useUnreadCount();
  return (
    <Link
      to="/notices"
      className={styles.bell}
      aria-label={count > 0 ? m.notices_unread({ count }) : m.notices_title()}
    >
      <Bell size={22} />
      <UnreadBadge count={count} />
    </Link>
  );
}
