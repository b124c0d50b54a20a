// How a teacher's time was spent, as far as pay is concerned.
import { sql } from 'kysely';
import { SLOT_MINUTES } from '../../../contract/field-rules.ts';
import type { LessonKind, PayOutcome } from '../../../contract/pay.ts';
import { after, before, DAY, MINUTE, type Span } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import type { Localized } from '../../platform/texts/localized.ts';

const SLOT = SLOT_MINUTES * MINUTE;

/** One meeting that has or had a child in it. */
export interface Work {
  meetingId: string;
  startsAt: Date;
  course: Localized;
  kind: LessonKind;
  slots: number;
  /** Null while nobody is known to have come, and a child is still booked. */
  outcome: PayOutcome | null;
}

/** Earliest first. A meeting that has neither begun nor been settled is left out. */
export async function listWork(ctx: Context, teacherId: string, { startsAt, endsAt }: Span): Promise<Work[]> {
  // Only the time decides whether a family's cancellation is late, whatever its reason. A waiver is the school's gift
  // to the family and costs the teacher nothing, unless it accepts that the teacher was at fault.
  const keptTeacherWaiting = sql`status = 'CANCELED'
    and (charged or waived and cancel_reason not in ('LEAVE_TEACHER', 'ABSENT_TEACHER'))`;
  const teacherWasAbsent = sql`cancel_reason = 'ABSENT_TEACHER' and not charged and settled_at >= lesson.starts_at`;
  // Staff may have corrected a one-to-one lesson to the child's absence since it was called off.
  const wasCalledOff = sql`case when group_id is null then called_off and cancel_reason <> 'ABSENT_STUDENT' else not live end`;

  // Read a day more at each end, since a lesson just outside the span may overlap a missed lesson's slots.
  const { rows } = await sql<Work>`
    select meetings.id as meeting_id, starts_at, courses.name as course, outcome,
      case when trial then 'trial' when group_id is null then 'oneToOne' else 'group' end as kind,
      ceil(extract(epoch from ends_at - starts_at) / ${sql.lit(SLOT_MINUTES * 60)})::integer as slots
    from meetings, lateral (
      select (array_agg(enrollment_id))[1] as enrollment_id, case
        when bool_or(status = 'FINISHED') then 'TAUGHT'
        when bool_or(status = 'BOOKED') then null
        when bool_or(${keptTeacherWaiting}) and bool_or(${teacherWasAbsent} or ${wasCalledOff}) is not true then 'MISSED'
        else 'NOT_HELD'
      end as outcome
      from arrangements lesson where meeting_id = meetings.id
    ) pupils
    join enrollments on enrollments.id = enrollment_id
    join courses on courses.id = course_id
    where teacher_id = ${teacherId} and starts_at >= ${before(startsAt, DAY)} and starts_at < ${after(endsAt, DAY)}
      and (outcome is not null or starts_at <= ${ctx.now})
    order by starts_at, meetings.id`.execute(ctx.db);
  const [from, until] = [startsAt.getTime(), endsAt.getTime()];
  return withEachSlotOnce(rows).filter((work) => work.startsAt.getTime() >= from && work.startsAt.getTime() < until);
}

/**
 * A late cancellation frees the teacher's time, so another lesson may be booked in it. A missed lesson gives up the
 * slots of one that was taught, or of an earlier missed one.
 */
function withEachSlotOnce(works: Work[]): Work[] {
  const startsOf = ({ startsAt, slots }: Work): number[] =>
    Array.from({ length: slots }, (_, nth) => startsAt.getTime() + nth * SLOT);
  const paid = works.filter(({ outcome }) => outcome === 'TAUGHT').flatMap(startsOf);
  return works.map((work) => {
    if (work.outcome !== 'MISSED') return work;
    const free = startsOf(work).filter((start) => paid.every((other) => Math.abs(other - start) >= SLOT));
    paid.push(...free);
    return { ...work, slots: free.length };
  });
}
