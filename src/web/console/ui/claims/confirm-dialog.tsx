import { Alert, Checkbox, Image, NativeSelect, ScrollArea, SimpleGrid, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import type { Claim, ClaimPreview } from '../../../../contract/api.ts';
import { DIRECT_METHODS } from '../../../../contract/direct-payment.ts';
import { MAX_STAFF_AMOUNT } from '../../../../contract/field-rules.ts';
import { formatDayTime } from '../../../shared/dates.ts';
import { directMethodLabel } from '../../../shared/direct-labels.ts';
import { m } from '../../../shared/messages.ts';
import { formatMoney } from '../../../shared/money.ts';
import { useApi } from '../../../shared/queries.ts';
import { FormDialog } from '../form-dialog.tsx';
import { Loaded } from '../loaded.tsx';
import { NumberField } from '../number-field.tsx';
import { PlanPreview } from '../plan-preview.tsx';
import { usePreviewed } from '../use-previewed.ts';
import { describeClaim } from './describe-claim.ts';
import { toastIfOvertaken } from './overtaken.ts';

export function ConfirmClaimDialog({ claim, onClose }: { claim: Claim; onClose: () => void }): ReactNode {
  const form = useForm({
    initialValues: {
      amount: claim.amount,
      method: DIRECT_METHODS.find((method) => method === claim.method) ?? 'OTHERS',
      asOrdered: false,
    },
  });
  const { amount, method, asOrdered } = form.values;
  const draft = { familyId: claim.family.id, rechargeId: claim.id, amount, asOrdered };
  const confirm = usePreviewed('PUT /console/family/claim/confirm', {
    draft: amount > 0 && draft,
    success: m.claims_confirmed,
    onSuccess: onClose,
    onRefusal: toastIfOvertaken,
  });
  const { preview } = confirm;

  return (
    <FormDialog
      title={m.claims_confirm_title({ family: claim.family.name })}
      confirm={m.claims_confirm_and_credit()}
      size="lg"
      disabled={!preview}
      action={confirm}
      onClose={onClose}
      onSubmit={() => confirm.run({ ...draft, method })}
    >
      <div>
        <Text fw={600}>{describeClaim(claim)}</Text>
        <Text size="sm">
          {m.claims_ordered({ lessons: m.lessons({ count: claim.lessons }), when: formatDayTime(claim.orderedAt) })}
        </Text>
      </div>
      <SimpleGrid cols={2}>
        <NumberField
          label={m.claims_arrived({ currency: claim.currency })}
          description={m.claims_arrived_hint()}
          decimals={2}
          min={0.01}
          max={MAX_STAFF_AMOUNT}
          {...form.getInputProps('amount')}
        />
        <NativeSelect
          label={m.families_method()}
          data={DIRECT_METHODS.map((value) => ({ value, label: directMethodLabel(value) }))}
          {...form.getInputProps('method')}
        />
      </SimpleGrid>
      {(asOrdered || (preview && preview.due !== amount)) && (
        <Checkbox
          label={m.claims_as_ordered({ lessons: m.lessons({ count: claim.lessons }) })}
          {...form.getInputProps('asOrdered', { type: 'checkbox' })}
        />
      )}
      {preview && <Credit claim={claim} amount={amount} preview={preview} />}
      <PlanPreview change={confirm} />
      {claim.hasScreenshot && <Screenshot claim={claim} />}
    </FormDialog>
  );
}

function Credit({ claim, amount, preview }: { claim: Claim; amount: number; preview: ClaimPreview }): ReactNode {
  const { paidLessons, giftLessons, due, couponLost, creditedSince } = preview;
  const lessons = m.lessons({ count: paidLessons });
  return (
    <>
      {creditedSince.map((other) => (
        <Alert key={other.id} color="orange">
          {m.claims_credited_since({
            money: formatMoney(other.amount, other.currency),
            when: formatDayTime(other.dateTime),
          })}
        </Alert>
      ))}
      {couponLost && <Alert color="orange">{m.claims_coupon_lost()}</Alert>}
      {due !== amount && (
        <Alert color="orange">{m.claims_not_the_price({ due: formatMoney(due, claim.currency) })}</Alert>
      )}
      <Text fw={700}>
        {giftLessons > 0 ? m.claims_credits_with_gift({ lessons, gift: giftLessons }) : m.claims_credits({ lessons })}
      </Text>
    </>
  );
}

function Screenshot({ claim }: { claim: Claim }): ReactNode {
  const input = { familyId: claim.family.id, rechargeId: claim.id };
  return (
    <Loaded query={useApi('GET /console/family/claim/screenshot', input, { gcTime: 0, meta: { quiet: true } })}>
      {({ dataUrl }) =>
        dataUrl && (
          // Show the screenshot at a phone's width. A tall one is unreadable when shrunk to fit.
          <ScrollArea.Autosize mah={300} type="auto" viewportProps={{ tabIndex: 0 }}>
            <Image src={dataUrl} alt={m.direct_screenshot()} maw={390} mx="auto" />
          </ScrollArea.Autosize>
        )
      }
    </Loaded>
  );
}
