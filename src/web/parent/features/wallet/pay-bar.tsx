import type { ReactNode } from 'react';
import type { School } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { formatMoney } from '../../../shared/money.ts';
import { useLoggedIn } from '../../../shared/session.ts';
import { Button } from '../../ui/button.tsx';
import { LogInButton } from './log-in-button.tsx';
import styles from './order-form.module.css';
import type { Order } from './order.ts';
import { PayAdvisorButton } from './pay-advisor-button.tsx';

interface Props {
  order: Order | undefined;
  payments: School['payments'];
  formId: string;
  busy: boolean;
}

export function PayBar({ order, payments, formId, busy }: Props): ReactNode {
  const loggedIn = useLoggedIn();
  return (
    <>
      <p className={styles.total} aria-live="polite" aria-atomic>
        <span>{m.lessons({ count: order?.lessons ?? 0 })}</span>
        <strong>{formatMoney(order?.total ?? 0)}</strong>
        <small>{m.wallet_usd()}</small>
      </p>
      {payments === 'NONE' ? (
        <PayAdvisorButton variant="primary" />
      ) : loggedIn ? (
        <Button type="submit" form={formId} busy={busy}>
          {m.wallet_pay()}
        </Button>
      ) : (
        <LogInButton routeName="recharge" label={m.wallet_log_in_to_pay()} />
      )}
    </>
  );
}
