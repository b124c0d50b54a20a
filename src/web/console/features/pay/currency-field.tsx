import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { PAY_CURRENCIES } from '../../../../contract/pay.ts';
import { localeStore } from '../../../shared/locale.ts';
import { m } from '../../../shared/messages.ts';

export function CurrencyField(select: NativeSelectProps): ReactNode {
  const names = new Intl.DisplayNames(localeStore.get(), { type: 'currency' });
  const choices = [...PAY_CURRENCIES]
    .sort()
    .map((code) => ({ value: code, label: m.console_currency_choice({ code, name: names.of(code) ?? code }) }));
  return <NativeSelect label={m.pay_currency()} data={choices} {...select} />;
}
