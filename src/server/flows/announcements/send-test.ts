import type { Output, Parsed } from '../../../contract/api.ts';
import { checkLanguages } from '../../modules/notices/announcement-words.ts';
import { composeAnnouncement } from '../../modules/notices/compose-announcement.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { getStaff } from '../../modules/staff/staff.ts';
import { reasonOf } from '../../platform/log.ts';
import { Refusal } from '../../platform/refusal.ts';
import { m } from '../../platform/texts/messages.ts';

/** Sends at once, as a login code is sent, so that its author learns of a failure in time to fix it. */
export async function sendTest(
  ctx: StaffContext,
  wording: Parsed<'POST /console/announcement/test'>,
): Promise<Output<'POST /console/announcement/test'>> {
  const languages = checkLanguages(wording);
  if (!ctx.mail) throw new Refusal('TEST_NEEDS_MAIL');
  const { email: to } = await getStaff(ctx, ctx.viewer.id);
  for (const language of languages) {
    const { subject, ...mail } = composeAnnouncement(ctx, wording, language);
    await ctx.mail
      .send({ ...mail, to, subject: m.mail_test({ subject }, { locale: language }) })
      .catch((error: unknown) => {
        throw new Refusal('TEST_NOT_SENT', { reason: reasonOf(error) });
      });
  }
  return { to, languages };
}
