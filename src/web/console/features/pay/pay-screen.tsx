import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { AddressTabs } from '../../ui/address-tabs.tsx';
import { Page } from '../../ui/page.tsx';
import { Rates } from './rates.tsx';
import { Summary } from './summary.tsx';

export function PayScreen(): ReactNode {
  return (
    <Page title={m.pay_title()}>
      <AddressTabs
        tabs={[
          { value: 'statements', label: m.pay_statements(), content: <Summary /> },
          { value: 'rates', label: m.pay_rates(), content: <Rates /> },
        ]}
      />
    </Page>
  );
}
