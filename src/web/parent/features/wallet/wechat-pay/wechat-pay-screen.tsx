import { Navigate, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import hourglass from '../../../../../../assets/art/hourglass-not-done.svg';
import popper from '../../../../../../assets/art/party-popper.svg';
import cloud from '../../../../../../assets/art/sun-behind-cloud.svg';
import type { WeChatPayPage } from '../../../../../contract/api.ts';
import { m } from '../../../../shared/messages.ts';
import { useApi } from '../../../../shared/queries.ts';
import { useLoggedIn } from '../../../../shared/session.ts';
import { ButtonLink } from '../../../ui/button.tsx';
import { Page } from '../../../ui/page.tsx';
import { Empty, Loaded, Skeleton } from '../../../ui/states.tsx';
import { OpenOrder } from './open-order.tsx';

const POLL_MS = 2500;

/** Needs no login, since WeChat may return the parent to a different browser. */
export function WeChatPayScreen(): ReactNode {
  const { rechargeId } = useParams({ from: '/wechatPay/$rechargeId' });
  const loggedIn = useLoggedIn();
  const query = useApi(
    'GET /recharge/wechatPay',
    { id: rechargeId },
    {
      staleTime: 0,
      gcTime: 0,
      refetchInterval: ({ state }) => state.data?.status === 'CREATED' && POLL_MS,
      meta: { quiet: true },
    },
  );
  const page = query.data;

  if (page && page.minutesLeft !== null) return <OpenOrder page={page} minutesLeft={page.minutesLeft} />;
  if (page && page.status !== 'CREATED' && loggedIn)
    return <Navigate to="/recharged/$rechargeId" params={{ rechargeId }} replace />;
  return (
    <Page title={m.wallet_method_wechat_pay()} back="/home" bottom={page && <Onward page={page} id={rechargeId} />}>
      <Loaded query={query} skeleton={<Skeleton heights={[420]} />}>
        {(loaded) => <Outcome page={loaded} />}
      </Loaded>
    </Page>
  );
}

function Outcome({ page: { status, lessons } }: { page: WeChatPayPage }): ReactNode {
  switch (status) {
    case 'CREATED':
      return <Empty result art={hourglass} title={m.wallet_processing()} text={m.wallet_processing_text()} />;
    case 'COMPLETED':
      return (
        <Empty
          result
          art={popper}
          title={m.wallet_success()}
          text={m.paying_paid_elsewhere({ lessons: m.lessons({ count: lessons }) })}
        />
      );
    case 'VOIDED':
      return <Empty result art={cloud} title={m.wallet_voided()} text={m.wallet_voided_text()} />;
  }
}

function Onward({ page, id }: { page: WeChatPayPage; id: string }): ReactNode {
  if (page.status === 'CREATED')
    return (
      <ButtonLink to="/recharge" search={{ resume: 'true' }} variant="plain">
        {m.paying_another_way()}
      </ButtonLink>
    );
  return (
    <ButtonLink to="/auth/{-$to}" params={{ to: 'recharged' }} search={{ redirect: `/recharged/${id}` }} replace>
      {m.paying_log_in_to_continue()}
    </ButtonLink>
  );
}
