import type { Call, Input, Output } from '../../../contract/api.ts';
import { isSame } from '../../../contract/merge.ts';
import { isRefusal, Refusal } from '../../shared/api-error.ts';
import { api } from '../../shared/api.ts';
import { m } from '../../shared/messages.ts';

/** The attempts that got no answer and may have been carried out, by `requestId`. */
const unanswered = new Map<string, unknown[]>();

/**
 * For a call that adds a record. The server answers a repeated `requestId` with the record that it made first, so
 * "Saved" would hide that what she has typed since an unanswered try was dropped.
 */
export async function addOnce<C extends Call>(call: C, input: Input<C> & { requestId: string }): Promise<Output<C>> {
  const earlier = unanswered.get(input.requestId) ?? [];
  // Ignore `planId`: the user did not type it, and it changes once an attempt has succeeded.
  const entered = { ...input, planId: null };
  const output = await api(call, input).catch((error: unknown) => {
    if (!isRefusal(error)) unanswered.set(input.requestId, [...earlier, entered]);
    throw error;
  });
  if (earlier.every((tried) => isSame(tried, entered))) return output;
  throw new Refusal({ code: 'ALREADY_RECORDED', message: m.console_saved_earlier(), data: null });
}
