import type { UseQueryResult } from '@tanstack/react-query';
import { getRouteApi } from '@tanstack/react-router';
import { useState } from 'react';
import type { AcquiredCoupon, RechargeCard } from '../../../../contract/api.ts';
import { useApi } from '../../../shared/queries.ts';
import { storedParent } from '../../../shared/session.ts';
import type { LastOrder } from './last-order.ts';

const route = getRouteApi('/recharge');

export interface CardChoice {
  /** Undefined while the parent enters an amount. */
  card: RechargeCard | undefined;
  chooseCard: (card: RechargeCard | undefined) => void;
  /** The coupons that the chosen card accepts, best first. */
  coupons: UseQueryResult<AcquiredCoupon[]>;
  coupon: AcquiredCoupon | undefined;
  chooseCoupon: (coupon: AcquiredCoupon | undefined) => void;
}

/** The card is kept in the URL too, so that it outlasts a login or a visit to the payment page. */
export function useCardChoice(
  cards: RechargeCard[],
  { withCoupons, resumed }: { withCoupons: boolean; resumed: LastOrder | undefined },
): CardChoice {
  const navigate = route.useNavigate();
  const { card: linkedId } = route.useSearch();
  const wantedId = resumed?.rechargeCardId ?? linkedId;
  const preselected = cards.find(({ id }) => id === wantedId) ?? cards.find(({ recommended }) => recommended);
  const [chosen, setChosen] = useState<{ cardId?: string; couponId?: string }>(
    resumed?.amount ? {} : { cardId: preselected?.id, couponId: resumed?.acquiredCouponId ?? undefined },
  );

  const card = cards.find(({ id }) => id === chosen.cardId);
  const coupons = useApi(
    'GET /acquiredCoupon/findEnabled',
    { parentId: storedParent().id, rechargeCardId: card?.id ?? '' },
    { enabled: withCoupons && card !== undefined },
  );

  return {
    card,
    chooseCard(next) {
      setChosen({ cardId: next?.id });
      void navigate({ search: (search) => ({ ...search, card: next?.id }), replace: true, resetScroll: false });
    },
    coupons,
    coupon: coupons.data?.find(({ id }) => id === chosen.couponId),
    chooseCoupon(next) {
      setChosen({ ...chosen, couponId: next?.id });
    },
  };
}
