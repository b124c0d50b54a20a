import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, CirclePlay } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '../../shared/messages.ts';
import { creditRanOutQuery, useParent } from '../../shared/queries.ts';
import { NoticeBar } from './notice-bar.tsx';

const ICON = { size: 28, strokeWidth: 1.75 };

/** An enrollment stays suspended after a top-up, so with a lesson's credit in hand the banner leads to Restart. */
export function BalanceBanner(): ReactNode {
  const parent = useParent().data;
  const ranOut = useCreditRanOut().data;
  if (!ranOut || !parent) return null;
  return parent.balanceLessons - parent.heldLessons - parent.frozenLessons >= 1 ? (
    <NoticeBar to="/enrollments" search={{ status: 'SUSPENDED' }} tone="good" picture={<CirclePlay {...ICON} />}>
      {m.balance_restart_offer()}
    </NoticeBar>
  ) : (
    <NoticeBar to="/recharge" tone="danger" picture={<CircleAlert {...ICON} />}>
      {m.balance_low()}
    </NoticeBar>
  );
}

export function useCreditRanOut(): UseQueryResult<boolean> {
  return useQuery(creditRanOutQuery());
}
