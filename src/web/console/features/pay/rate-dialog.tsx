import { SimpleGrid, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { TeacherRates } from '../../../../contract/api.ts';
import type { Currency } from '../../../../contract/enums.ts';
import { decimalsOf, LESSON_KINDS, PAY_LIMITS } from '../../../../contract/pay.ts';
import { dateOf } from '../../../shared/dates.ts';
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
import { RateEffect, WHILE_SHOWN } from './rate-effect.tsx';

interface Props {
  teacher: TeacherRates;
  /** The day of the first lesson on screen that no rate covers. */
  uncovered?: string;
  onClose: () => void;
}

export function RateDialog(props: Props): ReactNode {
  return <Loaded query={useSchool()}>{({ currency }) => <Form {...props} schoolCurrency={currency} />}</Loaded>;
}

function Form({ teacher, uncovered, schoolCurrency, onClose }: Props & { schoolCurrency: Currency }): ReactNode {
  const { teacherId, rates } = teacher;
  const today = dateOf(useMe().now);
  const { currency = schoolCurrency, oneToOne = NaN, group = NaN, trial = NaN } = rates[0] ?? {};
  // Default to the month of the first lesson that has no rate. Otherwise do not backdate.
  const [usualDate] = useState(rates.length > 0 && !uncovered ? today : `${(uncovered ?? today).slice(0, 7)}-01`);
  const form = useRecordForm({
    saved: { firstDate: usualDate, currency, oneToOne, group, trial },
    send: ({ values, requestId }): Promise<unknown> =>
      addOnce('POST /console/teacher/payRate', { ...values, teacherId, requestId, planId: preview.data?.planId }),
    onSaved: onClose,
  });
  const { firstDate } = form.values;
  const isComplete = isDate(firstDate) && LESSON_KINDS.every((kind) => Number.isFinite(form.values[kind]));
  const preview = useApi(
    'POST /console/teacher/payRate/preview',
    { ...form.values, teacherId },
    { ...WHILE_SHOWN, enabled: isComplete },
  );

  return (
    <FormDialog
      title={m.pay_set_rate_of({ teacher: teacher.teacher })}
      action={form}
      disabled={isComplete && !preview.data}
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
      {isComplete && <RateEffect query={preview} />}
    </FormDialog>
  );
}
