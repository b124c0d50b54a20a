import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect } from 'vitest';
import { keyOf, slotAt } from '../../src/server/modules/slots/week.ts';
import { daysAhead, type Act } from './choices.ts';
import { previewAndAct } from './previewed.ts';
import type { World } from './world.ts';

/** Two of them are hours that families take one-to-one, and two lie half an hour apart. */
const HOURS = ['01-12T13:00', '01-12T13:30', '01-13T13:00', '01-15T09:00', '01-10T07:00', '01-14T23:30'];

/** Never in the order of a random id: a seed must play the same life again. */
function groupsOf({ school, teachers }: World) {
  return school.db
    .selectFrom('groups')
    .select(['id', 'teacherId'])
    .where('endedAt', 'is', null)
    .orderBy(sql`array_position(${teachers}::uuid[], teacher_id)`)
    .orderBy(sql`(select min(slot) from weekly_times where group_id = groups.id)`)
    .execute();
}

function lessonsIn({ school }: World, groupId: string) {
  return school.db
    .selectFrom('arrangements')
    .innerJoin('meetings', 'meetings.id', 'meetingId')
    .select(['arrangements.id', 'meetingId', 'status', 'cost'])
    .where('groupId', '=', groupId)
    .execute();
}

export const GROUP_ACTS = {
  async changeGroup(world, choose) {
    const { id: groupId } = choose(await groupsOf(world));
    const teacherId = choose(world.teachers);
    const { zoneId } = await world.owner.call('GET /console/teacher', { teacherId });
    const hours = [choose(HOURS), choose(HOURS)].slice(0, choose([0, 1, 1, 2]));
    const times = hours.map((hour) => keyOf(slotAt(new Date(`2027-${hour}Z`), zoneId)));
    let before = await lessonsIn(world, groupId);
    const { done } = await previewAndAct(world, choose, {
      client: world.owner,
      call: 'POST /console/group/change',
      input: {
        ...{ groupId, teacherId, times: times[0] && times, requestId: randomUUID() },
        firstDate: daysAhead(world, choose([1, 2, 5, 12, 26])),
      },
      isDoubled: true,
      beforeAct: async () => (before = await lessonsIn(world, groupId)),
    });
    if (!done) return false;

    // A lesson that is not withdrawn stays with its meeting, cancelled or not, at its cost.
    const gone = done.preview.withdrawn.map(({ id }) => id);
    const kept = before.filter(({ id }) => !gone.includes(id));
    expect(await lessonsIn(world, groupId)).toEqual(expect.arrayContaining(kept));
    return true;
  },

  async moveChild(world, choose) {
    const { enrollmentId, parentId } = choose(
      await world.school.db
        .selectFrom('groupSeats')
        .innerJoin('enrollments', 'enrollments.id', 'enrollmentId')
        .select(['enrollmentId', 'parentId'])
        .orderBy('enrollmentId')
        .execute(),
    );
    const { done } = await previewAndAct(world, choose, {
      client: world.owner,
      call: 'POST /console/family/group/move',
      input: {
        ...{ familyId: parentId, enrollmentId, groupId: choose(await groupsOf(world)).id, requestId: randomUUID() },
        firstDate: choose([undefined, daysAhead(world, 1), daysAhead(world, 9)]),
      },
      parentId,
      isDoubled: true,
      // The syllabus has nine lessons, and an act that comes between may change how many she misses.
      confirm: () => ({ acceptMissed: 9 }),
    });
    return Boolean(done);
  },
} satisfies Record<string, Act>;
