import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { useApi, useParent, useSchool } from '../../../shared/queries.ts';
import { useLoggedIn } from '../../../shared/session.ts';
import { Page } from '../../ui/page.tsx';
import { Loaded, Skeleton } from '../../ui/states.tsx';
import { OrderForm } from './order-form.tsx';

export function RechargeScreen(): ReactNode {
  const loggedIn = useLoggedIn();
  const school = useSchool();
  const parent = useParent();
  const cards = useApi('GET /rechargeCard/findAllPublished', {});

  // The parent's record only prefills the e-mail field, so failing to fetch it does not stop a payment.
  if (school.data && cards.data && (!loggedIn || parent.isFetched)) {
    return <OrderForm school={school.data} cards={cards.data} email={parent.data?.email ?? ''} />;
  }

  const awaited: UseQueryResult = cards.data ? school : cards;
  const skeleton = <Skeleton heights={[78, 98, 98, 98]} />;
  return (
    <Page title={m.add_funds()} back>
      <Loaded query={awaited} skeleton={skeleton}>
        {() => skeleton}
      </Loaded>
    </Page>
  );
}
