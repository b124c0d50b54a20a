import { useLayoutEffect, type ReactNode } from 'react';
import cloud from '../../../../../../assets/art/sun-behind-cloud.svg';
import type { Recharge } from '../../../../../contract/api.ts';
import { m } from '../../../../shared/messages.ts';
import { useApi } from '../../../../shared/queries.ts';
import { AdvisorCard } from '../../../ui/advisor-card.tsx';
import { Empty, Loaded, Skeleton } from '../../../ui/states.tsx';
import { RechargeAgainButton, ResultPage } from '../result-page.tsx';
import { ClaimButton } from './claim-button.tsx';
import { OrderFacts, type DirectProps } from './order-facts.tsx';
import { TransferPage } from './transfer-page.tsx';
import { WaitingClaim } from './waiting-claim.tsx';

/** A direct payment that has not been confirmed. */
export function DirectRecharge({ recharge }: { recharge: Recharge }): ReactNode {
  const query = useApi('GET /recharge/direct', { id: recharge.id }, { staleTime: 0, meta: { quiet: true } });
  // One address shows several pages, and each begins at its top.
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
  }, [recharge.status, recharge.claimStatus]);
  if (!query.data)
    return (
      <ResultPage>
        <Loaded query={query} skeleton={<Skeleton heights={[140, 320]} />}>
          {() => null}
        </Loaded>
      </ResultPage>
    );

  const props = { recharge, payment: query.data };
  if (recharge.claimStatus === 'WAITING') return <WaitingClaim {...props} />;
  if (recharge.claimStatus === 'DECLINED') return <Declined {...props} />;
  return recharge.status === 'CREATED' ? <TransferPage {...props} /> : <Ended {...props} />;
}

/** A closed order shows no account to pay into, since its price may be out of date. */
function Ended(props: DirectProps): ReactNode {
  return (
    <ResultPage
      bottom={
        <>
          <ClaimButton {...props} />
          <RechargeAgainButton returnTo={props.recharge.returnTo} variant="plain" />
        </>
      }
    >
      <Empty result art={cloud} title={m.direct_ended()} text={m.direct_ended_text()} />
      <OrderFacts {...props} />
    </ResultPage>
  );
}

function Declined(props: DirectProps): ReactNode {
  return (
    <ResultPage bottom={<RechargeAgainButton returnTo={props.recharge.returnTo} variant="primary" />}>
      <Empty result art={cloud} title={m.direct_declined()} text={m.direct_declined_text()} />
      <OrderFacts {...props} />
      <AdvisorCard />
    </ResultPage>
  );
}
