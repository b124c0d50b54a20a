import { Button, Group, Text, Textarea, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { StaffRefund } from '../../../../contract/api.ts';
import { MAX_REFUND_NOTE_LENGTH } from '../../../../contract/field-rules.ts';
import { m } from '../../../shared/messages.ts';
import { formatMoney, formatTotals } from '../../../shared/money.ts';
import { useAction } from '../../../shared/use-action.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';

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
      disabled={!reason.trim()}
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
  const record = useAction('PUT /console/refund/recordPaid', {
    inline: true,
    success: m.console_saved,
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={m.refunds_record_title({ amount: formatMoney(part.amount, part.currency) })}
      confirm={m.refunds_record()}
      disabled={!note.trim()}
      action={record}
      onSubmit={() => record.run({ partId: part.id, note })}
      onClose={onClose}
    >
      <Text>{m.refunds_record_text()}</Text>
      {(part.reversed || part.status === 'SENDING') && <Text c="red">{m.refunds_record_check()}</Text>}
      <TextInput
        label={m.refunds_note()}
        required
        data-autofocus
        maxLength={MAX_REFUND_NOTE_LENGTH}
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
    </FormDialog>
  );
}
