import { Link } from '@tanstack/react-router';
import { BookOpen, CalendarDays, House, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import { UnreadBadge, useUnreadCount } from '../ui/unread.tsx';
import styles from './shell.module.css';

const TABS = [
  { name: 'home', to: '/home/{-$promoteCode}', Icon: House, label: m.nav_home },
  { name: 'courses', to: '/courses', Icon: BookOpen, label: m.nav_courses },
  { name: 'schedule', to: '/schedule', Icon: CalendarDays, label: m.nav_schedule },
  { name: 'me', to: '/me', Icon: UserRound, label: m.nav_me },
] as const;

export type TabName = (typeof TABS)[number]['name'];

export function TabBar({ current }: { current: TabName }): ReactNode {
  const unread = useUnreadCount();
  return (
    <nav className={styles.tabBar} aria-label={m.nav_label()}>
      {TABS.map(({ name, to, Icon, label }) => (
        <Link
          key={name}
          to={to}
          className={styles.tab}
          data-current={name === current ? '' : undefined}
          aria-current={name === current ? 'page' : undefined}
          title={name === 'me' && unread > 0 ? m.notices_unread({ count: unread }) : undefined}
        >
          <span>
            <Icon size={22} />
            {name === 'me' && <UnreadBadge count={unread} />}
          </span>
          {label()}
        </Link>
      ))}
    </nav>
  );
}
