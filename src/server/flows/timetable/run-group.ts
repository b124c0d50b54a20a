import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { lockParents } from '../../modules/accounts/parents.ts';
import { createMeeting } from '../../modules/arrangements/meetings.ts';
import { getVisibleCourse, listLessons } from '../../modules/catalog/catalog.ts';
import { getEnrollment } from '../../modules/enrollments/enrollments.ts';
import { createGroup, giveUpSeat, listMembers, markEnded, type GroupRow } from '../../modules/groups/groups.ts';
import { firstOccurrence, type Occurrence, type Recurrence } from '../../modules/slots/week.ts';
import { bookWeeklyTime, releaseWeeklyTimes } from '../../modules/slots/weekly-times.ts';
import { getTeacher, listTimeOff, lockTeachers } from '../../modules/teachers/teachers.ts';
import { byStart, overlap } from '../../platform/clock.ts';
import { instantAt, midnightOf } from '../../platform/zones.ts';
import { finishEnrollment } from './finish-enrollment.ts';

interface NewGroup {
  courseId: string;
  teacherId: string;
  seats: number;
  /** On the teacher's calendar. */
  firstDate: string;
  slots: [number, ...number[]];
}

/** A group's meetings are made with it, one for each lesson. A date that must be skipped extends it. */
export function openGroup(ctx: Context, { slots, ...terms }: NewGroup): Promise<string> {
  return transact(ctx, async (tx) => {
    const { teacherId, courseId, seats } = terms;
    await lockTeachers(tx, [teacherId]);
    const { zoneId } = await getTeacher(tx, teacherId);
    const { lessonDuration: duration } = await getVisibleCourse(tx, courseId);
    const { id: groupId } = await createGroup(tx, terms);
    for (const slot of slots) await bookWeeklyTime(tx, { teacherId, slot, duration, groupId });

    const from = instantAt(midnightOf(terms.firstDate), zoneId);
    const timeOff = await listTimeOff(tx, [teacherId], from);
    const dates = datesOf(
      slots.map((slot) => ({ slot, duration, zoneId })),
      from,
    );
    for (const lesson of await listLessons(tx, courseId)) {
      for (let placed = false; !placed;) {
        const date = dates.next().value;
        if (timeOff.some((off) => overlap(off, date))) continue;
        placed = (await createMeeting(tx, { ...date, teacherId, groupId, lessonId: lesson.id, seats })) !== undefined;
      }
    }
    return groupId;
  });
}

/** The last meeting finishes every member, and frees the teacher's slots. */
export function endGroup(ctx: Context, group: GroupRow): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockParents(
      tx,
      (await listMembers(tx, group.id)).map(({ parentId }) => parentId),
    );
    await lockTeachers(tx, [group.teacherId]);
    for (const { parentId, enrollmentId } of await listMembers(tx, group.id)) {
      const enrollment = await getEnrollment(tx, parentId, enrollmentId);
      await (enrollment.status === 'CREATED' ? giveUpSeat(tx, enrollmentId) : finishEnrollment(tx, enrollment));
    }
    await releaseWeeklyTimes(tx, 'groupId', group.id);
    await markEnded(tx, group.id);
  });
}

function* datesOf(times: Recurrence[], from: Date): Generator<Occurrence, never> {
  for (let start = from; ;) {
    const round = times.map((time) => firstOccurrence(time, start)).sort(byStart);
    yield* round;
    start = round.at(-1)?.endsAt ?? start;
  }
}
