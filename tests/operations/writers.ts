import { expect } from 'vitest';
import { WEEKDAYS } from '../../src/contract/enums.ts';
import { openSchool } from '../../src/server/open-school.ts';
import { systemClock } from '../../src/server/platform/clock.ts';
import { readConfig } from '../../src/server/platform/config/config.ts';
import { openContext } from '../../src/server/platform/context.ts';
import type { Database } from '../../src/server/platform/database/database.ts';
import { createLog } from '../../src/server/platform/log.ts';
import { auditBooks } from '../../src/server/views/money/audit-books.ts';
import { Family } from '../support/family.ts';
import type { TestSchool } from '../support/school.ts';
import { addClass } from '../support/staff.ts';

const SLOTS_PER_TEACHER = 336;

/** Families who sign up, pay, book, cancel and finish without pause, noting each write that the server acknowledged. */
export async function prepareWriters(env: Record<string, string>, mostFamilies = 1000) {
  const config = readConfig({ ...env, DEMO_NOW: '2027-01-06T10:00:00+08:00' });
  const school = await openSchool({ config, services: { clock: systemClock }, log: createLog('error'), isDemo: true });
  const setUp = { context: () => openContext(school.runtime) } as TestSchool;
  const classes: Awaited<ReturnType<typeof addClass>>[] = [];
  while (classes.length * SLOTS_PER_TEACHER < mostFamilies) classes.push(await addClass(setUp));
  await school.close();

  const acknowledged: string[] = [];
  let families = 0;

  async function liveOneFamily(url: string, note: (write: string) => void) {
    const number = families++;
    const { courseId, teacherId } = classes[Math.floor(number / SLOTS_PER_TEACHER)]!;
    const slot = { dayOfWeek: WEEKDAYS[number % 7]!, index: Math.floor(number / 7) % 48 };

    const family = await Family.signUp(url);
    note(`child ${family.childId}`);
    note(`COMPLETED ${(await family.buy(4)).id}`);
    const enrollmentId = await family.enroll(courseId);
    await family.call('PUT /teachingTimeSlots/timeSlot/toggleBooked', { id: teacherId, enrollmentId, ...slot });
    note(`slot ${enrollmentId}`);
    await family.call('PUT /enrollment/start', { id: enrollmentId });
    note(`STARTED ${enrollmentId}`);
    const [first, second] = await family.lessons();
    await family.call('POST /demo/finish', { arrangementId: first!.id });
    note(`FINISHED ${first!.id}`);
    await family.call('PUT /arrangement/cancel', { id: second!.id, cancelReason: 'OTHERS' });
    note(`CANCELED ${second!.id}`);
  }

  return {
    acknowledged,
    /** Four at once, until `count` more writes are acknowledged. `then` is called with the others in flight. */
    async write(url: string, count: number, then: () => unknown = () => undefined) {
      const target = acknowledged.length + count;
      const failures: string[] = [];
      const note = (write: string) => void (acknowledged.push(write) === target && then());
      async function writer() {
        while (acknowledged.length < target) {
          await liveOneFamily(url, note).catch((error: Error) => {
            if (acknowledged.length < target) throw error;
            failures.push(error.message);
          });
        }
      }
      await Promise.all([writer(), writer(), writer(), writer()]);
      return failures;
    },

    async expectNothingLost(db: Database) {
      const rows = [
        ...(await db.selectFrom('students').select('id').execute()).map(({ id }) => ({ id, status: 'child' })),
        ...(await db.selectFrom('weeklyTimes').select('enrollmentId as id').execute()).map(({ id }) => ({
          id,
          status: 'slot',
        })),
        ...(await db.selectFrom('recharges').select(['id', 'status']).execute()),
        ...(await db.selectFrom('enrollments').select(['id', 'status']).execute()),
        ...(await db.selectFrom('arrangements').select(['id', 'status']).execute()),
      ];
      const stored = new Set(rows.map(({ id, status }) => `${status} ${id}`));
      expect(acknowledged.filter((write) => !stored.has(write))).toEqual([]);
      expect(await auditBooks(db)).toEqual([]);
    },
  };
}
