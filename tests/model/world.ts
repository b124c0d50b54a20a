import { sql } from 'kysely';
import { offerSlots } from '../../src/server/flows/timetable/offer-slots.ts';
import { openGroup } from '../../src/server/flows/timetable/run-group.ts';
import { SLOTS_PER_WEEK, slotAt } from '../../src/server/modules/slots/week.ts';
import { logInAs } from '../support/console.ts';
import type { fakeStripe } from '../support/fakes/stripe.ts';
import type { Family } from '../support/family.ts';
import type { TestSchool } from '../support/school.ts';
import { addCard, addCourse, addTeacher, TRIAL } from '../support/staff.ts';
import type { Choose } from './choices.ts';
import type { Reading } from './statements.ts';

export type World = Awaited<ReturnType<typeof foundWorld>>;

type TakenTime = { teacherId: string; groupId: string | null; startsAt: Date; endsAt: Date; isFull: boolean };

export const FAMILY_ZONES = ['Asia/Shanghai', 'America/Los_Angeles', 'Europe/London', 'Australia/Sydney'];
const TEACHERS = [
  { nickname: 'Hannah', zoneId: 'America/New_York', rate: 100 },
  { nickname: 'Oliver', zoneId: 'Europe/London', rate: 125 },
  { nickname: 'Grace', zoneId: 'America/Vancouver', rate: 80 },
];
/** Few, and the same instants for every teacher, so that families collide. Sunday's lie in New York's changing hour. */
const BUSY_HOURS = ['2027-01-10T06:00Z', '2027-01-10T07:00Z', '2027-01-12T12:00Z', '2027-01-14T23:30Z'];

/** A small, crowded school, and the model: what the test itself expects of its money. */
export async function foundWorld(school: TestSchool, stripe: Awaited<ReturnType<typeof fakeStripe>>, opening: string) {
  school.setClock(opening);
  stripe.schoolUrl = school.url;
  // These ids break the planner's ties, and a seed must play the same life again.
  await sql`create sequence ids;
    alter table parents alter id set default md5(nextval('ids')::text)::uuid;
    alter table enrollments alter id set default md5(nextval('ids')::text)::uuid`.execute(school.db);
  const ctx = await school.context();
  const groupCourse = await addCourse(school, { type: 'GROUP', lessonDuration: 50, credits: 60, lessons: 9 });
  const courses = [
    await addCourse(school, { lessons: 30 }),
    await addCourse(school, { lessons: 5, lessonDuration: 50, credits: 200 }),
    await addCourse(school, TRIAL),
    groupCourse,
  ];

  const teachers: string[] = [];
  for (const terms of TEACHERS) {
    const teacherId = await addTeacher(school, courses, terms);
    const open = BUSY_HOURS.flatMap((hour) =>
      [0, 1].map((step) => (slotAt(new Date(hour), terms.zoneId) + step) % SLOTS_PER_WEEK),
    );
    await offerSlots(ctx, teacherId, { open, close: Array.from({ length: SLOTS_PER_WEEK }, (_, slot) => slot) });
    const groupSlot = slotAt(new Date('2027-01-12T13:00Z'), terms.zoneId);
    await openGroup(ctx, {
      courseId: groupCourse,
      teacherId,
      seats: 2,
      firstDate: opening.slice(0, 10),
      slots: [groupSlot],
    });
    teachers.push(teacherId);
  }

  const families: Family[] = [];
  for (const zoneId of FAMILY_ZONES) {
    const family = await school.signUp({ zoneId, promoteCode: (await families[0]?.me())?.promoteCode });
    await family.addChild({ nickname: 'Max' });
    families.push(family);
  }

  return {
    ...{ school, stripe, courses, teachers, families },
    now: new Date(opening),
    cardId: await addCard(school, { lessons: 400, award: 100, price: 10_000 }),
    owner: await logInAs(school, 'OWNER'),
    /** Every checkout. `isHeard` once the school has had the chance to learn that it was paid. */
    checkouts: [] as { id: string; family: Family; credit: number; cents: number; isPaid: boolean; isHeard: boolean }[],
    /** The teachers' times that the test has itself seen taken. */
    taken: { asOf: new Date(0), last: [] as TakenTime[], lately: new Map<string, TakenTime>() },
    /** By arrangement: the credit that the rules say it has cost. */
    charges: new Map<string, { parentId: string; credit: number }>(),
    /** By refund: what its quote took away and paid back. */
    refunds: new Map<
      string,
      { parentId: string; credit: number; cents: number; onlineCents: number; isApproved: boolean }
    >(),
    /** By recharge: the payments that staff have recorded. */
    payments: new Map<string, { parentId: string; credit: number; cents: number; isVoided: boolean }>(),
    adjustments: [] as { parentId: string; credit: number }[],
    /** The lessons whose charge staff have waived, and not lifted. */
    waivers: new Set<string>(),
    /** The cents that a bank has taken back just now. */
    chargedBack: 0,
    readings: new Map<string, Reading>(),
    /** The books of each month that is over, as they were first read. */
    closedMonths: new Map<string, string>(),
    /** The lessons that were inside the cutoff when their family changed zone, which may now lie in its leave. */
    spared: new Set<string>(),
    /** The entries of waiting lists, in the order in which they joined, and those seen with an offer. */
    joined: [] as string[],
    offered: new Set<string>(),
    /** By enrollment and start, the lessons that kept their instants when their time went onto another clock. */
    keptTimes: new Set<string>(),
    /** Plays another step between a preview and its act. False if it did not. */
    interrupt: (async () => false) as (choose: Choose) => Promise<boolean>,
    /** The previewed calls that succeeded, and the ways in which others were refused. */
    seen: new Set<string>(),
  };
}
