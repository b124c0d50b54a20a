import { Button, Group, NativeSelect, Text, Textarea, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { StaffRefund } from '../../../../contract/api.ts';
import { PAYMENT_METHODS, type PaymentMethod } from '../../../../contract/enums.ts';
import { MAX_REFUND_NOTE_LENGTH } from '../../../../contract/field-rules.ts';
import { trimText } from '../../../../contract/typed/characters.ts';
import { formatDate } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { METHOD_LABELS } from '../../../shared/money-labels.ts';
import { formatMoney, formatTotals } from '../../../shared/money.ts';
import { useAction } from '../../../shared/use-action.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { ReferenceField } from '../../ui/reference-field.tsx';

export type Part = StaffRefund['parts'][number];

export function Decision({ refund }: { refund: StaffRefund }): ReactNode {
  return (
    <>
      <DialogButton label={m.refunds_decline()} variant="default">
        {(close) => <DeclineDialog refund={refund} onClose={close} />}
      </DialogButton>
      <DialogButton label={m.refunds_approve()}>
        {(close) => <ApproveDialog refund={refund} onClose={close} />}
      </DialogButton>
    </>
  );
}

export function PartButtons({ part }: { part: Part }): ReactNode {
  const retry = useAction('PUT /console/refund/retry', { success: m.refunds_sending });
  if (part.status === 'PAID' || (part.status === 'SENDING' && part.online)) return null;
  return (
    <Group gap="xs" justify="flex-end" wrap="nowrap">
      {part.online && (
        <Button size="xs" variant="default" loading={retry.pending} onClick={() => retry.run({ partId: part.id })}>
          {m.refunds_retry()}
        </Button>
      )}
      <DialogButton label={m.refunds_record()} size="xs">
        {(close) => <RecordDialog part={part} onClose={close} />}
      </DialogButton>
    </Group>
  );
}

/** For a method of payment that the provider refunds only for a time. */
export function windowOf({ method, online, onlineUntil, amount, currency }: Part): string | undefined {
  if (!method || !onlineUntil) return undefined;
  const terms = {
    method: METHOD_LABELS[method](),
    date: formatDate(onlineUntil),
    amount: formatMoney(amount, currency),
  };
  return online ? m.refunds_window_open(terms) : m.refunds_window_over(terms);
}

function ApproveDialog({ refund, onClose }: { refund: StaffRefund; onClose: () => void }): ReactNode {
  const online = formatTotals(refund.parts.filter((part) => part.online));
  const byHand = formatTotals(refund.parts.filter((part) => !part.online));
  const approve = useAction('PUT /console/refund/approve', {
    inline: true,
    success: m.refunds_approved_done,
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={m.refunds_approve_title({ amount: formatTotals(refund.totals), family: refund.familyName })}
      confirm={m.refunds_approve()}
      action={approve}
      onSubmit={() => approve.run({ refundId: refund.id })}
      onClose={onClose}
    >
      {online && <Text>{m.refunds_approve_online({ amount: online })}</Text>}
      {byHand && <Text>{m.refunds_approve_by_hand({ amount: byHand })}</Text>}
      {refund.parts.map((part) => part.onlineUntil && <Text key={part.id}>{windowOf(part)}</Text>)}
      <Text c="dimmed">{m.refunds_approve_final()}</Text>
    </FormDialog>
  );
}

function DeclineDialog({ refund, onClose }: { refund: StaffRefund; onClose: () => void }): ReactNode {
  const [reason, setReason] = useState('');
  const decline = useAction('PUT /console/refund/decline', {
    inline: true,
    success: m.refunds_declined_done,
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={m.refunds_decline_title({ family: refund.familyName })}
      confirm={m.refunds_decline()}
      danger
      disabled={!trimText(reason)}
      action={decline}
      onSubmit={() => decline.run({ refundId: refund.id, reason })}
      onClose={onClose}
    >
      <Text>{m.refunds_decline_text()}</Text>
      <Textarea
        label={m.refunds_reason()}
        required
        data-autofocus
        rows={3}
        maxLength={MAX_REFUND_NOTE_LENGTH}
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
    </FormDialog>
  );
}

function RecordDialog({ part, onClose }: { part: Part; onClose: () => void }): ReactNode {
  const [note, setNote] = useState('');
  const [reference, setReference] = useState('');
  const [method, setMethod] = useState(part.method ?? 'OTHERS');
  const record = useAction('PUT /console/refund/recordPaid', {
    inline: true,
    success: m.console_saved,
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={m.refunds_record_title({ amount: formatMoney(part.amount, part.currency) })}
      confirm={m.refunds_record()}
      disabled={!trimText(note)}
      action={record}
      onSubmit={() => record.run({ partId: part.id, note, method, reference })}
      onClose={onClose}
    >
      <Text>{m.refunds_record_text()}</Text>
      {(part.reversed || part.status === 'SENDING') && <Text c="red">{m.refunds_record_check()}</Text>}
      <NativeSelect
        label={m.refunds_method()}
        data={PAYMENT_METHODS.map((value) => ({ value, label: METHOD_LABELS[value]() }))}
        value={method}
        onChange={(event) => setMethod(event.target.value as PaymentMethod)}
      />
      <TextInput
        label={m.refunds_note()}
        required
        data-autofocus
        maxLength={MAX_REFUND_NOTE_LENGTH}
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
      <ReferenceField value={reference} onChange={(event) => setReference(event.target.value)} />
    </FormDialog>
  );
}
