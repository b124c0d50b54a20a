import type { FastifyInstance } from 'fastify';
import { FEED_PATH } from '../modules/notices/calendar-feeds.ts';
import { openContext, type Runtime } from '../platform/context.ts';
import { Refusal } from '../platform/refusal.ts';
import { viewCalendar } from '../views/timetable/calendar.ts';

/**
 * A calendar app cannot log in, so a feed is guarded only by its secret. That is in the query, which is never logged.
 */
export function serveCalendars(app: FastifyInstance, runtime: Runtime): void {
  app.get<{ Querystring: { key?: unknown } }>(FEED_PATH, { schema: { hide: true } }, async (request, reply) => {
    const { key } = request.query;
    const isKey = typeof key === 'string' && /^[\w-]+$/.test(key);
    const calendar = isKey && (await viewCalendar(await openContext(runtime), key));
    if (!calendar) throw new Refusal('NO_SUCH_PATH');
    return reply.type('text/calendar; charset=utf-8').header('cache-control', 'no-store').send(calendar);
  });
}
