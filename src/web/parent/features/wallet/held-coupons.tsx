import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Recharge } from '../../../../contract/api.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { formatMoney } from '../../../shared/money.ts';
import { useApi } from '../../../shared/queries.ts';
import { Callout } from '../../ui/alert.tsx';

/** Says why a coupon is not offered: an unpaid order still holds it. */
export function HeldCoupons(): ReactNode {
  const holders = useApi('GET /recharge/findCouponHolders', {}, { staleTime: 0, meta: { quiet: true } });
  return holders.data?.map((recharge) => (
    <Callout key={recharge.id} tone="gold">
      <p>{heldText(recharge)}</p>
      <Link to="/recharged/$rechargeId" params={{ rechargeId: recharge.id }}>
        {m.wallet_see_last_payment()}
      </Link>
    </Callout>
  ));
}

/** Shown on a checkout that could not be cancelled or replaced. */
export function SetAsideNote({ recharge }: { recharge: Recharge }): ReactNode {
  if (!recharge.setAside) return null;
  return <Callout tone="gold">{heldText(recharge)}</Callout>;
}

function heldText({ paid, currency, couponName: coupon, payableUntil }: Recharge): string {
  const amount = formatMoney(paid, currency);
  const ends = payableUntil ? m.wallet_held_ends_at({ time: formatDayTime(payableUntil) }) : m.wallet_held_ends();
  return coupon ? m.wallet_held_coupon({ amount, coupon, ends }) : m.wallet_held({ amount, ends });
}
