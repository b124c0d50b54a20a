import { NativeSelect, SimpleGrid, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import type { Claim } from '../../../../contract/api.ts';
import { priceOf } from '../../../../contract/card-price.ts';
import { CURRENCIES, PAYMENT_METHODS, type Currency, type PaymentMethod } from '../../../../contract/enums.ts';
import { MAX_STAFF_AMOUNT, MAX_STAFF_LESSONS } from '../../../../contract/field-rules.ts';
import { m } from '../../../shared/messages.ts';
import { formatMoney } from '../../../shared/money.ts';
import { useApi, useSchool } from '../../../shared/queries.ts';
import { METHOD_LABELS } from '../../../shared/money-labels.ts';
import { currencyChoices } from '../../ui/currency.ts';
import { ConfirmClaimDialog } from '../../ui/claims/confirm-dialog.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { inMyLanguage } from '../../ui/localized-field.tsx';
import { newRequestId } from '../../../shared/request-id.ts';
import { NumberField } from '../../ui/number-field.tsx';
import { ReferenceField } from '../../ui/reference-field.tsx';
import { ClaimOffer } from './claim-offer.tsx';
import { useFamily } from './family.tsx';
import { RemarkField } from './fields.tsx';
import { useChange } from './use-change.ts';

interface Fields extends Record<'amount' | 'paidLessons', number> {
  giftLessons: number | null;
  cardId: string;
  method: PaymentMethod;
  currency: Currency;
  reference: string;
  remark: string;
}

export function PaymentDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [requestId] = useState(newRequestId);
  const record = useChange('POST /console/family/payment', onClose);
  const cards = (useApi('GET /console/cards', {}).data ?? []).filter(({ published }) => published);
  const schoolCurrency = useSchool().data?.currency;
  const form = useForm<Fields>({
    initialValues: {
      cardId: '',
      method: 'CASH',
      currency: schoolCurrency ?? CURRENCIES[0],
      amount: NaN,
      paidLessons: NaN,
      giftLessons: null,
      reference: '',
      remark: '',
    },
  });
  const { cardId, currency, amount, paidLessons } = form.values;
  const giftLessons = form.values.giftLessons ?? 0;

  // A card's price is filled in only in the card's own currency.
  function priceIn(money: Currency, id: string): number {
    const card = cards.find((candidate) => candidate.id === id);
    return card?.currency === money ? priceOf(card) : NaN;
  }
  function chooseCard(id: string): void {
    const card = cards.find((candidate) => candidate.id === id);
    form.setValues({ cardId: id, ...(card && { paidLessons: card.lessons, giftLessons: card.award }) });
    if (card?.currency === currency) form.setFieldValue('amount', priceIn(currency, id));
  }
  function chooseCurrency(chosen: Currency): void {
    form.setValues({ currency: chosen, ...(cardId && { amount: priceIn(chosen, cardId) }) });
  }

  const claims = useApi('GET /console/family/claims', { familyId: useFamily().id }, { staleTime: 0 }).data ?? [];
  const [otherIds, setOtherIds] = useState<string[]>([]);
  const [sameClaim, setSameClaim] = useState<Claim>();
  if (sameClaim) return <ConfirmClaimDialog claim={sameClaim} onClose={onClose} />;
  const offered = claims.filter(({ id }) => !otherIds.includes(id));
  const otherClaimIds = claims.map(({ id }) => id);

  const isFilled = amount > 0 && paidLessons > 0 && giftLessons >= 0;
  return (
    <FormDialog
      title={m.families_record_payment()}
      confirm={m.families_record()}
      disabled={!isFilled || offered.length > 0}
      action={record}
      onClose={onClose}
      onSubmit={() => record.run({ ...form.values, giftLessons, requestId, otherClaimIds })}
    >
      {offered.map((claim) => (
        <ClaimOffer
          key={claim.id}
          claim={claim}
          onSame={() => setSameClaim(claim)}
          onOther={() => setOtherIds([...otherIds, claim.id])}
        />
      ))}
      <NativeSelect
        label={m.families_from_card()}
        data={[
          { value: '', label: m.families_no_card() },
          ...cards.map(({ id, name }) => ({ value: id, label: inMyLanguage(name) })),
        ]}
        value={cardId}
        onChange={(event) => chooseCard(event.target.value)}
      />
      <NativeSelect
        label={m.families_method()}
        data={PAYMENT_METHODS.map((value) => ({
          value,
          label: value === 'OTHERS' ? m.families_transfer() : METHOD_LABELS[value](),
        }))}
        {...form.getInputProps('method')}
      />
      <SimpleGrid cols={2}>
        <NativeSelect
          label={m.families_currency()}
          data={currencyChoices()}
          value={currency}
          onChange={(event) => chooseCurrency(event.target.value as Currency)}
        />
        <NumberField
          label={m.families_amount()}
          decimals={2}
          min={0.01}
          max={MAX_STAFF_AMOUNT}
          {...form.getInputProps('amount')}
        />
        <NumberField
          label={m.families_paid_lessons()}
          decimals={2}
          min={0.01}
          max={MAX_STAFF_LESSONS}
          {...form.getInputProps('paidLessons')}
        />
        <NumberField
          label={m.families_gift_lessons()}
          decimals={2}
          max={MAX_STAFF_LESSONS}
          empty={null}
          {...form.getInputProps('giftLessons')}
        />
      </SimpleGrid>
      <ReferenceField {...form.getInputProps('reference')} />
      <RemarkField
        label={m.families_remark()}
        description={m.families_parent_reads()}
        {...form.getInputProps('remark')}
      />
      {isFilled && (
        <Text size="sm" fw={600}>
          {m.families_payment_sum({
            money: formatMoney(amount, currency),
            lessons: m.lessons({ count: Number((paidLessons + giftLessons).toFixed(2)) }),
            each: formatMoney(amount / paidLessons, currency),
          })}
        </Text>
      )}
    </FormDialog>
  );
}
