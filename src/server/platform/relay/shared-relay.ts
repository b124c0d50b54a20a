// The relay on PostgreSQL. Messages cross through a table that is polled, because LISTEN does not work behind a pooler.
import { randomUUID } from 'node:crypto';
import { SECOND } from '../clock.ts';
import type { Runtime } from '../context.ts';
import { oneAtATime } from '../one-at-a-time.ts';
import { repeat } from '../repeat.ts';
import { beat, claim, collect, forget, post, unclaim } from './relay-tables.ts';
import type { Host, Port, Relay } from './relay.ts';

/** The polling intervals: while a connection crosses to another process, and while one only might. */
const BUSY_POLL_MS = 15;
const IDLE_POLL_MS = 100;

type Envelope = { link: string; from: string } & (
  { type: 'open'; key: string; hello: unknown } | { type: 'send'; message: unknown } | { type: 'close'; code?: number }
);

/** A connection that crosses between processes: the other process, and this one's end of it. */
interface Link {
  processId: string;
  near: Port<never>;
}

export function sharedRelay<Hello, Message>({ db, log }: Runtime, host: Host<Hello, Message>): Relay<Hello, Message> {
  const me = randomUUID();
  const held = new Set<string>();
  const links = new Map<string, Link>();
  let outbox = new Map<string, Envelope[]>();
  let isKnown = false;
  let releasedAt = -Infinity;
  /** Everything that reads or writes claims takes turns, so that `held` changes in the same order as the table. */
  const inTurn = oneAtATime();

  function enqueue(processId: string, envelope: Envelope): void {
    const waiting = outbox.get(processId);
    if (waiting) waiting.push(envelope);
    else outbox.set(processId, [envelope]);
  }

  function farEnd(processId: string, link: string): Port<unknown> {
    return {
      send(message) {
        if (links.has(link)) enqueue(processId, { type: 'send', link, from: me, message });
      },
      close(code) {
        if (links.delete(link)) enqueue(processId, { type: 'close', link, from: me, code });
      },
    };
  }

  function cut(isCut: (link: Link) => boolean): void {
    for (const [id, link] of links) {
      if (!isCut(link)) continue;
      farEnd(link.processId, id).close();
      link.near.close();
    }
  }

  function receive(envelope: Envelope): void {
    const { link, from } = envelope;
    const near = links.get(link)?.near;
    if (envelope.type === 'close') {
      links.delete(link);
      near?.close(envelope.code);
    } else if (envelope.type === 'send' && near) near.send(envelope.message as never);
    else if (envelope.type === 'open' && held.has(envelope.key))
      links.set(link, {
        processId: from,
        near: host.accept(envelope.key, envelope.hello as Hello, farEnd(from, link)),
      });
    else enqueue(from, { type: 'close', link, from: me });
  }

  async function sendOutbox(): Promise<void> {
    if (outbox.size === 0) return;
    const batches = outbox;
    outbox = new Map();
    const bodies = [...batches.values()].map((batch) => JSON.stringify(batch));
    await post(db, [...batches.keys()], bodies);
  }

  async function exchange(): Promise<void> {
    try {
      await sendOutbox();
      // A connection may have been sent to a key just before its release, and must be told to try again.
      if (held.size + links.size === 0 && performance.now() > releasedAt + 2 * SECOND) return;
      for (const body of await collect(db, me)) (JSON.parse(body) as Envelope[]).forEach(receive);
    } catch (error) {
      // Messages may be lost, so no connection can go on from where it was.
      cut(() => true);
      throw error;
    }
  }

  async function checkIn(): Promise<void> {
    const linked = new Set(links.values());
    const { others, keys } = await beat(db, me);
    cut((link) => linked.has(link) && !others.includes(link.processId));
    const claimed = new Set(keys);
    for (const key of held) if (!claimed.has(key) && held.delete(key)) host.lose(key);
    // A release that failed would otherwise keep its key here for good.
    for (const key of keys) if (!held.has(key)) await unclaim(db, me, key);
  }

  const stops = [
    repeat(log, { name: 'relay', pause: () => (links.size > 0 ? BUSY_POLL_MS : IDLE_POLL_MS), work: exchange }),
    repeat(log, {
      name: 'relay heartbeat',
      pause: () => SECOND,
      work: async () => (held.size + links.size > 0 ? inTurn(checkIn) : undefined),
    }),
  ];

  return {
    connect: (key, hello, caller) =>
      inTurn(async () => {
        // An idle process sends no heartbeat.
        if (held.size + links.size === 0) {
          await beat(db, me);
          isKnown = true;
          await forget(db, null);
        }
        const processId = held.has(key) ? me : await claim(db, me, key);
        if (processId === me) {
          held.add(key);
          return host.accept(key, hello, caller);
        }
        const link = randomUUID();
        links.set(link, { processId, near: caller });
        enqueue(processId, { type: 'open', link, from: me, key, hello });
        return farEnd(processId, link);
      }),
    release(key) {
      held.delete(key);
      releasedAt = performance.now();
      inTurn(async () => (held.has(key) ? undefined : unclaim(db, me, key))).catch(() => undefined);
    },
    async close() {
      await Promise.all(stops.map((stop) => stop()));
      await inTurn(async () => {
        cut(() => true);
        if (isKnown) await forget(db, me);
        await sendOutbox();
      });
    },
  };
}
