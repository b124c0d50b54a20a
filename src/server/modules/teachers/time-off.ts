import { after, DAY, overlap, type Span } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { instantAt, midnightOf } from '../../platform/zones.ts';
import { getTeacher } from './teachers.ts';

const MAX_DAYS = 366;

/** An absence with no teacher closes the whole school. */
export interface Absence extends Span {
  teacherId: string | null;
}

export type TimeOffRow = Row<'timeOff'>;

interface AbsenceRequest {
  teacherId?: string;
  firstDate: string;
  lastDate: string;
  startTime?: string;
  endTime?: string;
}

export function isAwayFrom(absence: Absence, meeting: Span & { teacherId: string }): boolean {
  return (absence.teacherId ?? meeting.teacherId) === meeting.teacherId && overlap(absence, meeting);
}

/** These teachers' time off, and the school's closures. */
export function listTimeOff(ctx: Context, teacherIds: string[], from: Date): Promise<TimeOffRow[]> {
  return ctx.db
    .selectFrom('timeOff')
    .selectAll()
    .where((eb) => eb.or([eb('teacherId', 'is', null), eb('teacherId', '=', eb.fn.any(eb.val(teacherIds)))]))
    .where('endsAt', '>', from)
    .orderBy('startsAt')
    .execute();
}

export function getTimeOff(ctx: Context, id: string): Promise<TimeOffRow> {
  return ctx.db.selectFrom('timeOff').selectAll().where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

export async function zoneOfAbsence(ctx: Context, teacherId: string | null): Promise<string> {
  return teacherId ? (await getTeacher(ctx, teacherId)).zoneId : ctx.settings.zoneId;
}

export async function resolveAbsence(ctx: Context, request: AbsenceRequest): Promise<Absence> {
  const { teacherId = null, firstDate, lastDate, startTime = '00:00', endTime = '24:00' } = request;
  const zoneId = await zoneOfAbsence(ctx, teacherId);
  const at = (date: string, time: string): Date =>
    instantAt(midnightOf(date) + Date.parse(`1970-01-01T${time}:00Z`), zoneId);
  const [startsAt, endsAt] = [at(firstDate, startTime), at(lastDate, endTime)];

  if (endsAt <= startsAt) throw new Refusal('RANGE_BACKWARDS');
  if (endsAt <= ctx.now) throw new Refusal('DATE_IN_PAST');
  if (endsAt > after(startsAt, MAX_DAYS * DAY)) throw new Refusal('RANGE_TOO_LONG', { max: MAX_DAYS });
  return { teacherId, startsAt, endsAt };
}

export function findTimeOff(ctx: Context, absence: Absence): Promise<TimeOffRow | undefined> {
  return ctx.db
    .selectFrom('timeOff')
    .selectAll()
    .where('teacherId', 'is not distinct from', absence.teacherId)
    .where('startsAt', '=', absence.startsAt)
    .where('endsAt', '=', absence.endsAt)
    .executeTakeFirst();
}

export async function addTimeOff(ctx: Context, timeOff: TimeOffRow): Promise<void> {
  await ctx.db.insertInto('timeOff').values(timeOff).execute();
}

export async function deleteTimeOff(ctx: Context, id: string): Promise<void> {
  await ctx.db.deleteFrom('timeOff').where('id', '=', id).execute();
}
