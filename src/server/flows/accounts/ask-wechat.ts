// Asks WeChat who a browser's user is. In a demo with no service account, the browser names its own user.
import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { hashOf } from '../../platform/secrets.ts';
import type { WeChat } from '../../platform/wechat/wechat.ts';

/** The app's route that takes the code. */
const RETURN_PATH = '/wechat';

export async function findAuthorizeUrl(ctx: Context, state: string): Promise<string | null> {
  const wechat = accountOf(ctx);
  if (!wechat) return null;
  await wechat.reachAuthorizePage().catch(unavailable);
  return wechat.authorizeUrl(new URL(RETURN_PATH, ctx.publicUrl).href, state);
}

export async function identify(ctx: Context, code: string): Promise<string> {
  const wechat = accountOf(ctx);
  const openid = wechat ? await wechat.identify(code).catch(unavailable) : hashOf(code);
  if (!openid) throw new Refusal('WECHAT_NOT_CONFIRMED');
  return openid;
}

function accountOf({ wechat, isDemo }: Context): WeChat | undefined {
  if (!wechat && !isDemo) throw new Refusal('WECHAT_NOT_CONFIGURED');
  return wechat;
}

/** Refuses the call because WeChat failed. The failure has already raised a warning. */
function unavailable(): never {
  throw new Refusal('WECHAT_UNAVAILABLE');
}
