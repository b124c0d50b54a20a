import { addDevice } from '../modules/accounts/devices.ts';
import type { Context } from '../platform/context.ts';
import { hashOf, randomToken } from '../platform/secrets.ts';

/** A paired device to show under Security. Nobody holds its token. */
export async function seedDevice(ctx: Context, parentId: string): Promise<void> {
  await addDevice(ctx, parentId, { name: 'Lily’s iPad', tokenHash: hashOf(randomToken()) });
}
