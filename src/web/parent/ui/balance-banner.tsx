import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, CirclePlay, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CreditStop } from '../../../contract/api.ts';
import { m } from '../../shared/messages.ts';
import { creditRanOutQuery } from '../../shared/queries.ts';
import { ClaimBars, useOpenClaims } from './claim-bars.tsx';
import { NoticeBar } from './notice-bar.tsx';

const ICON = { size: 28, strokeWidth: 1.75 };

/** Pending direct payments always show with `withClaims`. Otherwise they show only in place of a request to pay. */
export function BalanceBanner({ withClaims = false }: { withClaims?: boolean }): ReactNode {
  const waitsFor = useCreditRanOut().data?.waitsFor;
  const { claims, isWaiting, isLoading } = useOpenClaims(withClaims || waitsFor === 'RECHARGE');
  const mayHavePaid = waitsFor === 'RECHARGE' && (isWaiting || isLoading);
  return (
    <>
      <ClaimBars claims={claims} />
      {waitsFor && !mayHavePaid && <CreditStopBar waitsFor={waitsFor} />}
    </>
  );
}

/** An enrollment that ran out of credit stays suspended after a top-up. The server says what it now waits for. */
function CreditStopBar({ waitsFor }: { waitsFor: NonNullable<CreditStop['waitsFor']> }): ReactNode {
  if (waitsFor === 'RESTART')
    return (
      <NoticeBar to="/enrollments" search={{ status: 'SUSPENDED' }} tone="good" picture={<CirclePlay {...ICON} />}>
        {m.balance_restart_offer()}
      </NoticeBar>
    );
  if (waitsFor === 'RECHARGE')
    return (
      <NoticeBar to="/recharge" tone="danger" picture={<CircleAlert {...ICON} />}>
        {m.balance_low()}
      </NoticeBar>
    );
  return (
    <NoticeBar to={waitsFor === 'REFUND' ? '/refund' : '/recharges'} tone="gold" picture={<Hourglass {...ICON} />}>
      {waitsFor === 'REFUND' ? m.balance_refund_pending() : m.balance_frozen()}
    </NoticeBar>
  );
}

export function useCreditRanOut(): UseQueryResult<CreditStop> {
  return useQuery(creditRanOutQuery());
}
