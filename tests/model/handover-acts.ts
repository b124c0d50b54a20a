import { randomUUID } from 'node:crypto';
import moment from 'moment-timezone';
import { expect } from 'vitest';
import { startOfDate } from '../support/weekly-dates.ts';
import { attempt, daysAhead, type Act } from './choices.ts';
import { previewAndAct } from './previewed.ts';
import type { World } from './world.ts';

async function readLessons({ school: { db } }: World) {
  const [lessons, shelved, teachers] = await Promise.all([
    db
      .selectFrom('arrangements')
      .innerJoin('meetings', 'meetings.id', 'meetingId')
      .selectAll('arrangements')
      .select(['teacherId', 'groupId'])
      .execute(),
    db.selectFrom('shelvedLessons').selectAll().execute(),
    db.selectFrom('teachers').select(['id', 'zoneId']).execute(),
  ]);
  return { lessons, shelved, zones: new Map(teachers.map(({ id, zoneId }) => [id, zoneId])) };
}

export const HANDOVER_ACTS = {
  async handOver(world, choose) {
    const teacherId = choose(world.teachers);
    const toTeacherId = choose(world.teachers.filter((id) => id !== teacherId));
    const all = { teacherId, toTeacherId, firstDate: daysAhead(world, choose([0, 1, 5, 12, 26])) };
    // Every teacher's group meets at one hour, so it clashes until a change of times has moved it.
    const offer = await attempt(world.owner, 'POST /console/teacher/handover/preview', all);
    const groupIds = offer?.data.items.flatMap(({ id, kind }) => (kind === 'GROUP' ? id : []));
    const input = { ...all, ...(choose([false, false, false, true]) && { groupIds }), requestId: randomUUID() };

    let before = await readLessons(world);
    const { done } = await previewAndAct(world, choose, {
      client: world.owner,
      call: 'POST /console/teacher/handover',
      input,
      isDoubled: true,
      isHandover: true,
      beforeAct: async () => (before = await readLessons(world)),
    });
    if (!done) return false;

    const after = await readLessons(world);
    const from = moment.tz(all.firstDate, before.zones.get(teacherId)!).toDate();
    const withdrawn = done.preview.withdrawn.map(({ id }) => id);
    for (const old of before.lessons.filter(({ id }) => !withdrawn.includes(id))) {
      const mayGo = old.teacherId === teacherId && old.startsAt >= from && old.startsAt > world.now;
      const lesson = after.lessons.find(({ id }) => id === old.id)!;
      expect(lesson, 'a lesson keeps its cost and outcome').toMatchObject({ cost: old.cost, status: old.status });
      if (!old.groupId) expect(lesson.startsAt, 'a lesson keeps its time').toEqual(old.startsAt);
      expect(mayGo ? [teacherId, toTeacherId] : [old.teacherId]).toContain(lesson.teacherId);
    }

    const fresh = after.lessons.filter(({ id, moved }) => !moved && !before.lessons.some((old) => old.id === id));
    for (const old of [...before.lessons, ...before.shelved]) {
      const { enrollmentId, occurrenceTeacherId, occurrenceSlot, occurrenceDate, startsAt } = old;
      if (occurrenceTeacherId !== teacherId) continue;
      if (!old.moved) world.keptTimes.add(`${enrollmentId} ${startsAt.getTime()}`);
      if (!old.moved && !('status' in old && old.status === 'CANCELED')) continue;
      const date = startOfDate(occurrenceDate!, occurrenceSlot!, before.zones.get(teacherId)!);
      const again = fresh.filter((each) => each.enrollmentId === enrollmentId && each.startsAt.getTime() === date);
      expect(again, 'a date that was moved or cancelled is not booked again').toEqual([]);
    }
    return done.data.weeklyTimes + done.data.groups + done.data.lessons > 0;
  },
} satisfies Record<string, Act>;
