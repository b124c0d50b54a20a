import { Group, Radio, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useState, type ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { newRequestId } from '../../../shared/request-id.ts';
import { DecimalField, RemarkField } from './fields.tsx';
import { useChange } from './use-change.ts';

export function AdjustmentDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [requestId] = useState(newRequestId);
  const adjust = useChange('POST /console/family/adjustment', onClose);
  const form = useForm({ initialValues: { direction: 'up', count: '', reason: '' } });
  const { direction, count, reason } = form.values;
  const isUp = direction === 'up';
  return (
    <FormDialog
      title={m.families_adjust()}
      confirm={isUp ? m.families_adjust_up() : m.families_adjust_down()}
      danger={!isUp}
      disabled={!Number(count)}
      action={adjust}
      onClose={onClose}
      onSubmit={() => adjust.run({ requestId, reason, lessons: isUp ? Number(count) : -Number(count) })}
    >
      <Radio.Group label={m.families_change()} {...form.getInputProps('direction')}>
        <Group mt={4}>
          <Radio value="up" label={m.families_adjust_up()} />
          <Radio value="down" label={m.families_adjust_down()} />
        </Group>
      </Radio.Group>
      <Text size="sm">{isUp ? m.families_adjust_up_effect() : m.families_takes_back_effect()}</Text>
      <DecimalField label={m.families_lesson_count()} required {...form.getInputProps('count')} />
      <RemarkField
        label={m.families_reason()}
        description={m.families_parent_reads()}
        required
        {...form.getInputProps('reason')}
      />
    </FormDialog>
  );
}
