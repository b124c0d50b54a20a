import { useSearch } from '@tanstack/react-router';
import { useState } from 'react';
import type { Input, Recharge } from '../../../../contract/api.ts';
import { readStoredJson, writeStored } from '../../../shared/storage.ts';

type Choices = Pick<Input<'POST /recharge/checkout/user'>, 'rechargeCardId' | 'acquiredCouponId' | 'amount'>;

export type LastOrder = Choices & Pick<Recharge, 'id' | 'currency'>;

/** Stored, because the payment page may be on another site, which sends her back to a fixed address. */
export function rememberOrder({ id, currency }: Recharge, { rechargeCardId, acquiredCouponId, amount }: Choices): void {
  writeStored({ lastOrder: JSON.stringify({ id, currency, rechargeCardId, acquiredCouponId, amount }) });
}

/** The previous choices, if the parent has come back to Add Funds from a payment page. */
export function useResumedOrder(): LastOrder | undefined {
  const { resume, card } = useSearch({ from: '/recharge' });
  const [order] = useState(() => {
    const last = resume ? lastOrder() : undefined;
    // A different card in the URL was chosen later, so it wins.
    return card && card !== last?.rechargeCardId ? undefined : last;
  });
  return order;
}

export function lastOrder(): LastOrder | undefined {
  return (readStoredJson('lastOrder') as LastOrder | null) ?? undefined;
}
