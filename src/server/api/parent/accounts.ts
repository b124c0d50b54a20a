import type { CodeLogin, Parent, Parsed } from '../../../contract/api.ts';
import type { accountEndpoints } from '../../../contract/endpoints/accounts.ts';
import { languageOf } from '../../../contract/languages.ts';
import { changeAddress, sendChangeCode } from '../../flows/accounts/change-address.ts';
import { generatePoster } from '../../flows/accounts/generate-poster.ts';
import { logIn } from '../../flows/accounts/log-in.ts';
import { sendCode } from '../../flows/accounts/prove-address.ts';
import { zoneChange } from '../../flows/timetable/change-family-zone.ts';
import { emailAddress, mobileAddress, type Address } from '../../modules/accounts/addresses.ts';
import { updateParent } from '../../modules/accounts/parents.ts';
import { endSession, renewSession, type ParentContext } from '../../modules/accounts/sessions.ts';
import { listStudents } from '../../modules/students/students.ts';
import { carryOut } from '../../planner/act.ts';
import { transact } from '../../platform/database/transaction.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { explain } from '../../platform/texts/refusals.ts';
import { getZone } from '../../platform/zones.ts';
import { viewParent, viewSessionParent } from '../../views/accounts/parent.ts';
import { done, type Handlers, type RequestContext } from '../handler.ts';
import { answerPreview } from '../previews.ts';

export const accountHandlers: Handlers<typeof accountEndpoints> = {
  'GET /email/sendAuthOtp': (ctx, { email }) => sendCode(ctx, { address: emailAddress(email), purpose: 'login' }, ctx),
  'GET /sms/sendAuthOtp': (ctx, number) => sendCode(ctx, { address: mobileAddress(number), purpose: 'login' }, ctx),
  'POST /parent/auth/email-otp': (ctx, input) => answerLogin(ctx, emailAddress(input.email), input),
  'POST /parent/auth/mobile-otp': (ctx, input) => answerLogin(ctx, mobileAddress(input), input),
  async 'POST /parent/auth/refresh'(ctx, { refreshToken }) {
    const session = await transact(ctx, (tx) => renewSession(tx, refreshToken));
    return { ...session, parent: await viewSessionParent(ctx, session.parent) };
  },
  'POST /parent/auth/logout': (ctx, { refreshToken }) => done(endSession(ctx, refreshToken)),

  'GET /email/sendUpdateEmailOtp': (ctx, { email }) => sendChangeCode(ctx, emailAddress(email), ctx.ip),
  'GET /sms/sendUpdateMobileOtp': (ctx, number) => sendChangeCode(ctx, mobileAddress(number), ctx.ip),
  'PUT /parent/updateEmail': (ctx, { email, otp }) =>
    onSelf(ctx, undefined, () => changeAddress(ctx, emailAddress(email), otp)),
  'PUT /parent/updateMobile': (ctx, input) =>
    onSelf(ctx, undefined, () => changeAddress(ctx, mobileAddress(input), input.otp)),

  'GET /parent/findById': (ctx, { id }) => onSelf(ctx, id),
  'PUT /parent/updateInfo': (ctx, { id, ...names }) => onSelf(ctx, id, (self) => updateParent(ctx, self, names)),
  'PUT /parent/updateLocale': (ctx, { id, locale }) => onSelf(ctx, id, (self) => updateParent(ctx, self, { locale })),
  'PUT /parent/generatePoster': (ctx, { id }) => onSelf(ctx, id, (self) => generatePoster(ctx, self)),
  'PUT /parent/updateZoneId': (ctx, { id, zoneId, planId }) =>
    onSelf(ctx, id, (self) => carryOut(ctx, zoneChange(self, getZone(zoneId)), planId)),
  'POST /parent/updateZoneId/preview'(ctx, { id, zoneId }) {
    if (id && id !== ctx.viewer.id) throw notFound();
    const change = zoneChange(ctx.viewer.id, getZone(zoneId));
    return answerPreview({ ...ctx, viewer: { ...ctx.viewer, zoneId: getZone(zoneId) } }, change);
  },

  'PUT /parent/complete': (ctx, { id }) =>
    onSelf(ctx, id, async (self) => {
      if ((await listStudents(ctx, self)).length === 0) throw new Refusal('CHILD_REQUIRED');
      await updateParent(ctx, self, { complete: true });
    }),
};

async function answerLogin(
  ctx: RequestContext,
  address: Address,
  input: Omit<Parsed<'POST /parent/auth/email-otp'>, 'email'>,
): Promise<CodeLogin> {
  const { link, ...login } = await logIn(ctx, address, input.otp, { ...input, locale: input.locale || ctx.language });
  const wechatRefusal =
    link === 'LINKED'
      ? null
      : link && { code: link, message: explain(new Refusal(link), languageOf(login.parent.locale)) };
  return { ...login, parent: await viewSessionParent(ctx, login.parent), wechatRefusal };
}

/** These calls name the parent as `id`. Makes the change, and answers with the parent. */
async function onSelf(
  ctx: ParentContext,
  id: string | undefined,
  change?: (self: string) => Promise<unknown>,
): Promise<Parent> {
  if (id && id !== ctx.viewer.id) throw notFound();
  await change?.(ctx.viewer.id);
  return viewParent(ctx);
}
