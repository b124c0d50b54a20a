import { expect, test } from 'vitest';
import { payInSandbox } from '../../src/server/platform/payments/sandbox.ts';
import { pick, start } from '../support/booking.ts';
import { useSchool, type TestSchool } from '../support/school.ts';
import { addClass, addGroup } from '../support/staff.ts';

const [steady, stalled] = [useSchool(), useSchool()];

/** A family for each thing that time alone changes. */
async function populate(school: TestSchool) {
  const lessons = await addClass(school, {}, { zoneId: 'America/New_York' });
  const [regular, short, undecided, member, payer, leaver] = [
    await school.signUp({ lessons: 20 }),
    await school.signUp({ lessons: 2 }),
    await school.signUp(),
    await school.signUp({ lessons: 4 }),
    await school.signUp(),
    await school.signUp(),
  ];
  await start(regular, lessons, [
    ['TUESDAY', '07:00'],
    ['FRIDAY', '07:00'],
  ]);
  await start(short, lessons, [
    ['MONDAY', '07:00'],
    ['MONDAY', '08:00'],
    ['THURSDAY', '08:00'],
  ]);
  await start(member, await addGroup(school, { lessons: 1 }), [['TUESDAY', '19:00']]);
  await school.travelTo('2027-01-10T10:00:00+08:00');
  await pick(undecided, lessons, [['SUNDAY', '07:00']]);
  await payInSandbox(await school.context(), (await payer.checkOut({ amount: 100 })).id);
  await leaver.checkOut({ amount: 100 });
  return [regular, short, undecided, member, payer, leaver];
}

function describeAll(families: Awaited<ReturnType<typeof populate>>) {
  return Promise.all(
    families.map(async (family) => {
      await family.renew();
      const { balanceLessons, heldLessons } = await family.me();
      const enrollments = (await family.call('POST /enrollment/list')).objects;
      return {
        credit: [balanceLessons, heldLessons],
        lessons: (await family.lessons()).map((lesson) => `${lesson.startDateTime} ${lesson.lessonFullName}`),
        enrollments: enrollments.map(({ status, arranges, heldUntil }) => ({
          status,
          slots: arranges.length,
          heldUntil,
        })),
        recharges: (await family.call('POST /recharge/list')).objects.map(({ status }) => status),
      };
    }),
  );
}

test('jobs that stopped for a week catch up to where they would have been', async () => {
  const [kept, neglected] = [await populate(steady), await populate(stalled)];
  for (let hours = 6; hours <= 7 * 24; hours += 6) {
    for (const school of [steady, stalled]) school.setClock(6 * 3600);
    await steady.runJobs();
  }
  const [expected, behind] = [await describeAll(kept), await describeAll(neglected)];
  for (const [index, family] of behind.entries())
    expect(family, 'nothing has happened yet').not.toEqual(expected[index]);

  await stalled.runJobs();
  expect(await describeAll(neglected)).toEqual(expected);
});
