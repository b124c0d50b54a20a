import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';

/** A `Refusal` reaches the parent as it is. Any other failure is logged, and reported as an outage. */
export async function askProvider<Answer>(ctx: Context, asking: Promise<Answer>): Promise<Answer> {
  try {
    return await asking;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    ctx.log.error({ err: error }, 'The payment provider failed');
    throw new Refusal('PAYMENT_UNAVAILABLE');
  }
}
