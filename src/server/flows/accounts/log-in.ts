import { matchLocale } from '../../../contract/languages.ts';
import type { Address } from '../../modules/accounts/addresses.ts';
import { forgetCodes } from '../../modules/accounts/codes.ts';
import {
  createParent,
  findPromoter,
  lockParentAt,
  recordConsent,
  type ParentRow,
} from '../../modules/accounts/parents.ts';
import { startSession, type Tokens } from '../../modules/accounts/sessions.ts';
import { spendTicket } from '../../modules/accounts/wechat-tickets.ts';
import { grantScholarship, hasEarnedReward } from '../../modules/coupons/rewards.ts';
import { openAccount } from '../../modules/credits/ledger.ts';
import { openFacts } from '../../modules/families/facts.ts';
import { recordInvitation } from '../../modules/referrals/recommendations.ts';
import { DEMO_FAMILY_EMAIL } from '../../modules/school/school.ts';
import { replan } from '../../planner/act.ts';
import type { Context } from '../../platform/context.ts';
import { findZone } from '../../platform/zones.ts';
import { linkIfFree, type LinkOutcome } from './link-wechat.ts';
import { withProof } from './prove-address.ts';

/** What the browser guesses about a new parent. A bad guess never blocks a sign-up. */
interface Hints {
  locale: string;
  zoneId?: string | null;
  promoteCode?: string | null;
}

/** The ticket of the WeChat that the parent is browsing in, and whether to link it. */
interface InWeChat {
  wechatTicket?: string;
  linkWechat?: boolean;
}

/**
 * Logs in, creating the account if the address has none. A locked parent gets no tokens. Failing to link WeChat does
 * not stop the login.
 */
export function logIn(
  ctx: Context,
  address: Address,
  code: string,
  { wechatTicket, linkWechat, ...hints }: Hints & InWeChat,
): Promise<{ parent: ParentRow; link?: LinkOutcome } & Partial<Tokens>> {
  return withProof(ctx, { address, purpose: 'login' }, code, async (tx) => {
    let parent = (await lockParentAt(tx, address)) ?? (await signUp(tx, address, hints));
    if (!parent.consentedAt && !parent.locked) {
      const { zoneId } = parent;
      parent = await recordConsent(tx, parent, { locale: matchLocale([hints.locale]), zoneId: findZone(hints.zoneId) });
      if (parent.zoneId !== zoneId) await replan(tx, parent.id);
    }
    // Everyone who tries the demo shares this address, so one login must not make the next wait.
    if (tx.isDemo && !tx.mail && address.value === DEMO_FAMILY_EMAIL) await forgetCodes(tx, address);
    if (parent.locked) return { parent };

    const openid = wechatTicket && (await spendTicket(tx, wechatTicket));
    const session = { parent, ...(await startSession(tx, parent.id, openid)) };
    if (!linkWechat) return session;
    return { ...session, link: openid ? await linkIfFree(tx, parent.id, openid) : 'WECHAT_NOT_CONFIRMED' };
  });
}

export async function signUp(ctx: Context, address: Address, hints: Hints): Promise<ParentRow> {
  const inviterId = await findPromoter(ctx, hints.promoteCode);
  const parent = await createParent(ctx, address, {
    locale: matchLocale([hints.locale]),
    zoneId: findZone(hints.zoneId) ?? ctx.settings.zoneId,
  });
  await openAccount(ctx, parent.id);
  await openFacts(ctx, [parent]);
  await grantScholarship(ctx, parent.id, address);
  if (inviterId && !(await hasEarnedReward(ctx, [address.value]))) await recordInvitation(ctx, inviterId, parent.id);
  return parent;
}
