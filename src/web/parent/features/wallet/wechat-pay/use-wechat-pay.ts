import { getRouteApi } from '@tanstack/react-router';
import { useEffect, useRef, useState } from 'react';
import type { WeChatPayPage } from '../../../../../contract/api.ts';
import { api } from '../../../../shared/api.ts';
import { newRequestId } from '../../../../shared/request-id.ts';
import { readStored, writeStored } from '../../../../shared/storage.ts';
import { useTask } from '../../../../shared/use-action.ts';
import { openCashier, openH5Page, type CashierOutcome } from './hand-over.ts';

const route = getRouteApi('/wechatPay/$rechargeId');

interface WeChatPay {
  pay: () => void;
  busy: boolean;
  refusal: string | undefined;
  /** The outcome of the last try. LEFT is a visit to WeChat Pay's own page, which reports nothing. */
  outcome: CashierOutcome | 'LEFT' | undefined;
}

/** Starts the payment automatically on first arrival in the browser that checked out. A retry needs a tap. */
export function useWeChatPay(page: WeChatPayPage): WeChatPay {
  const { rechargeId: id } = route.useParams();
  const search = route.useSearch();
  const navigate = route.useNavigate();
  const [outcome, setOutcome] = useState<WeChatPay['outcome']>(
    search.started && page.placedForm === 'H5' && page.form === 'H5' ? 'LEFT' : undefined,
  );

  async function orderAgain(code: string | undefined): Promise<WeChatPayPage['order']> {
    const state = newRequestId().replaceAll('-', '');
    const { order, authorizeUrl } = await api('POST /recharge/wechatPay/order', { id, state, code });
    if (authorizeUrl) {
      writeStored({ payerState: state });
      location.replace(authorizeUrl);
    }
    return order;
  }

  const task = useTask(
    async ({ code }: { code?: string }) => {
      // So that neither Back nor a reload begins again.
      await navigate({ search: { started: 'true' }, replace: true });
      // An H5 link is for one visit from one address, and a cashier that failed may be another WeChat user's.
      const isSpent = outcome === 'LEFT' || outcome === 'FAILED';
      const order = page.order?.form === page.form && !isSpent && !code ? page.order : await orderAgain(code);
      setOutcome(order?.form === 'H5' ? 'LEFT' : undefined);
      if (order?.form === 'H5') openH5Page(order.url);
      if (order?.form === 'JSAPI') setOutcome(await openCashier(order.request));
    },
    { inline: true },
  );

  const hasArrived = useRef(false);
  useEffect(() => {
    if (hasArrived.current) return;
    hasArrived.current = true;
    const isOwnBrowser = page.form !== null && (page.placedForm ?? page.form) === page.form;
    if (search.state) {
      if (search.code && search.state === readStored('payerState')) task.run({ code: search.code });
    } else if (!search.started && isOwnBrowser && page.order?.form !== 'NATIVE') task.run({});
  });

  return { pay: () => task.run({}), busy: task.pending, refusal: task.refusal, outcome };
}
