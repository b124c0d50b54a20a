import { useNavigate, useSearch } from '@tanstack/react-router';
import { useEffect, useState } from 'react';
import type { Input } from '../../../../contract/api.ts';
import { afterPaymentPath, inAppPath, rememberAfterPayment } from '../../../shared/after-payment.ts';
import { api } from '../../../shared/api.ts';
import { queryClient } from '../../../shared/query-client.ts';
import { storedParent } from '../../../shared/session.ts';
import { useTask, type Action } from '../../../shared/use-action.ts';
import { rememberOrder } from './last-order.ts';
import { needsAnotherBrowser, paymentPageOf } from './payment-page.ts';

type Request = Input<'POST /recharge/checkout/user'>;

interface Checkout extends Action<Request> {
  /** The id of an earlier recharge that turned out to be paid, and so stopped this one. */
  paidEarlier: string | undefined;
}

/** Opens a checkout and leads to its payment page. It stays pending until the browser has left. */
export function useCheckout(): Checkout {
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
      // After returning from the provider's page without paying, the destination is already stored.
      if (!resume || redirect) rememberAfterPayment(inAppPath(redirect) ?? null);
      const order = { ...request, returnTo: afterPaymentPath() };
      return api('POST /recharge/checkout/user', { domain: 'PARENT', parentId: storedParent().id, ...order });
    },
    {
      inline: true,
      async onSuccess(recharge, request) {
        rememberOrder(recharge, request);
        // Writes the choices to the URL, so that Back restores the form.
        await navigate({
          from: '/recharge',
          search: (search) => ({ ...search, resume: 'true' }),
          replace: true,
          resetScroll: false,
        });
        const paymentPage = paymentPageOf(recharge);
        // The result page offers the link to a page that cannot be paid here.
        if (!paymentPage || needsAnotherBrowser(recharge.provider))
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
