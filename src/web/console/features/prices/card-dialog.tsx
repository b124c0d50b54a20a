import { Checkbox, NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import type { CardFields, ConsoleCard } from '../../../../contract/api.ts';
import { CARD_UNITS } from '../../../../contract/enums.ts';
import { MAX_NAME_LENGTH, MAX_RECHARGE_DOLLARS, MIN_RECHARGE_DOLLARS } from '../../../../contract/field-rules.ts';
import { PRICE_LIMITS } from '../../../../contract/school-rules.ts';
import { api } from '../../../shared/api.ts';
import { m } from '../../../shared/messages.ts';
import { UNIT_LABELS } from '../../../shared/money-labels.ts';
import { formatOffer } from '../../../shared/money.ts';
import { newRequestId } from '../../../shared/request-id.ts';
import { useTask } from '../../../shared/use-action.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { LocalizedField } from '../../ui/localized-field.tsx';

const DECIMAL = { type: 'number', step: 0.01, min: 0 };

export function CardDialog({ card, onClose }: { card?: ConsoleCard; onClose: () => void }): ReactNode {
  const [requestId] = useState(newRequestId);
  const { values, getInputProps, setFieldValue } = useForm({
    initialValues: {
      name: card?.name ?? { en: '' },
      unit: card?.unit ?? 'MONTH',
      lessons: String(card?.lessons ?? ''),
      award: String(card?.award ?? 0),
      price: String(card?.price ?? ''),
      discountPrice: String(card?.discountPrice ?? ''),
      hot: card?.hot ?? false,
      recommended: card?.recommended ?? false,
      published: card?.published ?? true,
    },
  });
  const save = useTask(
    (fields: CardFields): Promise<unknown> =>
      card
        ? api('PUT /console/card', { ...fields, cardId: card.id })
        : api('POST /console/card', { ...fields, requestId }),
    { inline: true, success: m.console_saved, onSuccess: onClose },
  );

  return (
    <FormDialog
      title={card ? m.school_card_edit() : m.school_card_add()}
      size="lg"
      action={save}
      onClose={onClose}
      onSubmit={() =>
        save.run({
          ...values,
          lessons: Number(values.lessons),
          award: Number(values.award),
          price: Number(values.price),
          discountPrice: values.discountPrice === '' ? null : Number(values.discountPrice),
        })
      }
    >
      <LocalizedField
        label={m.school_name()}
        required
        maxLength={MAX_NAME_LENGTH}
        value={values.name}
        onChange={(name) => setFieldValue('name', name)}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput
          label={m.school_card_lessons()}
          required
          {...DECIMAL}
          min={0.01}
          max={PRICE_LIMITS.lessons}
          {...getInputProps('lessons')}
        />
        <TextInput label={m.school_card_award()} {...DECIMAL} max={PRICE_LIMITS.lessons} {...getInputProps('award')} />
        <TextInput
          label={m.school_card_price()}
          description={m.school_card_price_hint({
            min: formatOffer(MIN_RECHARGE_DOLLARS),
            max: formatOffer(MAX_RECHARGE_DOLLARS),
          })}
          required
          {...DECIMAL}
          max={PRICE_LIMITS.price}
          {...getInputProps('price')}
        />
        <TextInput
          label={m.school_card_discount()}
          description={m.school_card_discount_hint()}
          {...DECIMAL}
          max={PRICE_LIMITS.price}
          {...getInputProps('discountPrice')}
        />
      </SimpleGrid>
      <NativeSelect
        label={m.school_card_unit()}
        description={m.school_card_unit_hint()}
        data={CARD_UNITS.map((value) => ({ value, label: UNIT_LABELS[value]() }))}
        {...getInputProps('unit')}
      />
      <Checkbox
        label={m.school_card_published()}
        description={m.school_card_published_hint()}
        {...getInputProps('published', { type: 'checkbox' })}
      />
      <Checkbox
        label={m.wallet_best_choice()}
        description={m.school_card_recommended_hint()}
        {...getInputProps('recommended', { type: 'checkbox' })}
      />
      <Checkbox
        label={m.wallet_hot()}
        description={m.school_card_hot_hint()}
        {...getInputProps('hot', { type: 'checkbox' })}
      />
    </FormDialog>
  );
}
