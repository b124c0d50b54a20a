import { notifyManager, useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import type { Call, Input, Output } from '../../contract/api.ts';
import { isRefusal, messageOf, type Refusal } from './api-error.ts';
import { api } from './api.ts';
import { queryClient } from './query-client.ts';
import { toast } from './toasts.ts';

interface Options<In, Out> {
  /** The toast on success. */
  success?: () => string;
  /** A form shows a refusal in its red alert, from `refusal`. Elsewhere it is a toast. */
  inline?: boolean;
  /** Runs before the cache is refreshed: leave a screen here if its record is gone. */
  onSuccess?: (output: Out, input: In) => unknown;
  onRefreshed?: () => void;
  /** Return true once the refusal has been shown in some other way. */
  onRefusal?: (refusal: Refusal, input: In) => boolean;
}

export interface Action<In> {
  /** Ignored while the last run is under way: phones double-tap. */
  run: (input: In) => void;
  pending: boolean;
  refusal: string | undefined;
  refusalCode: Refusal['code'] | undefined;
  refusalData: unknown;
  reset: () => void;
}

export function useAction<C extends Call>(call: C, options?: Options<Input<C>, Output<C>>): Action<Input<C>> {
  return useTask((input: Input<C>) => api(call, input), options);
}

/** For a change that takes more than one call. Whatever its outcome, what is on screen is fetched again. */
export function useTask<In, Out>(task: (input: In) => Promise<Out>, options: Options<In, Out> = {}): Action<In> {
  const running = useRef(false);
  const mutation = useMutation({
    mutationFn: task,
    async onSuccess(output, input) {
      if (options.success) toast(options.success);
      await options.onSuccess?.(output, input);
      await queryClient.invalidateQueries();
      // Screens get the new data in a later task. A form that dropped its draft before then would show the old record.
      await new Promise<void>((resolve) => notifyManager.schedule(resolve));
      options.onRefreshed?.();
    },
    onError(error, input) {
      // A refusal means that the screen is out of date. With no answer, the change may well have been made.
      void queryClient.invalidateQueries();
      const shown = isRefusal(error) && (options.onRefusal?.(error, input) || options.inline);
      if (!shown) toast(messageOf(error), 'danger');
    },
    onSettled() {
      running.current = false;
    },
  });
  return {
    run(input) {
      if (running.current) return;
      running.current = true;
      mutation.mutate(input);
    },
    pending: mutation.isPending,
    refusal: isRefusal(mutation.error) ? mutation.error.message : undefined,
    refusalCode: isRefusal(mutation.error) ? mutation.error.code : undefined,
    refusalData: isRefusal(mutation.error) ? mutation.error.data : undefined,
    reset: mutation.reset,
  };
}
