import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { m } from '../../../shared/messages.ts';
import { useAction } from '../../../shared/use-action.ts';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { DoneButton, type Item } from './need-row.tsx';

/** Waiving moves credit, so it asks first. A charge that was upheld can still be waived on the family's page. */
export function DisputeButtons({ item }: { item: Item<'disputes'> }): ReactNode {
  return (
    <>
      <DialogButton label={m.today_waive()} variant="light">
        {(close) => <WaiveDialog item={item} onClose={close} />}
      </DialogButton>
      <DoneButton call="PUT /console/lesson/uphold" input={{ arrangementId: item.id }} label={m.today_uphold()} />
    </>
  );
}

function WaiveDialog({ item, onClose }: { item: Item<'disputes'>; onClose: () => void }): ReactNode {
  const waive = useAction('PUT /console/lesson/waive', { inline: true, success: m.today_waived, onSuccess: onClose });
  return (
    <FormDialog
      title={m.today_waive()}
      action={waive}
      confirm={m.teaching_confirm()}
      onSubmit={() => waive.run({ arrangementId: item.id })}
      onClose={onClose}
    >
      <Text>{m.today_waive_text({ family: item.family.name, child: item.child })}</Text>
    </FormDialog>
  );
}
