import QRCode from 'qrcode';
import type { Device, Pairing } from '../../../contract/api.ts';
import type { DeviceRow } from '../../modules/accounts/devices.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import type { Context } from '../../platform/context.ts';
import { shown } from '../wording.ts';

export function presentDevice(ctx: ParentContext, { id, name, createdAt, lastSeenAt }: DeviceRow): Device {
  return { id, name, pairedDateTime: shown(ctx, createdAt), lastSeenDateTime: shown(ctx, lastSeenAt) };
}

/** The address holds no code. Otherwise a stranger could send a parent a link that pairs the stranger's device. */
export async function presentPairing(
  ctx: Context,
  { token, code }: { token: string; code?: string },
): Promise<Pairing> {
  if (!code) return { token, waiting: null };
  const url = `${ctx.publicUrl}/pair`;
  const qrCode = `data:image/svg+xml,${encodeURIComponent(await QRCode.toString(url, { type: 'svg' }))}`;
  return { token, waiting: { code, url, qrCode } };
}
