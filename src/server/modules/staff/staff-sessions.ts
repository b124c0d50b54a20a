import { admits } from '../../../contract/access.ts';
import type { StaffRole } from '../../../contract/enums.ts';
import { languageOf } from '../../../contract/languages.ts';
import { after, DAY } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { hashOf, randomToken } from '../../platform/secrets.ts';
import type { Viewer } from '../accounts/sessions.ts';

const LIFE = { SESSION: 30 * DAY, LINK: DAY };

/** The member of staff who is asking. */
export interface StaffViewer extends Viewer {
  role: StaffRole;
  teacherId: string | null;
}

export type StaffContext = Context & { viewer: StaffViewer };

export async function issueStaffToken(ctx: Context, staffId: string, kind: keyof typeof LIFE): Promise<string> {
  const token = randomToken();
  await ctx.db
    .insertInto('staffTokens')
    .values({ hash: hashOf(token), staffId, kind, expiresAt: after(ctx.now, LIFE[kind]) })
    .execute();
  return token;
}

/** Looked up on every call, so that a change of role or a dismissal takes effect at once. */
export async function findStaffViewer(ctx: Context, token: string): Promise<StaffViewer | undefined> {
  const found = await ctx.db
    .selectFrom('staffTokens')
    .innerJoin('staff', 'staff.id', 'staffTokens.staffId')
    .leftJoin('teachers', 'teachers.id', 'staff.teacherId')
    .select(['staff.id', 'hash', 'role', 'teacherId', 'locale', 'staff.zoneId', 'teachers.zoneId as teachingZone'])
    .where('hash', '=', hashOf(token))
    .where('kind', '=', 'SESSION')
    .where('expiresAt', '>', ctx.now)
    .where('active', '=', true)
    .executeTakeFirst();
  if (!found) return undefined;

  const { id, hash, role, teacherId, locale, teachingZone } = found;
  const zoneId = role === 'TEACHER' && teachingZone ? teachingZone : found.zoneId;
  return { id, sessionId: hash, role, teacherId, language: languageOf(locale), zoneId };
}

/** Uses up a login link, and returns its staff member's id. */
export async function spendLink(ctx: Context, token: string): Promise<string> {
  const { staffId } = await ctx.db
    .deleteFrom('staffTokens')
    .where('hash', '=', hashOf(token))
    .where('kind', '=', 'LINK')
    .where('expiresAt', '>', ctx.now)
    .returning('staffId')
    .executeTakeFirstOrThrow(() => new Refusal('LINK_EXPIRED'));
  return staffId;
}

export async function endStaffSession(ctx: StaffContext): Promise<void> {
  await ctx.db.deleteFrom('staffTokens').where('hash', '=', ctx.viewer.sessionId).execute();
}

/** Ends a member's sessions and unused links, except the session that asks. */
export async function endOtherSessions(ctx: StaffContext, staffId: string): Promise<void> {
  await ctx.db
    .deleteFrom('staffTokens')
    .where('staffId', '=', staffId)
    .where('hash', '<>', ctx.viewer.sessionId)
    .execute();
}

export async function forgetExpiredStaffTokens(ctx: Context): Promise<void> {
  await ctx.db.deleteFrom('staffTokens').where('expiresAt', '<', ctx.now).execute();
}

/** Staff act for any teacher, and a teacher only for herself. A colleague's records are answered as not found. */
export function refuseOtherTeacher({ viewer }: StaffContext, teacherId: string | null): void {
  if (!admits('staff', viewer.role) && teacherId !== viewer.teacherId) throw notFound();
}
