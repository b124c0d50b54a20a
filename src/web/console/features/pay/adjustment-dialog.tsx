import { Alert, SegmentedControl, SimpleGrid, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Input, TeacherPay } from '../../../../contract/api.ts';
import type { Currency } from '../../../../contract/enums.ts';
import { decimalsOf, PAY_LIMITS } from '../../../../contract/pay.ts';
import { m } from '../../../shared/messages.ts';
import { useSchool } from '../../../shared/queries.ts';
import { addOnce } from '../../ui/add-once.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { NumberField } from '../../ui/number-field.tsx';
import { useRecordForm } from '../../ui/use-record-form.ts';
import { CurrencyField } from './currency-field.tsx';
import { ADJUSTMENT_LABELS } from './labels.ts';
import { nameMonth } from './month.tsx';

type Fields = Pick<Input<'POST /console/pay/adjustment'>, 'type' | 'amount' | 'currency' | 'reason'>;

interface Props {
  pay: TeacherPay;
  onClose: () => void;
}

export function AdjustmentDialog(props: Props): ReactNode {
  return <Loaded query={useSchool()}>{({ currency }) => <Form {...props} schoolCurrency={currency} />}</Loaded>;
}

function Form({ pay, schoolCurrency, onClose }: Props & { schoolCurrency: Currency }): ReactNode {
  const { teacherId, teacher, rates, statements, period } = pay;
  const [opened] = useState(period.month);
  // If the month is closed while she types, the line is offered to the next open one.
  const month = period.month === opened ? pay.openMonth : opened;
  const isMoved = month !== opened;
  const currency = statements[0]?.currency ?? (rates.find(({ isCurrent }) => isCurrent) ?? rates[0])?.currency;
  const form = useRecordForm<Fields>({
    saved: {
      type: 'BONUS',
      amount: NaN,
      currency: currency ?? schoolCurrency,
      reason: '',
    },
    send: ({ values, requestId }) =>
      addOnce('POST /console/pay/adjustment', { ...values, teacherId, month, requestId }),
    onSaved: onClose,
  });
  const decimals = decimalsOf(form.values.currency);

  return (
    <FormDialog
      title={`${teacher} · ${nameMonth(month)}`}
      confirm={isMoved ? m.pay_add_to({ month: nameMonth(month) }) : undefined}
      action={isMoved && form.refusalCode === 'PAY_MONTH_CLOSED' ? { ...form, refusal: undefined } : form}
      onSubmit={form.submit}
      onClose={onClose}
    >
      <SegmentedControl
        aria-label={m.pay_adjust()}
        data={(['BONUS', 'DEDUCTION'] as const).map((value) => ({ value, label: ADJUSTMENT_LABELS[value]() }))}
        {...form.field('type')}
      />
      <SimpleGrid cols={2}>
        <NumberField
          label={m.pay_amount()}
          data-autofocus
          decimals={decimals}
          min={decimals ? 0.01 : 1}
          max={PAY_LIMITS.adjustment}
          {...form.field('amount')}
        />
        <CurrencyField {...form.field('currency')} />
      </SimpleGrid>
      <TextInput
        label={m.pay_reason()}
        description={m.pay_reason_hint()}
        required
        maxLength={PAY_LIMITS.reason}
        {...form.field('reason')}
      />
      {isMoved && (
        <Alert color="orange">{m.pay_closed_meanwhile({ closed: nameMonth(opened), open: nameMonth(month) })}</Alert>
      )}
    </FormDialog>
  );
}
