import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Recharge } from '../../../contract/api.ts';
import { m } from '../../shared/messages.ts';
import { formatMoney } from '../../shared/money.ts';
import { useApi } from '../../shared/queries.ts';
import { NoticeBar } from './notice-bar.tsx';

interface OpenClaims {
  /** Direct payments that the parent has reported, or may have sent without reporting. */
  claims: Recharge[];
  isWaiting: boolean;
  isLoading: boolean;
}

export function useOpenClaims(enabled = true): OpenClaims {
  const open = useApi('POST /recharge/list', { filters: { status: 'CREATED' } }, { enabled, meta: { quiet: true } });
  const claims = (enabled && open.data?.objects.filter(({ claimStatus }) => claimStatus)) || [];
  return { claims, isWaiting: claims.some(({ claimStatus }) => claimStatus === 'WAITING'), isLoading: open.isLoading };
}

/** Shown wherever the parent is asked to pay, so that she does not pay twice. */
export function ClaimBars({ claims }: { claims: Recharge[] }): ReactNode {
  return claims.map(({ id, claimStatus, paid, currency }) => (
    <NoticeBar
      key={id}
      to="/recharged/$rechargeId"
      params={{ rechargeId: id }}
      tone="gold"
      picture={<Hourglass size={20} />}
    >
      {(claimStatus === 'WAITING' ? m.direct_bar_waiting : m.direct_bar_unclaimed)({
        amount: formatMoney(paid, currency),
      })}
    </NoticeBar>
  ));
}
