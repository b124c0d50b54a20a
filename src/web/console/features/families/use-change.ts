import type { Call, Input } from '../../../../contract/api.ts';
import { m } from '../../../shared/messages.ts';
import { toast } from '../../../shared/toasts.ts';
import { useAction, type Action } from '../../../shared/use-action.ts';
import { useFamily } from './family.tsx';

type Change = Extract<Call, `${string} /console/family/${string}`>;

/** A dialog's change. The dialog shows a refusal, and closes on success. */
export function useSave<C extends Call>(call: C, close: () => void): Action<Input<C>> {
  return useAction(call, {
    inline: true,
    success: m.console_saved,
    onSuccess: close,
    onRefusal({ code, message }) {
      // The dialog unmounts when its flag is cleared, so show the refusal as a toast.
      if (code === 'FLAG_CHANGED') toast(message, 'danger');
      return false;
    },
  });
}

/** The same, for a call that names this family. */
export function useChange<C extends Change>(call: C, close: () => void): Action<Omit<Input<C>, 'familyId'>> {
  const { id: familyId } = useFamily();
  const action = useSave(call, close);
  return { ...action, run: (input) => action.run({ ...input, familyId } as Input<C>) };
}
