import { useNavigate, useSearch } from '@tanstack/react-router';
import { useEffect, useState } from 'react';
import type { Input, School } from '../../../../contract/api.ts';
import { inAppPath, rememberAfterPayment } from '../../../shared/after-payment.ts';
import { api } from '../../../shared/api.ts';
import { queryClient } from '../../../shared/query-client.ts';
import { storedParent } from '../../../shared/session.ts';
import { toast } from '../../../shared/toasts.ts';
import { useTask, type Action } from '../../../shared/use-action.ts';
import { isInWeChat } from '../../../shared/wechat.ts';
import { paymentPageOf } from './payment-page.ts';

type Checkout = Input<'POST /recharge/checkout/user'>;

/** Opens a checkout and leads to its payment page. It stays pending until the browser has left. */
export function useCheckout(payments: School['payments']): Action<Checkout> {
  const navigate = useNavigate();
  const { redirect } = useSearch({ from: '/recharge' });
  const [leaving, setLeaving] = useState(false);
  const showResult = (rechargeId: string): Promise<void> =>
    navigate({ to: '/recharged/$rechargeId', params: { rechargeId } });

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
    (request: Checkout) => {
      rememberAfterPayment(inAppPath(redirect) ?? null);
      return api('POST /recharge/checkout/user', { domain: 'PARENT', parentId: storedParent().id, ...request });
    },
    {
      inline: true,
      async onSuccess(recharge) {
        const paymentPage = paymentPageOf(recharge, payments);
        // Inside WeChat the payment page cannot take a payment. The result page offers its link instead.
        if (!paymentPage || isInWeChat()) return showResult(recharge.id);
        setLeaving(true);
        location.assign(paymentPage);
      },
      onRefusal(refusal) {
        if (refusal.code !== 'PREVIOUS_CHECKOUT_PAID') return false;
        toast(refusal.message);
        void showResult((refusal.data as { rechargeId: string }).rechargeId);
        return true;
      },
    },
  );
  return { ...checkout, pending: checkout.pending || leaving };
}
