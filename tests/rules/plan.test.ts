// The pure planner on random families, with no database.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addCredit, spareCreditOf, takeCredit } from '../../src/server/planner/changes/credit.ts';
import { effectOf } from '../../src/server/planner/effect.ts';
import { bookedOf, costOf, NOTHING_DONE, type Family } from '../../src/server/planner/family.ts';
import { planIdOf } from '../../src/server/planner/plan-id.ts';
import { plan } from '../../src/server/planner/plan.ts';
import { DEFAULT_SETTINGS } from '../../src/server/platform/settings.ts';

const DAY = 86_400_000;
const ZONES = ['America/New_York', 'Europe/London', 'Asia/Shanghai'];

const course = fc.record({
  studentId: fc.constantFrom('lily', 'max'),
  credits: fc.constantFrom(60, 100, 200),
  lessonCount: fc.integer({ min: 1, max: 12 }),
  teacher: fc.nat(2),
  priceFactor: fc.constantFrom(80, 100, 125),
  slots: fc.uniqueArray(fc.constantFrom(14, 24, 26, 40, 120, 290), { minLength: 1, maxLength: 3 }),
});

/** Nothing is booked yet. Its three weeks may cross a change of the clocks. */
const families = fc
  .record({
    day: fc.nat(60),
    credit: fc.nat(2500),
    courses: fc.array(course, { minLength: 1, maxLength: 4 }),
    closedOn: fc.array(fc.nat(25), { maxLength: 2 }),
  })
  .map(({ day, credit, courses, closedOn }) => {
    const now = new Date(Date.UTC(2027, 1, 10 + day));
    const later = (days: number) => new Date(now.getTime() + days * DAY);
    const timeOff = closedOn.map((days) => ({ teacherId: null, startsAt: later(days), endsAt: later(days + 2) }));
    return {
      ...{ now, credit, settings: DEFAULT_SETTINGS, parent: { id: 'wang', zoneId: 'Asia/Shanghai' }, ...NOTHING_DONE },
      ...{ lessons: [], shelf: [], leaves: [], skipped: [], requests: [], dueAt: null, ownMeetingIds: new Set() },
      school: { timeOff, meetings: new Map(), groupMeetings: new Map(), teachers: [] },
      enrollments: courses.map((terms, id) => ({
        ...{
          ...terms,
          id: `course ${id}`,
          type: 'VIP',
          status: 'STARTED',
          round: 1,
          finishedLessons: 0,
          lapsesAt: null,
        },
        finishedLessonIds: [],
        nextLessonIds: Array.from({ length: terms.lessonCount }, (_, number) => `lesson ${number}`),
      })),
      times: courses.flatMap(({ slots, teacher, studentId, priceFactor }, id) =>
        slots.map((slot) => ({
          ...{ id: `time ${id} ${slot}`, enrollmentId: `course ${id}`, studentId, priceFactor, slot, duration: 50 },
          ...{ teacherId: `teacher ${teacher}`, zoneId: ZONES[teacher], startsFrom: now, groupId: null },
          former: [],
        })),
      ),
    } as unknown as Family;
  });

const planned = (family: Family) => ({ ...plan(family).after, ...NOTHING_DONE });

test('a plan books what the credit pays for, nobody twice at once, and each syllabus lesson in its order', () => {
  let booked = 0;
  fc.assert(
    fc.property(families, (family) => {
      const lessons = bookedOf(planned(family));
      booked += lessons.length;
      expect(costOf(lessons)).toBeLessThanOrEqual(family.credit);
      for (const lesson of lessons) {
        const meanwhile = (other: { startsAt: Date; endsAt: Date }) =>
          other !== lesson && other.startsAt < lesson.endsAt && lesson.startsAt < other.endsAt;
        const rivals = lessons.filter(
          (other) => other.studentId === lesson.studentId || other.teacherId === lesson.teacherId,
        );
        expect([...rivals, ...family.school.timeOff].filter(meanwhile)).toEqual([]);
      }
      for (const { id, nextLessonIds } of family.enrollments) {
        const own = lessons.filter(({ enrollmentId }) => enrollmentId === id).map(({ lessonId }) => lessonId);
        expect(own).toEqual(nextLessonIds.slice(0, own.length));
      }
    }),
    { numRuns: 500 },
  );
  expect(booked).toBeGreaterThan(500);
});

test('planning twice changes no lesson, and the same change has the same id each time', () => {
  fc.assert(
    fc.property(families, fc.nat(500), (unplanned, more) => {
      const family = planned(unplanned);
      expect(plan(family).after.lessons).toEqual(family.lessons);
      const idOfTopUp = () => planIdOf(effectOf(plan(family, addCredit(family, more))));
      expect(idOfTopUp()).toBe(idOfTopUp());
    }),
    { numRuns: 500 },
  );
});

test('taking credit frees that much, and its effect is exactly the lessons that come and go', () => {
  fc.assert(
    fc.property(families, fc.nat(100), (unplanned, percent) => {
      const family = planned(unplanned);
      const amount = Math.floor((spareCreditOf(family) * percent) / 100);
      const next = plan(family, takeCredit(family, amount));
      const { booked, withdrawn } = effectOf(next);
      expect(costOf(bookedOf(next.after))).toBeLessThanOrEqual(family.credit - amount);
      const kept = family.lessons.filter(({ id }) => !withdrawn.some((lesson) => lesson.id === id));
      const idsOf = (lessons: { id: string }[]) => lessons.map(({ id }) => id).sort();
      expect(idsOf(next.after.lessons)).toEqual(idsOf([...kept, ...booked]));
    }),
    { numRuns: 500 },
  );
});
