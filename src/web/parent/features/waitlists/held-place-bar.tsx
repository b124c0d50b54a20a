import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { NoticeBar } from '../../ui/notice-bar.tsx';

export function HeldPlaceBar({ until }: { until: string }): ReactNode {
  return (
    <NoticeBar to="/waitlist" tone="good" picture={<Hourglass size={24} strokeWidth={1.75} />}>
      {m.waitlist_held_bar({ when: formatDayTime(until) })}
    </NoticeBar>
  );
}
