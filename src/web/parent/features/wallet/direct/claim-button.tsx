import { useState, type ReactNode } from 'react';
import type { DirectMethod } from '../../../../../contract/direct-payment.ts';
import { directMethodLabel } from '../../../../shared/direct-labels.ts';
import { m } from '../../../../shared/messages.ts';
import { formatMoney } from '../../../../shared/money.ts';
import { useAction } from '../../../../shared/use-action.ts';
import { Button } from '../../../ui/button.tsx';
import { Radio } from '../../../ui/choices.tsx';
import { ConfirmSheet } from '../../../ui/sheet.tsx';
import type { DirectProps } from './order-facts.tsx';

/** `likely` is the account that was on screen, and is preselected. */
export function ClaimButton({ recharge, payment, likely }: DirectProps & { likely?: DirectMethod }): ReactNode {
  const { accounts } = payment;
  const [isAsking, setAsking] = useState(false);
  const [chosen, choose] = useState<DirectMethod>();
  const method = chosen ?? likely ?? accounts[0]?.method;
  const claim = useAction('PUT /recharge/claim');

  return (
    <>
      <Button onClick={() => setAsking(true)}>{m.direct_have_paid()}</Button>
      {isAsking && (
        <ConfirmSheet
          title={m.direct_ask({ amount: formatMoney(recharge.paid, recharge.currency) })}
          confirm={m.direct_tell_school()}
          busy={claim.pending}
          onConfirm={() => claim.run({ id: recharge.id, method })}
          onClose={() => setAsking(false)}
        >
          <p>{m.direct_ask_text()}</p>
          {accounts.length > 1 && (
            <div role="radiogroup" aria-label={m.direct_pay_by()}>
              {accounts.map((account) => (
                <Radio
                  key={account.method}
                  name="method"
                  checked={account.method === method}
                  onChange={() => choose(account.method)}
                >
                  {directMethodLabel(account.method)}
                </Radio>
              ))}
            </div>
          )}
        </ConfirmSheet>
      )}
    </>
  );
}
