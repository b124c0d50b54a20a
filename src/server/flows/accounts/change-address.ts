import type { CodeSent } from '../../../contract/api.ts';
import type { Address } from '../../modules/accounts/addresses.ts';
import type { CodeUse } from '../../modules/accounts/codes.ts';
import { getParent, lockUndeletedParent, setAddress } from '../../modules/accounts/parents.ts';
import { endSessions, type ParentContext } from '../../modules/accounts/sessions.ts';
import { noteAddress } from '../../modules/coupons/rewards.ts';
import { alertOldAddress } from '../../modules/notices/account-messages.ts';
import { retryUnreachable } from '../../modules/notices/failed-notices.ts';
import { Refusal } from '../../platform/refusal.ts';
import { sendCode, withProof } from './prove-address.ts';

/** Sends the code even if another account has the address: that is revealed only to someone who proves they own it. */
export async function sendChangeCode(ctx: ParentContext, address: Address, ip: string): Promise<CodeSent> {
  const parent = await getParent(ctx, ctx.viewer.id);
  if (parent[address.channel] === address.value) throw new Refusal('ADDRESS_UNCHANGED');
  return sendCode(ctx, changeTo(ctx, address), { ip, language: ctx.viewer.language });
}

export function changeAddress(ctx: ParentContext, address: Address, code: string): Promise<void> {
  return withProof(ctx, changeTo(ctx, address), code, async (tx) => {
    const { id, sessionId, language } = tx.viewer;
    const { channel } = address;
    const old = (await lockUndeletedParent(tx, id))[channel];
    await setAddress(tx, id, address);
    await noteAddress(tx, address);
    await endSessions(tx, id, { except: sessionId });
    if (old) await alertOldAddress(tx, { channel, to: old, language });
    await retryUnreachable(tx, id);
  });
}

function changeTo(ctx: ParentContext, address: Address): CodeUse {
  return { address, purpose: `change:${ctx.viewer.id}` };
}
