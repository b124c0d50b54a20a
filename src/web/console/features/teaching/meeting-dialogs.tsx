import { Radio, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Meeting } from '../../../../contract/api.ts';
import { CANCEL_REASON_LABELS } from '../../../shared/cancel-reason-labels.ts';
import { m } from '../../../shared/messages.ts';
import { useAction } from '../../../shared/use-action.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';

const REASONS = ['LEAVE_TEACHER', 'ABSENT_TEACHER'] as const;

interface Props {
  meeting: Meeting;
  onClose: () => void;
}

export function CallOffDialog({ meeting, onClose }: Props): ReactNode {
  const [cancelReason, setReason] = useState<(typeof REASONS)[number]>('LEAVE_TEACHER');
  const callOff = useAction('PUT /console/meeting/callOff', {
    inline: true,
    success: m.schedule_cancel_done,
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={m.teaching_call_off_title()}
      action={callOff}
      confirm={m.teaching_call_off()}
      danger
      onSubmit={() => callOff.run({ meetingId: meeting.id, cancelReason })}
      onClose={onClose}
    >
      <Text>{meeting.isGroup ? m.teaching_call_off_group() : m.teaching_call_off_text()}</Text>
      {(meeting.state === 'UNDER_WAY' || meeting.state === 'UNRECORDED') && (
        <Radio.Group label={m.schedule_cancel_reason()} value={cancelReason} onChange={setReason}>
          {REASONS.map((reason) => (
            <Radio key={reason} value={reason} label={CANCEL_REASON_LABELS[reason]()} mt="sm" />
          ))}
        </Radio.Group>
      )}
    </FormDialog>
  );
}
