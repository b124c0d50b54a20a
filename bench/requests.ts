import { keyOf } from '../src/server/modules/slots/week.ts';
import { freeSlotOf, idOf, teacherOf, tokenOf } from './population.ts';

export interface Request {
  method: 'GET' | 'POST' | 'PUT';
  path: string;
  headers: Record<string, string>;
  body?: string;
}

function request(family: number, method: Request['method'], path: string, body?: object): Request {
  const headers = { authorization: `Bearer ${tokenOf(family)}`, ...(body && { 'content-type': 'application/json' }) };
  return { method, path: `/api${path}`, headers, body: body && JSON.stringify(body) };
}

export function bookSlot(family: number, slot: number): Request {
  const choice = { id: teacherOf(family), enrollmentId: idOf('waiting', family), ...keyOf(slot), booked: true };
  return request(family, 'PUT', '/teachingTimeSlots/timeSlot/toggleBooked', choice);
}

export const startEnrollment = (family: number): Request =>
  request(family, 'PUT', '/enrollment/start', { id: idOf('waiting', family) });

/** Noon of last week's lesson, on whichever day that family has it. */
function dayOfLesson(family: number): number {
  const day = 86_400_000;
  const monday = Math.floor((Date.now() / day - 4) / 7) * 7 * day + 4 * day;
  return monday - 7 * day + (freeSlotOf(family, 0) - 1) * 1_800_000;
}

/** `nth` counts that family's requests. */
export const CALLS: Record<string, (family: number, nth: number) => Request> = {
  'Schedule day': (family) =>
    request(family, 'GET', `/arrangement/findByParentIdAndDate?timestamp=${dayOfLesson(family)}`),
  'History page': (family) => request(family, 'POST', '/arrangement/list', { page: 1, size: 10 }),
  'Teacher list': (family) =>
    request(family, 'POST', '/teacher/detail/list', {
      filters: { enrollmentId: idOf('waiting', family) },
      sorts: [{ field: 'createdDateTime', direction: 'DESC' }],
      page: 1,
      size: 10,
    }),
  'Slot grid': (family) =>
    request(
      family,
      'GET',
      `/teachingTimeSlots/findByTeacherId?teacherId=${teacherOf(family)}&enrollmentId=${idOf('waiting', family)}`,
    ),
  'Book a slot': (family, nth) => bookSlot(family, freeSlotOf(family, nth)),
};

export async function send(
  url: string,
  { path, ...init }: Request,
): Promise<{ success: boolean; code?: string; data: unknown }> {
  return (await fetch(url + path, init)).json() as never;
}
