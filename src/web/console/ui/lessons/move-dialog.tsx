import { useState, type ReactNode } from 'react';
import { dateOf } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';
import { FormDialog } from '../form-dialog.tsx';
import { PlanPreview } from '../plan-preview.tsx';
import { usePreviewed } from '../use-previewed.ts';
import { OpenTimeField } from './open-time-field.tsx';

interface Props {
  familyId: string;
  /** The arrangement's id. */
  id: string;
  startsAt: string;
  /** The lesson was cancelled, and gets a make-up. */
  makesUp?: boolean;
  title: string;
  onClose: () => void;
}

export function MoveLessonDialog({ familyId, id, startsAt, makesUp, ...dialog }: Props): ReactNode {
  const [startDateTime, setStart] = useState('');
  const draft = { familyId, id, startDateTime };
  const move = usePreviewed('PUT /console/family/arrangement/move', {
    draft: startDateTime !== '' && draft,
    success: m.console_saved,
    onSuccess: dialog.onClose,
  });
  return (
    <FormDialog
      {...dialog}
      confirm={makesUp ? m.families_make_up() : m.families_move()}
      size="lg"
      disabled={!move.preview}
      action={move}
      onSubmit={() => move.run(draft)}
    >
      <OpenTimeField
        label={m.families_new_time()}
        of={{ familyId, id }}
        near={makesUp ? undefined : dateOf(startsAt)}
        value={startDateTime}
        onChange={setStart}
      />
      <PlanPreview change={move} />
    </FormDialog>
  );
}
