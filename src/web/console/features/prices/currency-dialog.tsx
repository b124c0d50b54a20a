import { NativeSelect, SimpleGrid, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Conversion, Exchange } from '../../../../contract/api.ts';
import type { Currency } from '../../../../contract/enums.ts';
import { EXCHANGE_RATE, keyOfPrice } from '../../../../contract/conversion.ts';
import { m } from '../../../shared/messages.ts';
import { useAction } from '../../../shared/use-action.ts';
import { currencyChoices } from '../../ui/currency.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { NumberField } from '../../ui/number-field.tsx';
import { ConversionEffects } from './conversion-effects.tsx';
import { ConvertedPrices, type Edits } from './converted-prices.tsx';

/** One button first asks for the preview, and then saves it. A new currency or rate needs a new preview. */
export function CurrencyDialog(props: { schoolCurrency: Currency; onClose: () => void }): ReactNode {
  const { schoolCurrency, onClose } = props;
  const choices = currencyChoices().filter(({ value }) => value !== schoolCurrency);
  const [chosen, setChosen] = useState<Currency>();
  const [exchangeRate, setExchangeRate] = useState(NaN);
  const [answer, setAnswer] = useState<{ exchange: Exchange; preview: Conversion; edits: Edits }>();
  const isAnswered = (exchange: Exchange): boolean =>
    answer?.exchange.currency === exchange.currency && answer.exchange.exchangeRate === exchange.exchangeRate;
  const shown = chosen && isAnswered({ currency: chosen, exchangeRate }) ? answer : undefined;

  const look = useAction('POST /console/currency/preview', {
    inline: true,
    // Edited prices survive a refreshed preview, but are dropped when the rate changes.
    onSuccess: (preview, exchange) => setAnswer({ exchange, preview, edits: shown?.edits ?? {} }),
  });
  const save = useAction('POST /console/currency', {
    inline: true,
    success: m.school_currency_changed,
    onSuccess: onClose,
    onRefusal({ code }, { currency, exchangeRate: rate }) {
      if (code === 'CONVERSION_OUTDATED') look.run({ currency, exchangeRate: rate });
      return false;
    },
  });

  function submit(): void {
    if (shown) {
      const { exchange, preview, edits } = shown;
      const editedPrices = preview.prices.flatMap((price) => {
        const { kind, id, from } = price;
        const amount = edits[keyOfPrice(price)] ?? price.amount;
        return amount === price.amount ? [] : { kind, id, from, amount };
      });
      save.run({ ...exchange, editedPrices, planId: preview.planId });
    } else if (chosen) {
      save.reset();
      look.run({ currency: chosen, exchangeRate });
    }
  }

  return (
    <FormDialog
      title={m.school_currency_change()}
      size="lg"
      action={{ pending: look.pending || save.pending, refusal: look.refusal ?? save.refusal }}
      confirm={
        shown ? m.school_currency_confirm({ name: m.currency_name(shown.exchange) }) : m.school_currency_preview()
      }
      onSubmit={submit}
      onClose={onClose}
    >
      {/* Only the button saves: a second Enter after the rate must not convert prices that she has not seen. */}
      <Stack onKeyDown={(event) => shown && event.key === 'Enter' && event.preventDefault()}>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <NativeSelect
            label={m.school_currency_new()}
            required
            data={[{ value: '', label: '' }, ...choices]}
            value={chosen ?? ''}
            onChange={({ target }) => setChosen(choices.find(({ value }) => value === target.value)?.value)}
          />
          <NumberField
            label={m.school_currency_rate()}
            description={chosen && m.school_currency_rate_hint({ from: schoolCurrency, to: chosen })}
            decimals={4}
            {...EXCHANGE_RATE}
            value={exchangeRate}
            onChange={setExchangeRate}
          />
        </SimpleGrid>
        {shown ? (
          <>
            <ConvertedPrices
              conversion={shown.preview}
              edits={shown.edits}
              onEdit={(edit) => setAnswer({ ...shown, edits: { ...shown.edits, ...edit } })}
            />
            <ConversionEffects conversion={shown.preview} />
          </>
        ) : (
          <Text size="sm" c="dimmed">
            {m.school_currency_hint()}
          </Text>
        )}
      </Stack>
    </FormDialog>
  );
}
