import type { DeviceKind } from '../../../contract/learn-rules.ts';
import { addDevice, isPaired, listDevices, type DeviceRow } from '../../modules/accounts/devices.ts';
import { countMiss, refuseGuessing } from '../../modules/accounts/pairing-misses.ts';
import { findWaitingCode, issuePairing, lockPairing, spendPairing } from '../../modules/accounts/pairings.ts';
import { lockUndeletedParent } from '../../modules/accounts/parents.ts';
import { requireSession, type ParentContext } from '../../modules/accounts/sessions.ts';
import { copySessionWeChat } from '../../modules/accounts/wechat-links.ts';
import { notify } from '../../modules/notices/notify.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { m } from '../../platform/texts/messages.ts';

const MAX_DEVICES = 10;

/**
 * The device gets its token before it is paired, and the parent's approval activates it. So a lost answer cannot leave
 * a paired device without its token.
 */
export function awaitPairing(
  ctx: Context,
  { token, kind, ip }: { token?: string | null; kind: DeviceKind; ip: string },
): Promise<{ token: string; code?: string }> {
  return transact(ctx, async (tx) => {
    const code = token ? await findWaitingCode(tx, token) : undefined;
    if (token && (code || (await isPaired(tx, token)))) return { token, code };
    return issuePairing(tx, kind, ip);
  });
}

interface Approval {
  code: string;
  name?: string | null;
  ip: string;
}

export async function pairDevice(ctx: ParentContext, approval: Approval): Promise<DeviceRow> {
  const guesser = { parentId: ctx.viewer.id, ip: approval.ip };
  const device = await transact(ctx, async (tx) => {
    await lockUndeletedParent(tx, tx.viewer.id);
    await requireSession(tx);
    await refuseGuessing(tx, guesser);
    const approved = await approve(tx, approval);
    if (!approved) await countMiss(tx, guesser);
    return approved;
  });
  // Thrown after the commit, so that the wrong try is counted.
  if (!device) throw new Refusal('WRONG_PAIRING_CODE');
  return device;
}

async function approve(ctx: ParentContext, { code, name }: Approval): Promise<DeviceRow | undefined> {
  const { id: parentId, sessionId, language } = ctx.viewer;
  const pairing = await lockPairing(ctx, code);
  if (!pairing) return undefined;
  const devices = await listDevices(ctx, parentId);
  if (pairing.deviceId) return devices.find(({ id }) => id === pairing.deviceId);
  if (devices.length >= MAX_DEVICES) throw new Refusal('TOO_MANY_DEVICES', { count: MAX_DEVICES });

  const device = await addDevice(ctx, parentId, {
    name: name ?? m[`device_${pairing.kind}`]({}, { locale: language }),
    tokenHash: pairing.tokenHash,
  });
  await spendPairing(ctx, code, device.id);
  await copySessionWeChat(ctx, device.id, sessionId);
  await notify(ctx, { parentId, kind: 'DEVICE_PAIRED', cause: device.id, facts: { device: device.name } });
  return device;
}
