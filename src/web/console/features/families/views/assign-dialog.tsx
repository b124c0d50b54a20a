import { Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { FamilySelection } from '../../../../../contract/api.ts';
import { m } from '../../../../shared/messages.ts';
import { toast } from '../../../../shared/toasts.ts';
import { useAction } from '../../../../shared/use-action.ts';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { AdvisorField } from '../advisor-field.tsx';

export function AssignDialog({
  selection,
  count,
  onClose,
}: {
  selection: FamilySelection;
  count: number;
  onClose: () => void;
}): ReactNode {
  const [advisorId, setAdvisorId] = useState<string | null>(null);
  const action = useAction('POST /console/families/assign', {
    inline: true,
    onSuccess({ families }) {
      toast(m.views_assigned({ count: families }));
      onClose();
    },
  });
  return (
    <FormDialog
      title={m.views_assign()}
      confirm={m.views_assign_confirm()}
      disabled={!advisorId}
      action={action}
      onSubmit={() => action.run({ ...selection, advisorId })}
      onClose={onClose}
    >
      <Text>{m.views_assign_effect({ count })}</Text>
      <AdvisorField value={advisorId} onChange={setAdvisorId} />
    </FormDialog>
  );
}
