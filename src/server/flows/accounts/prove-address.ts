import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import type { CodeSent } from '../../../contract/api.ts';
import type { Language } from '../../../contract/enums.ts';
import { CODE_MINUTES, issueCode, spendCode, withdrawCode, type CodeUse } from '../../modules/accounts/codes.ts';
import { canReach, deliverAccountMessage, isConfigured } from '../../modules/notices/account-messages.ts';
import { MessageRefused } from '../../platform/message-refused.ts';
import { Refusal } from '../../platform/refusal.ts';

/**
 * Sends a code at once, not through the outbox: it is never stored in readable form, and the parent sees a failure on
 * the screen.
 */
export async function sendCode(
  ctx: Context,
  use: CodeUse,
  asker: { ip: string; language: Language },
): Promise<CodeSent> {
  const { channel, value: to } = use.address;
  const isShownOnPage = ctx.isDemo && !isConfigured(ctx, channel);
  if (!isShownOnPage && !canReach(ctx, { kind: 'code', channel, to }))
    throw new Refusal(channel === 'email' ? 'EMAIL_NOT_CONFIGURED' : 'SMS_NOT_CONFIGURED');

  const { id, code } = await transact(ctx, (tx) => issueCode(tx, use, asker.ip));
  if (isShownOnPage) return { demoCode: code };
  try {
    await deliverAccountMessage(ctx, {
      kind: 'code',
      channel,
      to,
      language: asker.language,
      values: { code },
      validMinutes: CODE_MINUTES,
    });
    return {};
  } catch (error) {
    ctx.log.error({ err: error, channel }, 'A code could not be sent');
    await withdrawCode(ctx, id);
    const isOverLimit = error instanceof MessageRefused && error.ground === 'TOO_MANY';
    throw new Refusal(isOverLimit ? 'TOO_MANY_CODES' : 'CODE_NOT_SENT');
  }
}

/** Does `work` in the transaction that spends the code. A wrong try is committed before it is refused. */
export async function withProof<C extends Context, Result>(
  ctx: C,
  use: CodeUse,
  code: string,
  work: (ctx: C) => Promise<Result>,
): Promise<Result> {
  const proven = await transact(ctx, async (tx) =>
    (await spendCode(tx, use, code)) ? { result: await work(tx) } : undefined,
  );
  if (!proven) throw new Refusal(use.purpose.startsWith('change:') ? 'WRONG_CODE' : 'WRONG_LOGIN_CODE');
  return proven.result;
}
