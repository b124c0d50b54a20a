import { Alert, SimpleGrid, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TeacherRates } from '../../../../contract/api.ts';
import type { Currency } from '../../../../contract/enums.ts';
import { decimalsOf, LESSON_KINDS, PAY_LIMITS } from '../../../../contract/pay.ts';
import { dateOf, formatDate } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi, useSchool } from '../../../shared/queries.ts';
import { addOnce } from '../../ui/add-once.ts';
import { isDate } from '../../ui/date-stepper.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useMe } from '../../ui/me.ts';
import { NumberField } from '../../ui/number-field.tsx';
import { useRecordForm } from '../../ui/use-record-form.ts';
import { CurrencyField } from './currency-field.tsx';
import { KIND_LABELS } from './labels.ts';

interface Props {
  teacher: TeacherRates;
  onClose: () => void;
}

export function RateDialog(props: Props): ReactNode {
  return <Loaded query={useSchool()}>{({ currency }) => <Form {...props} schoolCurrency={currency} />}</Loaded>;
}

function Form({ teacher, schoolCurrency, onClose }: Props & { schoolCurrency: Currency }): ReactNode {
  const { teacherId, rates } = teacher;
  const closedThrough = useApi('GET /console/pay/rates', {}).data?.closedThrough;
  const today = dateOf(useMe().now);
  const { currency = schoolCurrency, oneToOne = NaN, group = NaN, trial = NaN } = rates[0] ?? {};
  const form = useRecordForm({
    // A first rate should cover the month so far, and a change should not reach back unasked.
    saved: { firstDate: rates.length > 0 ? today : `${today.slice(0, 7)}-01`, currency, oneToOne, group, trial },
    send: ({ values, requestId }) => addOnce('POST /console/teacher/payRate', { ...values, teacherId, requestId }),
    onSaved: onClose,
  });
  const { firstDate } = form.values;

  return (
    <FormDialog
      title={m.pay_set_rate_of({ teacher: teacher.teacher })}
      action={form}
      onSubmit={form.submit}
      onClose={onClose}
    >
      <SimpleGrid cols={2}>
        <TextInput
          type="date"
          label={m.pay_from()}
          required
          min="2000-01-01"
          max="2099-12-31"
          {...form.field('firstDate')}
        />
        <CurrencyField {...form.field('currency')} />
      </SimpleGrid>
      <Text size="sm" c="dimmed">
        {m.pay_rates_hint()}
      </Text>
      <SimpleGrid cols={3}>
        {LESSON_KINDS.map((kind) => (
          <NumberField
            key={kind}
            label={KIND_LABELS[kind]()}
            decimals={decimalsOf(form.values.currency)}
            max={PAY_LIMITS.rate}
            {...form.field(kind)}
          />
        ))}
      </SimpleGrid>
      {rates.some((rate) => rate.firstDate === firstDate) && <Text size="sm">{m.pay_rate_replaces()}</Text>}
      {closedThrough && isDate(firstDate) && firstDate <= closedThrough && (
        <Alert color="orange">{m.pay_rate_reaches_back({ date: formatDate(closedThrough) })}</Alert>
      )}
    </FormDialog>
  );
}
