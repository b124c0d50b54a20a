import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { MINUTE, SECOND } from '../platform/clock.ts';
import { Refusal } from '../platform/refusal.ts';

/**
 * Sheds a flood before it reaches the database. Each process counts alone; limits that guard money or codes are in SQL.
 */
export async function limitRate(app: FastifyInstance, callsPerMinute: number): Promise<void> {
  await app.register(rateLimit, { global: false });
  const count = app.createRateLimit({ max: callsPerMinute, timeWindow: MINUTE, allowList: isExempt });
  app.addHook('onRequest', async (request) => {
    const limit = await count(request);
    if (!limit.isAllowed && limit.isExceeded)
      throw new Refusal('TOO_OFTEN', { retryAfterSeconds: Math.ceil(limit.ttl / SECOND) });
  });
}

/** Loopback is exempt: behind a proxy without TRUST_PROXY, every parent's requests come from that one address. */
function isExempt({ ip, routeOptions }: FastifyRequest): boolean {
  const route = routeOptions.url ?? '';
  return !route.startsWith('/api/') || route.startsWith('/api/webhooks/') || /^(::ffff:)?127\.|^::1$/.test(ip);
}
