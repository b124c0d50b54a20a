import { DAY, type Span } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import { Refusal } from '../../platform/refusal.ts';
import { dateAt, instantAt, midnightOf } from '../../platform/zones.ts';
import { getStudent } from '../students/students.ts';

const MAX_DAYS_AHEAD = 366;

export type LeaveRow = Row<'leaves'>;
export type NewLeave = Omit<LeaveRow, 'id'>;

export interface LeaveRequest {
  studentId?: string;
  firstDate: string;
  lastDate: string;
}

export function listLeaves(ctx: Context, parentId: string, from = ctx.now): Promise<LeaveRow[]> {
  return ctx.db
    .selectFrom('leaves')
    .selectAll()
    .where('parentId', '=', parentId)
    .where('endsAt', '>', from)
    .orderBy('startsAt')
    .orderBy('id')
    .execute();
}

/** A lesson belongs to the day on which it starts. */
export function isOnLeave(leave: NewLeave, studentId: string, startsAt: Date): boolean {
  return (leave.studentId ?? studentId) === studentId && startsAt >= leave.startsAt && startsAt < leave.endsAt;
}

export function spanOfDates({ firstDate, lastDate }: Omit<LeaveRequest, 'studentId'>, zoneId: string): Span {
  return { startsAt: instantAt(midnightOf(firstDate), zoneId), endsAt: instantAt(midnightOf(lastDate) + DAY, zoneId) };
}

/** The leave that a request stands for. Throws the reason if it cannot be taken. */
export async function resolveLeave(
  ctx: Context,
  parent: { id: string; zoneId: string },
  { studentId, firstDate, lastDate }: LeaveRequest,
): Promise<NewLeave> {
  if (studentId) await getStudent(ctx, parent.id, studentId);
  const today = midnightOf(dateAt(ctx.now, parent.zoneId));
  if (lastDate < firstDate) throw new Refusal('RANGE_BACKWARDS');
  if (midnightOf(firstDate) < today) throw new Refusal('DATE_IN_PAST');
  if (midnightOf(firstDate) > today + MAX_DAYS_AHEAD * DAY) throw new Refusal('DATE_TOO_FAR');

  const leave = {
    parentId: parent.id,
    studentId: studentId ?? null,
    firstDate,
    lastDate,
    ...spanOfDates({ firstDate, lastDate }, parent.zoneId),
  };
  const max = ctx.settings.maxLeaveDays;
  if (longestRun(leave, await listLeaves(ctx, parent.id, new Date(0))) > max)
    throw new Refusal('LEAVE_TOO_LONG', { max });
  return leave;
}

/** The longest unbroken leave, in days. Leaves that touch count as one, or a slot could be kept empty for ever. */
function longestRun(leave: NewLeave, others: LeaveRow[]): number {
  const children = leave.studentId ? [leave.studentId] : [null, ...others.map(({ studentId }) => studentId)];
  const runs = children.map((child) => {
    const ofChild = others.filter(({ studentId }) => studentId === null || studentId === child);
    const isAway = (day: number): boolean =>
      ofChild.some(({ firstDate, lastDate }) => day >= midnightOf(firstDate) && day <= midnightOf(lastDate));
    let [first, last] = [midnightOf(leave.firstDate), midnightOf(leave.lastDate)];
    while (isAway(first - DAY)) first -= DAY;
    while (isAway(last + DAY)) last += DAY;
    return (last - first) / DAY + 1;
  });
  return Math.max(...runs);
}
