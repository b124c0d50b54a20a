import { useState, type ReactNode } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import type { Currency } from '../../../../contract/enums.ts';
import { moneyLimits } from '../../../../contract/money-limits.ts';
import { m } from '../../../shared/messages.ts';
import { formatMoney, formatOffer } from '../../../shared/money.ts';
import { TextField } from '../../ui/fields.tsx';
import styles from './order-form.module.css';

interface Props {
  open: boolean;
  onOpen: () => void;
  listPrice: number;
  currency: Currency;
  error: string | undefined;
  input: UseFormRegisterReturn;
}

export function AmountField({ open, onOpen, listPrice, currency, error, input }: Props): ReactNode {
  // The field is focused only when asked for. When it is open by default, the keyboard must not cover the cards.
  const [asked, setAsked] = useState(false);
  const minimum = formatOffer(moneyLimits(currency).minRecharge, currency);
  if (!open) {
    return (
      <button
        type="button"
        className={styles.otherAmount}
        onClick={() => {
          setAsked(true);
          onOpen();
        }}
      >
        {m.wallet_other_amount({ minimum })}
      </button>
    );
  }
  return (
    <div className={styles.amount}>
      <TextField
        label={m.wallet_amount({ minimum, currency: m.currency_name({ currency }) })}
        hint={m.wallet_amount_hint({ price: formatMoney(listPrice, currency) })}
        error={error}
        inputMode="decimal"
        autoComplete="off"
        autoFocus={asked}
        {...input}
      />
    </div>
  );
}
