// A family takes its held place on one process while, on another, it declines and the next in line takes the place.
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { auditBooks } from '../../src/server/views/money/audit-books.ts';
import { pick } from '../support/booking.ts';
import { addClass, addGroup, TUESDAY } from '../support/staff.ts';
import { addWaiter } from '../support/waitlists.ts';
import { dropConstraints, useTwoProcesses, type Arena } from './two-processes.ts';

const PLACES = [
  { name: 'a weekly time', refusal: 'SLOT_TAKEN', add: ({ school }: Arena) => addClass(school) },
  { name: 'a seat', refusal: 'GROUP_FULL', add: ({ school }: Arena) => addGroup(school, { seats: 1 }) },
];
type Place = (typeof PLACES)[number];

/** The first statement that deletes an entry stops until the test lets go of its lock. Later ones pass. */
const PAUSE = sql`
  create sequence deletions;
  create function pause() returns trigger language plpgsql as $$ begin
    if nextval('deletions') = 1 then perform pg_advisory_xact_lock(1); end if; return null;
  end $$;
  create trigger pause before delete on waitlist_entries for each statement execute function pause()`;

/** The first in line has judged the place hers, and is stopped just before she writes. Returns both taps' answers. */
async function takeAgainstNext(arena: Arena, place: Place, { hasLocks }: { hasLocks: boolean }) {
  const { school, urls, countWaiting } = arena;
  const lessons = await place.add(arena);
  const holder = await school.signUp();
  const id = await pick(holder, lessons, [TUESDAY]);
  const [first, second] = [await addWaiter(school, lessons), await addWaiter(school, lessons)];
  await holder.call('PUT /enrollment/cancel', { id });

  await PAUSE.execute(school.db);
  const { taps } = await school.db.transaction().execute(async (gate) => {
    await sql`select pg_advisory_xact_lock(1)`.execute(gate);
    first.family.url = urls[0]!;
    const taking = first.take();
    await expect.poll(countWaiting, { timeout: 60_000 }).toBeGreaterThan(0);
    first.family.url = second.family.url = urls[1]!;
    const passingOn = first.leave().then(second.take);
    if (hasLocks) await expect.poll(countWaiting, { timeout: 60_000 }).toBeGreaterThan(1);
    else await passingOn;
    return { taps: [taking, passingOn] };
  });
  const answers = await Promise.all(taps);
  await sql`drop function pause cascade; drop sequence deletions`.execute(school.db);
  return answers.map(({ code }) => code ?? 'OK');
}

describe('two processes', () => {
  const arena = useTwoProcesses({ guarded: true });
  test.for(PLACES)('give $name to the family that was taking it', async (place) => {
    expect(await takeAgainstNext(arena, place, { hasLocks: true })).toEqual(['OK', place.refusal]);
    expect(await auditBooks(arena.school.db)).toEqual([]);
  });
});

describe('two processes with no locks', () => {
  const arena = useTwoProcesses({ guarded: false, keepsConstraints: true });
  test.for(PLACES)('still give $name to one family, by the constraint', async (place) => {
    expect(await takeAgainstNext(arena, place, { hasLocks: false })).toEqual([place.refusal, 'OK']);
    expect(await auditBooks(arena.school.db)).toEqual([]);
  });

  test('control: with no constraints either, both families get each place', async () => {
    await dropConstraints(arena.school);
    for (const place of PLACES) expect(await takeAgainstNext(arena, place, { hasLocks: false })).toEqual(['OK', 'OK']);
  });
});
