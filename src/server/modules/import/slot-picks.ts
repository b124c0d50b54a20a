// Turns a row's weekly times into slots of its teacher's week.
import { SLOT_MINUTES } from '../../../contract/field-rules.ts';
import { MINUTE, WEEK } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { instantAt, mondayOf, wallTimeAt } from '../../platform/zones.ts';
import { nextWeek } from '../enrollments/timing.ts';
import { slotOf } from '../slots/week.ts';
import type { TeacherRow } from '../teachers/teachers.ts';
import type { Entry } from './entry.ts';
import type { Findings } from './findings.ts';
import type { WeekTime } from './week-time.ts';

export interface SlotPick {
  row: number;
  teacher: TeacherRow;
  /** The slot in the teacher's week. */
  slot: number;
  written: WeekTime;
}

/** A time is kept on the teacher's clock, as it falls in the week of the first lesson. */
export function picksOf(
  ctx: Context,
  { row, teacher, weekly }: Entry,
  familyZone: string | undefined,
  { problems, assumptions }: Findings,
): SlotPick[] {
  if (!teacher || !weekly) return [];
  const zoneId = weekly.zoneId ?? familyZone ?? ctx.settings.zoneId;
  if (!weekly.zoneId && !familyZone && teacher.zoneId !== zoneId) {
    problems.push({
      row,
      column: 'times',
      cause: 'noZone',
      blanks: { teacher: teacher.nickname, zone: teacher.zoneId },
    });
    return [];
  }
  if (!weekly.zoneId && !familyZone)
    assumptions.push({ row, column: 'times', cause: 'zoneAssumed', blanks: { zone: zoneId } });

  const from = wallTimeAt(nextWeek(ctx, familyZone ?? ctx.settings.zoneId), zoneId);
  return weekly.times.flatMap((written) => {
    const wall = mondayOf(from) + (slotOf({ ...written, index: 0 }) * SLOT_MINUTES + written.minutes) * MINUTE;
    const first = wall < from ? wall + WEEK : wall;
    const taught = zoneId === teacher.zoneId ? first : wallTimeAt(instantAt(first, zoneId), teacher.zoneId);
    const slot = (taught - mondayOf(taught)) / (SLOT_MINUTES * MINUTE);
    if (Number.isInteger(slot)) return [{ row, teacher, slot, written }];
    problems.push({ row, column: 'times', cause: 'offHalfHour', blanks: { time: written } });
    return [];
  });
}
