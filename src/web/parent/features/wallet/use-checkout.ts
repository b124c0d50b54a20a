import { useNavigate, useSearch } from '@tanstack/react-router';
import { useEffect, useState } from 'react';
import type { Input, School } from '../../../../contract/api.ts';
import { inAppPath, rememberAfterPayment } from '../../../shared/after-payment.ts';
import { api } from '../../../shared/api.ts';
import { queryClient } from '../../../shared/query-client.ts';
import { storedParent } from '../../../shared/session.ts';
import { useTask, type Action } from '../../../shared/use-action.ts';
import { isInWeChat } from '../../../shared/wechat.ts';
import { paymentPageOf } from './payment-page.ts';

type Request = Input<'POST /recharge/checkout/user'>;

interface Checkout extends Action<Request> {
  /** The id of an earlier recharge that turned out to be paid, and so stopped this one. */
  paidEarlier: string | undefined;
}

/** Opens a checkout and leads to its payment page. It stays pending until the browser has left. */
export function useCheckout(payments: School['payments']): Checkout {
  const navigate = useNavigate();
  const { redirect, resume } = useSearch({ from: '/recharge' });
  const [leaving, setLeaving] = useState(false);
  const [paidEarlier, setPaidEarlier] = useState<string>();

  // Back may bring this very page out of the back-forward cache, frozen as it was when it left.
  useEffect(() => {
    function resume(event: PageTransitionEvent): void {
      if (!event.persisted) return;
      setLeaving(false);
      void queryClient.invalidateQueries();
    }
    window.addEventListener('pageshow', resume);
    return () => window.removeEventListener('pageshow', resume);
  }, []);

  const checkout = useTask(
    (request: Request) => {
      setPaidEarlier(undefined);
      // Back from the provider's page without paying, where she was going is already stored.
      if (!resume) rememberAfterPayment(inAppPath(redirect) ?? null);
      return api('POST /recharge/checkout/user', { domain: 'PARENT', parentId: storedParent().id, ...request });
    },
    {
      inline: true,
      async onSuccess(recharge) {
        const paymentPage = paymentPageOf(recharge, payments);
        // Inside WeChat the payment page cannot take a payment. The result page offers its link instead.
        if (!paymentPage || isInWeChat())
          return navigate({ to: '/recharged/$rechargeId', params: { rechargeId: recharge.id } });
        setLeaving(true);
        location.assign(paymentPage);
      },
      onRefusal({ code, data }) {
        if (code === 'PREVIOUS_CHECKOUT_PAID') setPaidEarlier((data as { rechargeId: string }).rechargeId);
        return false;
      },
    },
  );
  return { ...checkout, pending: checkout.pending || leaving, paidEarlier };
}
