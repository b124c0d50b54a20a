import { expect, test } from 'vitest';
import type { Input } from '../../src/contract/api.ts';
import { cancel, start } from '../support/booking.ts';
import { useSchool } from '../support/school.ts';
import { addClass, THURSDAY, TUESDAY } from '../support/staff.ts';

const school = useSchool();

test("a family's lessons are filtered, sorted and paged, and every page has the whole count", async () => {
  const [family, other] = [await school.signUp({ lessons: 4 }), await school.signUp({ lessons: 4 })];
  const [tuesdays, thursdays] = [await addClass(school), await addClass(school)];
  const max = await family.addChild({ nickname: 'Max' });
  const enrollmentId = await start(family, tuesdays, [TUESDAY]);
  await start(family, thursdays, [THURSDAY], max.id);
  await start(other, tuesdays, [THURSDAY]);
  await cancel(family, (await family.lessons())[0]);
  async function listed(request: Input<'POST /arrangement/list'>) {
    const { objects, total } = await family.call('POST /arrangement/list', request);
    return `${objects.map(({ startDateTime }) => startDateTime.slice(8, 10)).join()} of ${total}`;
  }

  expect(await listed({})).toBe('26,21,19,14,12 of 5');
  expect(await listed({ size: 2, page: 2 })).toBe('19,14 of 5');
  expect(await listed({ size: 2, page: 9 })).toBe(' of 5');
  expect(await listed({ size: 2, sorts: [{ field: 'startDateTime', direction: 'ASC' }] })).toBe('12,14 of 5');
  expect(await listed({ filters: { teacherId: tuesdays.teacherId } })).toBe('26,19,12 of 3');
  expect(await listed({ filters: { teacherId: thursdays.teacherId } })).toBe('21,14 of 2');
  expect(await listed({ filters: { courseId: thursdays.courseId, studentId: max.id } })).toBe('21,14 of 2');
  expect(await listed({ filters: { enrollmentId, status: 'BOOKED' } })).toBe('26,19 of 2');
  expect(await listed({ filters: { cancelReason: 'LEAVE_STUDENT' } })).toBe('12 of 1');
  expect(await listed({ filters: { enrollmentId, studentId: max.id }, page: 2 })).toBe(' of 0');
});
