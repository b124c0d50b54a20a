import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PayRate } from '../../../../contract/api.ts';
import { formatDate } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { useApi } from '../../../shared/queries.ts';
import { useAction } from '../../../shared/use-action.ts';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { RateEffect, WHILE_SHOWN } from './rate-effect.tsx';

export function RemoveRateDialog({ rate, onClose }: { rate: PayRate; onClose: () => void }): ReactNode {
  const preview = useApi('POST /console/teacher/payRate/remove/preview', { payRateId: rate.id }, WHILE_SHOWN);
  const action = useAction('DELETE /console/teacher/payRate', { inline: true, onSuccess: onClose });
  return (
    <FormDialog
      title={m.pay_remove_rate({ date: formatDate(rate.firstDate) })}
      confirm={m.pay_remove()}
      danger
      disabled={!preview.data}
      action={action}
      onSubmit={() => action.run({ payRateId: rate.id, planId: preview.data?.planId })}
      onClose={onClose}
    >
      <Text>{m.pay_remove_rate_text()}</Text>
      <RateEffect query={preview} />
    </FormDialog>
  );
}
