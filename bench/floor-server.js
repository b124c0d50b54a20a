// The floor: bare Fastify routes that check the token and answer as Chalkbird does, from hand-written SQL through pg.
// It is made as fast as it can be: statements are prepared, and it knows only the benchmark's school.
import { createHash } from 'node:crypto';
import process from 'node:process';
import fastify from 'fastify';
import pg from 'pg';
import { SQL } from './floor-sql.js';

const DAYS = ['MONDAY', 'TUESDAY', 'WEDNESDAY', 'THURSDAY', 'FRIDAY', 'SATURDAY', 'SUNDAY'];
const [HOUR, DAY] = [3_600_000, 86_400_000];
/** Nobody waits in this school. */
const TAKEN = { obstacle: 'SLOT_TAKEN', waitlist: { position: 1 } };

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 10 });
const run = async (name, values, client = pool) => (await client.query({ name, text: SQL[name], values })).rows;
const inShanghai = (instant) => `${new Date(+instant + 8 * HOUR).toISOString().slice(0, 19)}+08:00`;
const app = fastify();

function route(method, path, answer) {
  app[method](`/api${path}`, async (request, reply) => {
    const [parent] = await run('parent', [
      createHash('sha256').update(request.headers.authorization.slice(7)).digest('base64url'),
    ]);
    if (!parent) return reply.status(401).send();
    return { success: true, message: '', data: await answer(parent.id, request.body ?? request.query) };
  });
}

function presentLesson({ starts_at: start, ends_at: end, ...lesson }) {
  return Object.assign(lesson, {
    startDateTime: inShanghai(start),
    endTime: inShanghai(end),
    freeCancelUntil: inShanghai(start - 12 * HOUR),
    courseLessonDuration: (end - start) / 60_000,
    movable: lesson.status === 'BOOKED' && start - Date.now() >= 12 * HOUR,
    awaitingReport: lesson.status === 'BOOKED' && end <= Date.now(),
    total: undefined,
  });
}

const calendar = (await run('calendar', [])).map(({ starts_at: start, last_old: from, first_new: to }, slot) => ({
  dayOfWeek: DAYS[Math.floor(slot / 48)],
  index: slot % 48,
  startTime: inShanghai(start),
  clockChange: { from: inShanghai(from), to: inShanghai(to) },
}));

function presentSlot(slot, status, enrollmentId) {
  const { dayOfWeek, index, startTime, clockChange } = calendar[slot];
  return {
    dayOfWeek,
    index,
    startTime,
    status,
    enrollmentId,
    clockChange: status === 'AVAILABLE' || enrollmentId ? clockChange : undefined,
  };
}

app.get('/api/health', () => ({}));

route('get', '/arrangement/findByParentIdAndDate', async (parentId, { timestamp }) => {
  const midnight = Math.floor((Number(timestamp) + 8 * HOUR) / DAY) * DAY - 8 * HOUR;
  return (await run('day', [parentId, new Date(midnight), new Date(midnight + DAY)])).map(presentLesson);
});

route('post', '/arrangement/list', async (parentId, { page, size }) => {
  const rows = await run('history', [parentId, size, (page - 1) * size]);
  return { total: rows[0].total, objects: rows.map(presentLesson) };
});

route('post', '/teacher/detail/list', async (parentId, { filters, page, size }) => {
  const rows = await run('teachers', [filters.enrollmentId, size, (page - 1) * size, parentId]);
  const total = rows[0].total;
  return {
    total,
    objects: rows.map((row) =>
      Object.assign(row, { createdDateTime: inShanghai(row.createdDateTime), currency: 'USD', total: undefined }),
    ),
  };
});

route('get', '/teachingTimeSlots/findByTeacherId', async (parentId, { teacherId, enrollmentId }) => {
  const [week] = await run('week', [teacherId, enrollmentId, parentId]);
  const statuses = calendar.map(() => 'FREE');
  for (const slot of week.offered) statuses[slot] = 'AVAILABLE';
  for (const slot of week.held) statuses[slot] = 'BOOKED';
  const slots = statuses.map((status, slot) =>
    presentSlot(slot, status, week.own.includes(slot) ? enrollmentId : null),
  );
  for (const slot of week.held) {
    if (slots[slot].enrollmentId) continue;
    const inTheWay = week.in_the_way[slot];
    Object.assign(slots[slot], inTheWay ? { obstacle: 'SLOT_OVERLAPS', inTheWay } : TAKEN);
  }
  const timeSlots = Object.fromEntries(DAYS.map((day, place) => [day, slots.slice(place * 48, place * 48 + 48)]));
  return { id: teacherId, teacherId, zoneId: week.zone_id, timeSlots, groups: [] };
});

route('put', '/teachingTimeSlots/timeSlot/toggleBooked', async (parentId, { id, enrollmentId, dayOfWeek, index }) => {
  const slot = DAYS.indexOf(dayOfWeek) * 48 + index;
  const client = await pool.connect();
  try {
    await client.query('begin');
    await run('lockParent', [parentId], client);
    await run('lockTeacher', [id], client);
    if ((await run('book', [id, slot, enrollmentId, parentId], client)).length === 0) throw new Error('Refused');
    return presentSlot(slot, 'BOOKED', enrollmentId);
  } finally {
    await client.query('commit').finally(() => client.release());
  }
});

await app.listen({ port: Number(process.env.PORT), host: '127.0.0.1' });
