import type { Side } from '../../../contract/merge.ts';
import { isRefusal, type Refusal } from '../../shared/api-error.ts';
import { m } from '../../shared/messages.ts';
import { queryClient } from '../../shared/query-client.ts';
import { useTask } from '../../shared/use-action.ts';

/** Each field that two people changed, with the other person's value as text. */
type Conflicts = { label: string; value: string }[];

export interface Saving {
  submit: () => void;
  pending: boolean;
  refusal: string | undefined;
  refusalCode?: Refusal['code'];
  refusalData?: unknown;
  conflict?: { conflicts: Conflicts; choose: (side: Side) => void };
}

interface Options<In, Out> {
  /** What Save would send now. */
  input: In;
  send: (input: In) => Promise<Out>;
  /** Runs before the screen is fetched again. */
  onSaved?: (output: Out, input: In) => unknown;
  onRefreshed?: () => void;
  /** Base the typing on the record as it now stands. */
  onChoose: (side: Side) => void;
}

/** The saving half of `useRecordForm`, for a form whose typing is not a record's fields. */
export function useSaving<In, Out>({
  input,
  send,
  onSaved,
  onRefreshed,
  onChoose,
}: Options<In, Out>): Saving & { reset: () => void } {
  const action = useTask(
    (sent: In) =>
      send(sent).catch(async (error: unknown) => {
        // Fetch the other person's version first, since the user must choose between it and her own.
        if (isRefusal(error, 'EDIT_CONFLICT')) await queryClient.invalidateQueries();
        throw error;
      }),
    { inline: true, success: m.console_saved, onSuccess: onSaved, onRefreshed },
  );
  function choose(side: Side): void {
    onChoose(side);
    action.reset();
  }
  return {
    submit: () => action.run(input),
    reset: action.reset,
    pending: action.pending,
    refusal: action.refusal,
    refusalCode: action.refusalCode,
    refusalData: action.refusalData,
    conflict:
      action.refusalCode === 'EDIT_CONFLICT'
        ? { ...(action.refusalData as { conflicts: Conflicts }), choose }
        : undefined,
  };
}
