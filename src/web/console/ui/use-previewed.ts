import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import type { Input, Output, Preview } from '../../../contract/api.ts';
import { PREVIEWS, type PreviewedCall } from '../../../contract/previews.ts';
import { isRefusal, messageOf, type Refusal } from '../../shared/api-error.ts';
import { api } from '../../shared/api.ts';
import { useApi } from '../../shared/queries.ts';
import { queryClient } from '../../shared/query-client.ts';
import { toast } from '../../shared/toasts.ts';
import { useAction } from '../../shared/use-action.ts';
import { mayPass } from './loaded.tsx';

type ConsoleChange = Extract<PreviewedCall, `${string} /console/${string}`>;
type PreviewCall<C extends ConsoleChange> = (typeof PREVIEWS)[C];

/** A preview is never cached or silently refetched: the user is told whenever it is replaced. */
const NOT_CACHED = { gcTime: 0, staleTime: 'static', meta: { quiet: true } } as const;

interface Options<C extends ConsoleChange> {
  /** A form's input, once it is complete. Its preview is fetched at once, and again whenever it changes. */
  draft?: Input<PreviewCall<C>> | false;
  /** Whether a click's preview contradicts what the screen showed. If so, the user must confirm it. */
  contradicts?: (preview: Preview) => boolean;
  /** The toast on success. */
  success?: () => string;
  onSuccess?: () => void;
  /** Called with a refusal, which is also shown as usual. */
  onRefusal?: (refusal: Refusal) => void;
}

export interface Previewed<In, Shown extends Preview = Preview> {
  /** Acts on the preview that is shown. With none, fetches it, and acts unless it needs confirmation. */
  run: (input: In) => void;
  /** For a record's form, which shows its own refusals: sends the change with the draft's preview, if it has one. */
  send: (input: In) => Promise<unknown>;
  /** Acts on the click that is waiting for confirmation. */
  confirm: () => void;
  dismiss: () => void;
  preview: Shown | undefined;
  /** True if this preview replaced one that had gone out of date. */
  hasChanged: boolean;
  /** The draft's preview is on its way. */
  isLoading: boolean;
  /** Set while the draft's preview has failed for a reason that may pass. */
  retry: (() => void) | undefined;
  pending: boolean;
  /** A refusal for the form to show. Without a form, it is shown as a toast. */
  refusal: string | undefined;
}

/** A change to a timetable. It is always sent with the `planId` of the server's preview. */
export function usePreviewed<C extends ConsoleChange>(
  call: C,
  { draft, contradicts, success, onSuccess, onRefusal }: Options<C> = {},
): Previewed<Input<C>, Output<PreviewCall<C>> & Preview> {
  type Shown = Output<PreviewCall<C>> & Preview;
  const previewCall: PreviewCall<C> = PREVIEWS[call];
  const draftKey = draft ? JSON.stringify(draft) : '';
  const [asked, setAsked] = useState<{ draftKey: string; input: Input<C>; preview: Shown; hasChanged: boolean }>();
  if (asked && asked.draftKey !== draftKey) setAsked(undefined);

  const drafted = useApi(previewCall, draft as Input<PreviewCall<C>>, { enabled: Boolean(draft), ...NOT_CACHED });
  const preview = asked?.preview ?? (drafted.isSuccess ? drafted.data : undefined);

  const action = useAction(call, {
    inline: Boolean(draft),
    success,
    onSuccess() {
      if (!draft) setAsked(undefined);
      onSuccess?.();
    },
    onRefusal(refusal, input) {
      const { code, data } = refusal;
      onRefusal?.(refusal);
      if (code === 'PLAN_CHANGED') setAsked({ draftKey, input, preview: data as Shown, hasChanged: true });
      else if (!draft) setAsked(undefined);
      return code === 'PLAN_CHANGED';
    },
  });
  const act = (input: Input<C>, { planId }: Preview): void => action.run({ ...input, planId });

  const isLooking = useRef(false);
  const look = useMutation({
    // A change and its preview take the same input.
    mutationFn: async (input: Input<C>) => (await api(previewCall, input as object as Input<PreviewCall<C>>)) as Shown,
    onSuccess(fresh, input) {
      const hasChanged = contradicts?.(fresh) ?? false;
      if (fresh.needsConfirmation || hasChanged) setAsked({ draftKey, input, preview: fresh, hasChanged });
      else act(input, fresh);
    },
    onError(error) {
      toast(messageOf(error), 'danger');
      // A refusal means that the screen offered something stale, so fetch it again.
      if (isRefusal(error)) void queryClient.invalidateQueries();
    },
    onSettled() {
      isLooking.current = false;
    },
  });

  const actionRefusal = draft && action.refusalCode !== 'PLAN_CHANGED' ? action.refusal : undefined;
  return {
    run(input) {
      if (preview) act(input, preview);
      else if (!isLooking.current && !action.pending) {
        isLooking.current = true;
        look.mutate(input);
      }
    },
    send: (input) =>
      api(call, { ...input, planId: preview?.planId }).catch((error: unknown) => {
        // The form says that it has changed.
        if (isRefusal(error, 'PLAN_CHANGED'))
          setAsked({ draftKey, input, preview: error.data as Shown, hasChanged: false });
        throw error;
      }),
    confirm: () => asked && act(asked.input, asked.preview),
    dismiss: () => setAsked(undefined),
    preview,
    hasChanged: asked?.hasChanged ?? false,
    isLoading: drafted.isFetching,
    retry: drafted.isError && mayPass(drafted.error) ? () => void drafted.refetch() : undefined,
    pending: look.isPending || action.pending,
    refusal: drafted.isError ? messageOf(drafted.error) : actionRefusal,
  };
}
