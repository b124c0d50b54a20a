import { listMeetingsOfTeachers } from '../../modules/arrangements/meetings.ts';
import { listTimeOff } from '../../modules/teachers/time-off.ts';
import { latest } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { lastInSight } from '../horizon.ts';
import { readTeacherDates } from '../teacher-dates.ts';
import type { Taker } from './fit.ts';
import type { Handover } from './one-to-one.ts';

/** Reads these teachers as far ahead as the giving teacher has meetings. A group's meetings reach past the horizon. */
export async function readTakers(ctx: Context, ids: string[], { teacherId, from }: Handover): Promise<Taker[]> {
  const meetings = await listMeetingsOfTeachers(ctx, [teacherId, ...ids], from, null);
  const ends = meetings.flatMap((meeting) => (meeting.teacherId === teacherId ? meeting.endsAt : []));
  const teachers = await readTeacherDates(ctx, ids, { startsAt: from, endsAt: latest(lastInSight(ctx), ...ends) });
  const timeOff = await listTimeOff(ctx, ids, from);
  return teachers.map((teacher) => ({
    ...teacher,
    away: timeOff.filter((off) => off.teacherId === teacher.id),
    meetings: meetings.filter((meeting) => meeting.teacherId === teacher.id),
  }));
}
