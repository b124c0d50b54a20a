import { Alert, Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { FlaggedPayment } from '../../../../contract/api.ts';
import { MAX_STAFF_LESSONS } from '../../../../contract/field-rules.ts';
import { formatDateTime } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { formatMoney } from '../../../shared/money.ts';
import { useApi } from '../../../shared/queries.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { NumberField } from '../../ui/number-field.tsx';
import { providerLabel } from '../../ui/provider-label.ts';
import { ChangeButton, useFamily } from './family.tsx';
import { useChange } from './use-change.ts';

const DECISIONS = {
  acknowledge: { label: m.families_flag_acknowledge, effect: m.families_flag_acknowledge_effect },
  credit: { label: m.families_flag_credit, effect: m.families_flag_credit_effect },
  void: { label: m.families_flag_void, effect: m.families_flag_void_effect },
};
type Decision = keyof typeof DECISIONS;

interface DialogProps {
  payment: FlaggedPayment;
  onClose: () => void;
}

export function FlaggedPayments(): ReactNode {
  const payments = useApi('GET /console/family/flags', { familyId: useFamily().id }).data ?? [];
  return payments.map((payment) => (
    <Alert
      key={payment.id}
      color="orange"
      title={m.families_flag_title({
        money: formatMoney(payment.paid, payment.currency),
        lessons: m.lessons({ count: payment.lessons }),
        when: formatDateTime(payment.createdDateTime),
      })}
    >
      <Text size="sm">{explain(payment)}</Text>
      <Group gap="xs" mt="xs">
        <Choices payment={payment} />
        <Text size="sm" ms="auto">
          {providerLabel(payment.provider)}
        </Text>
      </Group>
    </Alert>
  ));
}

function explain({ flag, received, reversed, currency, frozenLessons, removedLessons }: FlaggedPayment): string {
  const reversal = { money: formatMoney(reversed, currency), frozen: m.lessons({ count: frozenLessons }) };
  switch (flag) {
    case 'PAID_AFTER_VOID':
      return m.families_flag_paid_after_void();
    case 'UNKNOWN_TO_PROVIDER':
      return m.families_flag_unknown();
    case 'WRONG_AMOUNT':
      return m.families_flag_wrong_amount({
        received: received ? `${received.amount.toFixed(2)} ${received.currency}` : m.families_flag_another_amount(),
      });
    case 'REFUNDED':
      return m.families_flag_refunded(reversal);
    case 'DISPUTED':
      return m.families_flag_disputed(reversal);
    case 'INQUIRY':
      return m.families_flag_inquiry();
    case 'DISPUTE_WON':
      return m.families_flag_dispute_won();
    case 'REFUND_FAILED':
      return removedLessons > 0
        ? m.families_flag_refund_failed_removed({ removed: m.lessons({ count: removedLessons }) })
        : m.families_flag_refund_failed();
  }
}

function Choices({ payment }: { payment: FlaggedPayment }): ReactNode {
  if (payment.flag === 'REFUNDED' || payment.flag === 'DISPUTED')
    return (
      <ChangeButton label={m.families_flag_settle()} evenIfDeleted>
        {(close) => <ReversalDialog payment={payment} onClose={close} />}
      </ChangeButton>
    );
  const decisions: Decision[] = payment.flag === 'WRONG_AMOUNT' ? ['credit', 'void'] : ['acknowledge'];
  return decisions.map((decision) => (
    <ChangeButton key={decision} label={DECISIONS[decision].label()} evenIfDeleted={decision !== 'credit'}>
      {(close) => <DecisionDialog decision={decision} payment={payment} onClose={close} />}
    </ChangeButton>
  ));
}

function DecisionDialog({ decision, payment, onClose }: DialogProps & { decision: Decision }): ReactNode {
  const decide = useChange(`PUT /console/family/flag/${decision}`, onClose);
  const { label, effect } = DECISIONS[decision];
  return (
    <FormDialog
      title={label()}
      confirm={label()}
      danger={decision === 'void'}
      action={decide}
      onClose={onClose}
      onSubmit={() => decide.run({ rechargeId: payment.id })}
    >
      <Text>{effect()}</Text>
    </FormDialog>
  );
}

function ReversalDialog({ payment, onClose }: DialogProps): ReactNode {
  const { id, frozenLessons, lessons, reversed, paid, currency } = payment;
  const [removed, setRemoved] = useState(frozenLessons > 0 ? NaN : 0);
  const settle = useChange('PUT /console/family/flag/reversal', onClose);
  return (
    <FormDialog
      title={m.families_flag_settle_title()}
      confirm={m.families_flag_settle()}
      action={settle}
      onClose={onClose}
      onSubmit={() => settle.run({ rechargeId: id, removedLessons: removed })}
    >
      <Text>
        {m.families_flag_share({
          money: formatMoney(reversed, currency),
          share: m.lessons({ count: Number(((lessons * reversed) / paid).toFixed(2)) }),
        })}
      </Text>
      <NumberField
        label={m.families_flag_remove()}
        description={m.families_flag_remove_hint({ count: frozenLessons })}
        decimals={2}
        max={MAX_STAFF_LESSONS}
        value={removed}
        onChange={setRemoved}
      />
    </FormDialog>
  );
}
