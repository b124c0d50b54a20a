import { once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { keyOf } from '../src/server/modules/slots/week.ts';
import { AS_OWNER, freeSlotOf, idOf, teacherOf, tokenOf } from './population.ts';

export interface Request {
  method: 'GET' | 'POST' | 'PUT';
  path: string;
  headers: Record<string, string>;
  body?: string | Buffer;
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

export const HEALTH_CHECK: Request = { method: 'GET', path: '/api/health', headers: {} };

export function asOwner(method: Request['method'], path: string, body?: object): Request {
  const headers = { ...AS_OWNER, ...(body && { 'content-type': 'application/json' }) };
  return { method, path: `/api${path}`, headers, body: body && JSON.stringify(body) };
}

export interface Answer {
  success: boolean;
  code?: string;
  data: unknown;
}

/** Sends a request that accepts gzip, as a browser does. Unlike `fetch`, it can wait longer than five minutes. */
export async function send(url: string, { method, path, headers, body }: Request): Promise<Answer> {
  const sent = http.request(url + path, { method, headers: { ...headers, 'accept-encoding': 'gzip' } }).end(body);
  const [response] = (await once(sent, 'response')) as [http.IncomingMessage];
  const bytes = await buffer(response);
  return JSON.parse(String(response.headers['content-encoding'] === 'gzip' ? gunzipSync(bytes) : bytes)) as Answer;
}

export interface Timing {
  milliseconds: number;
  /** OK, NO_ANSWER, or the refusal's. */
  code: string;
}

export async function timed(url: string, request: Request): Promise<Timing> {
  const began = performance.now();
  const { code = 'OK' } = await send(url, request).catch(() => ({ code: 'NO_ANSWER' }));
  return { milliseconds: performance.now() - began, code };
}
