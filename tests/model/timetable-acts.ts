import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect } from 'vitest';
import type { Input } from '../../src/contract/api.ts';
import { CANCEL_REASONS, type ArrangementStatus } from '../../src/contract/enums.ts';
import { allows, type EnrollmentOperation } from '../../src/contract/transitions.ts';
import type { Choose } from '../support/lives.ts';
import { attempt, daysAhead, HOUR, type Act } from './choices.ts';
import type { Lesson } from './effects.ts';
import { actAsFamily, previewAndAct } from './previewed.ts';
import { FAMILY_ZONES, type World } from './world.ts';

const CUTOFF = 12 * HOUR;

/** The console would show these. Reading them straight keeps a step quick; every change goes through the API. */
async function lessonsOf({ school, families }: World, ...statuses: ArrangementStatus[]) {
  const lessons = await school.db
    .selectFrom('arrangements')
    .innerJoin('students', 'students.id', 'arrangements.studentId')
    .innerJoin('meetings', 'meetings.id', 'meetingId')
    .selectAll('arrangements')
    .select(['teacherId', 'groupId'])
    .where('status', 'in', statuses)
    // Never by id, which is random: a seed must play the same life again.
    .orderBy('arrangements.startsAt')
    .orderBy(sql`array_position(${families.map(({ id }) => id)}::uuid[], arrangements.parent_id)`)
    .orderBy('students.nickname')
    .execute();
  return lessons.map((lesson) => ({ ...lesson, family: families.find(({ id }) => id === lesson.parentId)! }));
}

async function enrollmentsOf({ school, families, courses }: World) {
  const rows = await school.db
    .selectFrom('enrollments')
    .innerJoin('students', 'students.id', 'enrollments.studentId')
    .select(['enrollments.id', 'enrollments.parentId', 'status', 'courseId', 'nickname'])
    .execute();
  return families.flatMap((family) =>
    courses.flatMap((course) =>
      rows
        .filter(({ parentId, courseId }) => parentId === family.id && courseId === course)
        .sort((a, b) => a.nickname.localeCompare(b.nickname))
        .map((row) => ({ ...row, family })),
    ),
  );
}

function charge(
  { money }: World,
  { id, parentId, cost }: { id: string; parentId: string; cost: number },
  isCharged: boolean,
) {
  money.charges.set(id, { parentId, credit: isCharged ? cost : 0 });
  return true;
}

const isInsideCutoff = ({ now }: World, { startsAt }: { startsAt: Date }) =>
  startsAt.getTime() < now.getTime() + CUTOFF;

async function childrenOf(family: World['families'][number]) {
  return (await family.call('GET /student/findByParentId')).sort((a, b) => a.nickname.localeCompare(b.nickname));
}

/** A tap on any slot that the teacher offers, or on a neighbour that she does not. The grid must have foretold it. */
async function toggle(world: World, choose: Choose, family: World['families'][number], enrollmentId: string) {
  const id = choose(world.teachers);
  const { timeSlots } = await family.call('GET /teachingTimeSlots/findById', { id, enrollmentId });
  const slots = Object.values(timeSlots).flat();
  const shown = slots.filter(({ status }) => status !== 'FREE');
  const neighbours = slots.filter(({ status }, at) => status === 'FREE' && shown.includes(slots[at - 1]!));
  const available = shown.filter(({ status }) => status === 'AVAILABLE');
  const likely = available.length > 0 ? available : shown;
  const slot = choose(choose([shown, shown, likely, likely, likely, likely, neighbours]));
  const { dayOfWeek, index } = slot;
  const { done, foretold } = await actAsFamily(world, choose, family, {
    call: 'PUT /teachingTimeSlots/timeSlot/toggleBooked',
    input: { id, enrollmentId, dayOfWeek, index, booked: slot.enrollmentId !== enrollmentId },
  });
  if (slot.enrollmentId !== enrollmentId) {
    const said = `The grid said ${JSON.stringify(slot)}, and the tap ${foretold ?? 'succeeds'}`;
    expect(slot.status === 'AVAILABLE', said).toBe(!foretold);
    if (slot.obstacle) expect(slot.obstacle, said).toBe(foretold);
  }
  return Boolean(done);
}

/** The rule for what a family cancels herself. */
function chargeLate(world: World, cancelled: Lesson[] = []) {
  for (const lesson of cancelled) charge(world, lesson, isInsideCutoff(world, lesson));
}

async function changeEnrollment(world: World, choose: Choose, operation: Exclude<EnrollmentOperation, 'finish'>) {
  // Sometimes one whose status forbids it, or already holds.
  const isAny = choose([false, false, false, false, true]);
  const { family, id } = choose(
    (await enrollmentsOf(world)).filter(({ status }) => isAny || allows(status, operation)),
  );
  const { done } = await actAsFamily(world, choose, family, { call: `PUT /enrollment/${operation}`, input: { id } });
  return Boolean(done);
}

async function takeTimeOff(world: World, choose: Choose, absence: Input<'POST /console/timeOff'>) {
  const { done } = await previewAndAct(world, choose, {
    client: world.owner,
    call: 'POST /console/timeOff',
    input: absence,
    isClosure: !absence.teacherId,
  });
  return Boolean(done);
}

export const TIMETABLE_ACTS = {
  async book(world, choose) {
    const family = choose(world.families);
    const studentId = choose(await childrenOf(family)).id;
    const enrolled = await attempt(family, 'POST /enrollment', { studentId, courseId: choose(world.courses) });
    if (!enrolled || !(await toggle(world, choose, family, enrolled.data.id))) return false;
    const input = { id: enrolled.data.id };
    return Boolean((await actAsFamily(world, choose, family, { call: 'PUT /enrollment/start', input })).done);
  },

  async toggleSlot(world, choose) {
    const { family, id } = choose(await enrollmentsOf(world));
    return toggle(world, choose, family, id);
  },

  changeEnrollment: (world, choose) =>
    changeEnrollment(
      world,
      choose,
      choose(['start', 'restart', 'restart', 'suspend', 'suspend', 'rearrange', 'cancel']),
    ),

  recreate: (world, choose) => changeEnrollment(world, choose, 'recreate'),

  async cancelTwice(world, choose) {
    const { family, id } = choose(await lessonsOf(world, 'BOOKED'));
    const { done } = await actAsFamily(world, choose, family, {
      call: 'PUT /arrangement/cancel',
      input: { id, cancelReason: choose(CANCEL_REASONS) },
      isDoubled: true,
    });
    chargeLate(world, done?.cancelled);
    return Boolean(done);
  },

  async cancelAsStaff(world, choose) {
    const { parentId, id } = choose(await lessonsOf(world, 'BOOKED'));
    const [cancelReason, waive] = [choose(['LEAVE_STUDENT', 'LEAVE_TEACHER'] as const), choose([false, true])];
    const { done } = await previewAndAct(world, choose, {
      client: world.owner,
      call: 'PUT /console/lesson/cancel',
      input: { arrangementId: id, cancelReason, waive },
      parentId,
    });
    if (cancelReason === 'LEAVE_STUDENT' && !waive) chargeLate(world, done?.cancelled);
    if (cancelReason === 'LEAVE_STUDENT' && waive && done?.cancelled.some((lesson) => isInsideCutoff(world, lesson)))
      world.waivers.add(id);
    return Boolean(done);
  },

  async move(world, choose) {
    const { family, id } = choose((await lessonsOf(world, choose(['BOOKED', 'BOOKED', 'CANCELED']))).slice(-12));
    const open = await attempt(family, 'GET /arrangement/findOpenTimes', { id });
    const input = { id, startDateTime: choose(open?.data ?? []) };
    return Boolean((await actAsFamily(world, choose, family, { call: 'PUT /arrangement/move', input })).done);
  },

  async bookExtraTwice(world, choose) {
    const running = (await enrollmentsOf(world)).filter(({ status }) => status === 'STARTED');
    // The first two courses are the weekly one-to-one ones. Any other must be refused.
    const fit = running.filter(({ courseId }) => world.courses.indexOf(courseId) < 2);
    const { family, id: enrollmentId } = choose(choose([fit, fit, fit, fit, running]));
    const course = { enrollmentId, teacherId: choose([undefined, undefined, undefined, choose(world.teachers)]) };
    const open = await attempt(family, 'GET /arrangement/findOpenTimes', course);
    const input = { ...course, startDateTime: choose(open?.data ?? []), requestId: randomUUID() };
    const request = { call: 'POST /arrangement/extra', input, isDoubled: true } as const;
    const { done, foretold } = await actAsFamily(world, choose, family, request);
    expect([undefined, 'INSUFFICIENT_BALANCE'], 'A listed time can be booked').toContain(foretold);
    if (!done) return false;

    const lessons = await world.school.db
      .selectFrom('arrangements')
      .innerJoin('meetings', 'meetings.id', 'meetingId')
      .innerJoin('teachers', 'teachers.id', 'teacherId')
      .innerJoin('enrollments', 'enrollments.id', 'enrollmentId')
      .innerJoin('courses', 'courses.id', 'courseId')
      .select(['teacherId', 'cost', 'credits', 'rate'])
      .where('enrollmentId', '=', enrollmentId)
      .where('arrangements.startsAt', '=', new Date(input.startDateTime))
      .where('arrangements.status', '=', 'BOOKED')
      .execute();
    expect(lessons, 'An extra lesson is booked once').toHaveLength(1);
    const { teacherId, cost, credits, rate } = lessons[0]!;
    expect(cost, "An extra lesson is at its teacher's price").toBe(Math.round((credits * rate) / 100));
    expect([undefined, teacherId], 'An extra lesson is with the teacher chosen').toContain(course.teacherId);
    return true;
  },

  async takeLeave(world, choose) {
    const family = choose(world.families);
    const first = choose([0, 1, 2, 6, 18, 25]);
    const { done } = await actAsFamily(world, choose, family, {
      call: 'POST /leave',
      input: {
        studentId: choose([undefined, family.childId]),
        firstDate: daysAhead(world, first),
        lastDate: daysAhead(world, first + choose([0, 3, 9])),
      },
      confirm: (preview) => ({ acceptCharge: preview.charge }),
    });
    chargeLate(world, done?.cancelled);
    return Boolean(done);
  },

  async undoLeave(world, choose) {
    const family = choose(world.families);
    const leaves = await family.call('GET /leave/findUpcoming');
    const key = ({ firstDate, lastDate, studentNickname }: (typeof leaves)[number]) =>
      `${firstDate}${lastDate}${studentNickname}`;
    const { id } = choose(leaves.sort((a, b) => key(a).localeCompare(key(b))));
    return Boolean(
      (await actAsFamily(world, choose, family, { call: 'DELETE /leave/deleteById', input: { id } })).done,
    );
  },

  async changeZone(world, choose) {
    const family = choose(world.families);
    const [id, zoneId] = [family.id, choose(FAMILY_ZONES)];
    const { done } = choose([true, false])
      ? await actAsFamily(world, choose, family, { call: 'PUT /parent/updateZoneId', input: { id, zoneId } })
      : await previewAndAct(world, choose, {
          client: world.owner,
          call: 'PUT /console/family',
          input: { familyId: id, zoneId },
          parentId: id,
        });
    for (const lesson of await lessonsOf(world, 'BOOKED'))
      if (lesson.family === family && isInsideCutoff(world, lesson)) world.spared.add(lesson.id);
    return Boolean(done);
  },

  async record(world, choose) {
    const due = (await lessonsOf(world, 'BOOKED')).filter(({ startsAt }) => startsAt <= world.now);
    for (const lesson of due.slice(0, choose([1, 3, 9]))) {
      const outcome = choose([true, true, true, false])
        ? ({ outcome: 'FINISHED', star: 4, remark: 'Good' } as const)
        : ({ outcome: 'ABSENT_STUDENT' } as const);
      await world.owner.call('PUT /console/meeting/record', {
        meetingId: lesson.meetingId,
        lessons: [{ arrangementId: lesson.id, ...outcome }],
      });
      charge(world, lesson, true);
    }
    return due.length > 0;
  },

  async callOff(world, choose) {
    const { meetingId } = choose(await lessonsOf(world, 'BOOKED'));
    return Boolean(
      await attempt(world.owner, 'PUT /console/meeting/callOff', { meetingId, cancelReason: 'LEAVE_TEACHER' }),
    );
  },

  async substitute(world, choose) {
    const { meetingId } = choose(await lessonsOf(world, 'BOOKED'));
    return Boolean(
      await attempt(world.owner, 'PUT /console/meeting/substitute', { meetingId, teacherId: choose(world.teachers) }),
    );
  },

  async waive(world, choose) {
    const lesson = choose((await lessonsOf(world, 'CANCELED')).filter(({ charged }) => charged));
    await Promise.all([1, 2].map(() => world.owner.call('PUT /console/lesson/waive', { arrangementId: lesson.id })));
    world.waivers.add(lesson.id);
    return charge(world, lesson, false);
  },

  async correct(world, choose) {
    const recorded = await lessonsOf(world, 'FINISHED', 'CANCELED');
    const waived = recorded.filter(({ id }) => world.waivers.has(id));
    const lesson = choose(waived.length > 0 && choose([true, false]) ? waived : recorded);
    const liftWaiver = choose([false, false, true]);
    const outcome = choose(['FINISHED', 'ABSENT_STUDENT', 'ABSENT_TEACHER'] as const);
    const { done } = await previewAndAct(world, choose, {
      client: world.owner,
      call: 'PUT /console/lesson/correct',
      input: { arrangementId: lesson.id, outcome, star: 3, liftWaiver },
      parentId: lesson.parentId,
    });
    if (done && liftWaiver) world.waivers.delete(lesson.id);
    return Boolean(done) && charge(world, lesson, outcome !== 'ABSENT_TEACHER' && !world.waivers.has(lesson.id));
  },

  takeTimeOff(world, choose) {
    const [teacherId, first] = [choose([...world.teachers, undefined]), choose([0, 1, 4, 12, 24])];
    const dates = { firstDate: daysAhead(world, first), lastDate: daysAhead(world, first + choose([0, 2, 7])) };
    return takeTimeOff(world, choose, { teacherId, ...dates });
  },

  async takeTimeOffWithSubstitutes(world, choose) {
    // Around a one-to-one lesson: the teachers' groups meet at one hour, so nobody is free for those.
    const booked = await lessonsOf(world, 'BOOKED');
    const lesson = choose(booked.filter((each) => !each.groupId && !isInsideCutoff(world, each)));
    const day = Math.floor((lesson.startsAt.getTime() - world.now.getTime()) / (24 * HOUR));
    const dates = { firstDate: daysAhead(world, day), lastDate: daysAhead(world, day + choose([1, 8])) };
    const absence = { teacherId: lesson.teacherId, ...dates };
    const offer = await attempt(world.owner, 'POST /console/timeOff/preview', absence);
    const covered = (offer?.data.meetings ?? []).filter(({ substitutes }) => substitutes.length > 0);
    const substitutes = covered.slice(0, choose([1, 9])).map(({ meetingId, substitutes: free }) => ({
      meetingId,
      teacherId: choose(world.teachers.filter((teacherId) => free.some(({ id }) => id === teacherId))),
    }));
    if (substitutes.length === 0 || !(await takeTimeOff(world, choose, { ...absence, substitutes }))) return false;
    const meetings = await world.school.db.selectFrom('meetings').select(['id as meetingId', 'teacherId']).execute();
    expect(meetings).toEqual(expect.arrayContaining(substitutes));
    return true;
  },

  async removeTimeOff(world, choose) {
    const lists = await Promise.all(
      [...world.teachers, undefined].map((teacherId) => world.owner.call('GET /console/timeOff', { teacherId })),
    );
    const { id: timeOffId } = choose(lists.flat().sort((a, b) => a.endDateTime.localeCompare(b.endDateTime)));
    const span = await world.school.db
      .selectFrom('timeOff')
      .selectAll()
      .where('id', '=', timeOffId)
      .executeTakeFirstOrThrow();
    const { done } = await previewAndAct(world, choose, {
      client: world.owner,
      call: 'DELETE /console/timeOff',
      input: { timeOffId },
      isClosure: !span.teacherId,
    });
    return Boolean(done);
  },
} satisfies Record<string, Act>;
