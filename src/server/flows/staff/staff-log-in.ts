import type { CodeSent } from '../../../contract/api.ts';
import type { Language } from '../../../contract/enums.ts';
import { emailAddress } from '../../modules/accounts/addresses.ts';
import { forgetCodes, issueCode, type CodeUse } from '../../modules/accounts/codes.ts';
import { isConfigured } from '../../modules/notices/account-messages.ts';
import { noteChange } from '../../modules/staff/audit.ts';
import { issueStaffToken, spendLink } from '../../modules/staff/staff-sessions.ts';
import { createStaff, findStaffAt, isDemoLogin, updateStaff } from '../../modules/staff/staff.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';
import { sendCode, withProof } from '../accounts/prove-address.ts';

/** An address that is not a member of staff's gets the same answer, and no mail. */
export async function sendStaffCode(
  ctx: Context,
  email: string,
  asker: { ip: string; language: Language },
): Promise<CodeSent> {
  if (!ctx.isDemo && !isConfigured(ctx, 'email')) throw new Refusal('STAFF_MAIL_NOT_CONFIGURED');
  // Everyone who tries the demo shares these addresses, so one visitor's code, used or not, must not make the next wait.
  if (isDemoLogin(ctx, email) && !ctx.mail) await forgetCodes(ctx, emailAddress(email));
  if ((await findStaffAt(ctx, email))?.active) return sendCode(ctx, loginAt(email), asker);
  await transact(ctx, (tx) => issueCode(tx, loginAt(email), asker.ip));
  return {};
}

/** Returns the session's token. */
export function logInStaff(ctx: Context, email: string, code: string): Promise<string> {
  return withProof(ctx, loginAt(email), code, async (tx) => {
    const member = await findStaffAt(tx, email);
    if (!member?.active) throw new Refusal('WRONG_LOGIN_CODE');
    return issueStaffToken(tx, member.id, 'SESSION');
  });
}

export function logInByLink(ctx: Context, token: string): Promise<string> {
  return transact(ctx, async (tx) => issueStaffToken(tx, await spendLink(tx, token), 'SESSION'));
}

/**
 * Makes an owner, and returns a link that logs her in once. Also the way back in when mail is down, or the last owner
 * has left.
 */
export function appointOwner(ctx: Context, email: string): Promise<string> {
  return transact(ctx, async (tx) => {
    await noteChange(tx, { staffId: null, call: 'chalkbird owner', input: { email } });
    const { id } =
      (await findStaffAt(tx, email)) ??
      (await createStaff(tx, { email, name: email.replace(/@.*/, ''), role: 'OWNER' }));
    await updateStaff(tx, id, { role: 'OWNER', active: true });
    // The token is in the fragment, which reaches no server's log.
    return `${tx.publicUrl}/console/login#token=${await issueStaffToken(tx, id, 'LINK')}`;
  });
}

function loginAt(email: string): CodeUse {
  return { address: emailAddress(email), purpose: 'console' };
}
