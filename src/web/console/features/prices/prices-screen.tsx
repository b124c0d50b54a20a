import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { Page } from '../../ui/page.tsx';
import { Cards } from './cards.tsx';
import { Coupons } from './coupons.tsx';

export function PricesScreen(): ReactNode {
  return (
    <Page title={m.school_prices()}>
      <Cards />
      <Coupons />
    </Page>
  );
}
