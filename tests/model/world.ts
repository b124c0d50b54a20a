import { sql } from 'kysely';
import { offerSlots } from '../../src/server/flows/timetable/offer-slots.ts';
import { openGroup } from '../../src/server/flows/timetable/run-group.ts';
import { SLOTS_PER_WEEK, slotAt } from '../../src/server/modules/slots/week.ts';
import { logInAs } from '../support/console.ts';
import { BANK_ACCOUNT } from '../support/direct-payment.ts';
import type { fakeStripe } from '../support/fakes/stripe.ts';
import type { Family } from '../support/family.ts';
import type { Choose, Tally } from '../support/lives.ts';
import type { Payer } from '../support/payers/payer.ts';
import type { TestSchool } from '../support/school.ts';
import { addCard, addCourse, addTeacher, TRIAL } from '../support/staff.ts';
import { CountedMoney } from './counted-money.ts';
import type { Reading } from './statements.ts';

export type World = Awaited<ReturnType<typeof foundWorld>>;

type Providers = { stripe: Awaited<ReturnType<typeof fakeStripe>>; payers: [stripe: Payer, ...ofYuan: Payer[]] };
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
export async function foundWorld(school: TestSchool, providers: Providers, opening: string, tally: Tally) {
  school.setClock(opening);
  for (const payer of providers.payers) payer.reset(school.url);
  // These ids break ties, and a seed must play the same life again.
  for (const table of ['parents', 'students', 'enrollments', 'teachers', 'groups', 'recharges', 'acquired_coupons'])
    await sql
      .raw(
        `create sequence ${table}_ids;
      alter table ${table} alter id set default md5('${table}' || nextval('${table}_ids'))::uuid`,
      )
      .execute(school.db);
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

  const owner = await logInAs(school, 'OWNER');
  await owner.call('PUT /console/settings', { direct: BANK_ACCOUNT });

  let requests = 0;
  return {
    ...{ school, ...providers, courses, teachers, families, owner, tally },
    now: new Date(opening),
    cardId: await addCard(school, { lessons: 400, award: 100, price: 10_000 }),
    money: new CountedMoney(),
    /** The teachers' times that the test has itself seen taken. */
    taken: { asOf: new Date(0), last: [] as TakenTime[], lately: new Map<string, TakenTime>() },
    /** The lessons whose charge staff have waived, and not lifted. */
    waivers: new Set<string>(),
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
    /** For a request whose id becomes a recharge's, and so orders a family's purchases of one instant. */
    newId: () => `00000000-0000-4000-8000-${String(++requests).padStart(12, '0')}`,
  };
}
