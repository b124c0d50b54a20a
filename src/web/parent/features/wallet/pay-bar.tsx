import type { ReactNode } from 'react';
import type { Currency } from '../../../../contract/enums.ts';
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
  currency: Currency;
  /** False if no way to pay works in this browser. */
  isOnline: boolean;
  /** The name of the chosen way to pay, since the list may be scrolled out of sight. */
  wayName: string | undefined;
  formId: string;
  busy: boolean;
}

export function PayBar({ order, currency, isOnline, wayName, formId, busy }: Props): ReactNode {
  const loggedIn = useLoggedIn();
  return (
    <>
      <p className={styles.total} aria-live="polite" aria-atomic>
        <span>
          {m.lessons({ count: order?.lessons ?? 0 })}
          {wayName && <small className={styles.way}>{wayName}</small>}
        </span>
        <strong>{formatMoney(order?.total ?? 0, currency)}</strong>
        <small>{m.currency_label({ currency })}</small>
      </p>
      {!isOnline ? (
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
