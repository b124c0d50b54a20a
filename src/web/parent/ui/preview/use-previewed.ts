import { useRef, useState } from 'react';
import type { Input, Output, Preview } from '../../../../contract/api.ts';
import { PREVIEWS, type PreviewedCall } from '../../../../contract/previews.ts';
import { isRefusal, messageOf, type Refusal } from '../../../shared/api-error.ts';
import { api } from '../../../shared/api.ts';
import { queryClient } from '../../../shared/query-client.ts';
import { toast } from '../../../shared/toasts.ts';
import { DOUBLE_TAP_MS } from '../double-tap.ts';

type Request<C extends PreviewedCall> = Input<(typeof PREVIEWS)[C]>;
type PreviewOf<C extends PreviewedCall> = Output<(typeof PREVIEWS)[C]> & Preview;

interface Options<C extends PreviewedCall> {
  /** Shows the preview even though nothing would be lost or charged. */
  alwaysAsk?: boolean;
  /** The toast on success. */
  success?: () => string;
  /** Runs before the cache is refreshed: leave a screen here if its record is gone. */
  onSuccess?: (output: Output<C>) => unknown;
  /** For a refusal of the preview or of the change. Return true once it has been shown in some other way. */
  onRefusal?: (refusal: Refusal) => boolean;
  /** False where the caller fetches again itself, after several changes. */
  refresh?: boolean;
}

/** What the screen had told the parent when she tapped. */
interface Seen<C extends PreviewedCall> {
  /** The preview on screen. Unless it needs confirmation its `planId` is sent, so a stale one is refused. */
  preview?: PreviewOf<C>;
  /** The first lesson's date on screen. If the preview names another, the parent is asked to confirm. */
  firstLessonDateTime?: string | null;
}

/** A preview that waits for the parent's answer. `PreviewSheet` shows it. */
export interface Question<C extends PreviewedCall = PreviewedCall> {
  request: Request<C>;
  preview: PreviewOf<C>;
  /** True if this preview differs from the one shown before. */
  changed: boolean;
  busy: boolean;
  /** `more` is input that the change takes and its preview does not. */
  confirm: (more?: Partial<Input<C>>) => void;
  dismiss: () => void;
}

interface Previewed<C extends PreviewedCall> {
  /** Tells whether the change was made. It is ignored while the last run is under way: phones double-tap. */
  run: (request: Request<C>, seen?: Seen<C>) => Promise<boolean>;
  /** Waiting for the server, with no question open. */
  pending: boolean;
  question: Question<C> | undefined;
}

/** A change to the timetable: preview it, ask if the preview says so, and act on exactly that preview. */
export function usePreviewed<C extends PreviewedCall>(call: C, options: Options<C> = {}): Previewed<C> {
  const running = useRef(false);
  const [pending, setPending] = useState(false);
  const [question, setQuestion] = useState<Question<C>>();

  async function run(request: Request<C>, seen: Seen<C> = {}): Promise<boolean> {
    if (running.current) return false;
    running.current = true;
    setPending(true);
    try {
      const done = await actOnPreview(request, seen).finally(() => setQuestion(undefined));
      if (!done) return false;
      if (options.success) toast(options.success);
      await options.onSuccess?.(done.output);
      await refresh();
      return true;
    } catch (error) {
      // With no answer, the change may well have been made.
      void refresh();
      if (!isRefusal(error) || !options.onRefusal?.(error)) toast(messageOf(error), 'danger');
      return false;
    } finally {
      running.current = false;
      setPending(false);
    }
  }

  async function actOnPreview(request: Request<C>, seen: Seen<C>): Promise<{ output: Output<C> } | undefined> {
    // Bypasses the cache, since a preview is valid only when it is made.
    let preview = seen.preview && !seen.preview.needsConfirmation ? seen.preview : await api(PREVIEWS[call], request);
    let changed = differs(preview, seen);
    for (;;) {
      const asks = changed || preview.needsConfirmation || Boolean(options.alwaysAsk);
      if (changed) void refresh();
      const more = asks ? await ask({ request, preview, changed }) : {};
      if (!more) return undefined;
      try {
        return { output: await api(call, { ...request, ...more, planId: preview.planId }) };
      } catch (error) {
        if (isRefusal(error, 'PLAN_CHANGED')) [preview, changed] = [error.data as PreviewOf<C>, true];
        // After a dropped connection the sheet stays, so that she can try again.
        else if (asks && !isRefusal(error)) {
          toast(messageOf(error), 'danger');
          void refresh();
        } else throw error;
        // The sheet stays busy meanwhile, or the second half of a double tap would agree to what she has not read.
        if (asks && changed) await new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
      }
    }
  }

  function ask(about: Pick<Question<C>, 'request' | 'preview' | 'changed'>): Promise<object | undefined> {
    return new Promise((answer) => {
      const asked: Question<C> = {
        ...about,
        busy: false,
        confirm(more) {
          setQuestion({ ...asked, busy: true });
          answer(more ?? {});
        },
        dismiss() {
          setQuestion(undefined);
          answer(undefined);
        },
      };
      setQuestion(asked);
    });
  }

  async function refresh(): Promise<void> {
    if (options.refresh !== false) await queryClient.invalidateQueries();
  }

  return { run, pending: pending && !question, question };
}

function differs(preview: Preview, seen: { preview?: Preview; firstLessonDateTime?: string | null }): boolean {
  if (seen.preview && seen.preview.planId !== preview.planId) return true;
  return Boolean(seen.firstLessonDateTime) && seen.firstLessonDateTime !== preview.firstLessonDateTime;
}
