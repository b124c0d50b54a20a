import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { migrate } from '../../src/server/platform/database/migrate.ts';
import { hashOf } from '../../src/server/platform/secrets.ts';
import { auditBooks } from '../../src/server/views/money/audit-books.ts';
import { createScratchDatabase, lookInto } from '../support/scratch-database.ts';

const id = (number: number) => `'00000000-0000-0000-0000-${String(number).padStart(12, '0')}'`;
const [ID, FRIEND, GONE] = [id(1), id(2), id(3)];
const day = (number: number, clock = '12:00') => `'2026-03-0${number} ${clock}Z'`;

const parent = (parentId: string, email: string | null) =>
  `insert into parents (id, email, locale, zone_id, promote_code, created_at, deleted_at)
    values (${parentId}, ${email && `'${email}'`}, 'en', 'UTC', ${parentId}, '2026-01-01', ${email ? null : day(1)})`;

/** Lesson `number` was on that day of March. A null reason is a finished one. */
const lesson = (number: number, reason: string | null, charged: boolean) => [
  `insert into meetings (id, teacher_id, seats, slot, slot_date, starts_at, ends_at, live)
    values (${id(number)}, ${ID}, 1, 0, ${day(number)}, ${day(number)}, ${day(number, '12:25')}, ${!reason})`,
  `insert into arrangements (id, meeting_id, seat, seats, enrollment_id, round, parent_id, student_id, lesson_id,
      starts_at, ends_at, status, cost, charged, cancel_reason, created_at, settled_at)
    values (${id(number)}, ${id(number)}, 1, 1, ${ID}, 1, ${ID}, ${ID}, ${id(number)}, ${day(number)}, ${day(number, '12:25')},
      '${reason ? 'CANCELED' : 'FINISHED'}', 100, ${charged}, ${reason && `'${reason}'`}, '2026-01-01', ${day(number, '13:00')})`,
];
const entry = (number: number, amount: number) =>
  `insert into credit_entries (parent_id, kind, amount, cause, arrangement_id, created_at)
    values (${ID}, 'LESSON', ${amount}, 'lesson:${number}:${amount}', ${id(number)}, ${day(number, amount < 0 ? '13:00' : '14:00')})`;
const audit = (number: number, call: string, clock = '14:00', waive = false) =>
  `insert into audit_entries (call, details, parent_id, created_at) values ('PUT /console/lesson/${call}',
    '{"arrangementId": "Lily, 2026-03-0${number} 12:00 UTC", "waive": ${waive}}', ${ID}, ${day(number, clock)})`;
const notice = (number: number, kind: string, facts = '{}') =>
  `insert into notices (parent_id, kind, cause, subject_id, facts, created_at, delivery)
    values (${ID}, '${kind}', '${kind}:' || ${id(number)}, ${id(number)}, '${facts}', ${day(number, '13:00')}, 'SENT')`;

const RELEASED_ROWS = [
  `insert into series values (${ID}, 'MATH', '{}', true, true, 0)`,
  `insert into courses (id, serie_id, name, introduction, cover, type, lesson_duration, ready, position)
    values (${ID}, ${ID}, '{}', '{}', '', 'VIP', 25, true, 0)`,
  `insert into course_modules values (${ID}, ${ID}, '{}', 0)`,
  ...[1, 2, 3, 4, 5, 6].map((number) => `insert into lessons values (${id(number)}, ${ID}, ${ID}, ${number}, '{}')`),
  `insert into teachers (id, nickname, avatar, level, country, accent, zone_id, certified, introduction, created_at)
    values (${ID}, 'Hannah', '', 'GOLD', 'US', 'AMERICAN', 'UTC', true, '{}', '2026-01-01')`,
  ...[parent(ID, 'old@example.com'), parent(FRIEND, 'friend@example.com'), parent(GONE, null)],
  `insert into credit_accounts (parent_id, recharged, consumed) values (${ID}, 200, 200)`,
  `insert into students (id, parent_id, avatar, nickname, name, gender, created_at)
    values (${ID}, ${ID}, '', 'Lily', 'Lily', 'GIRL', '2026-01-01')`,
  `insert into enrollments (id, parent_id, student_id, course_id, status, created_at)
    values (${ID}, ${ID}, ${ID}, ${ID}, 'CREATED', '2026-01-01')`,

  ...[...lesson(1, null, true), entry(1, -100)],
  ...[...lesson(2, null, false), entry(2, -100), entry(2, 100), notice(2, 'COMMENT'), audit(2, 'waive')],
  ...[...lesson(3, 'ABSENT_TEACHER', false), entry(3, -100), entry(3, 100), notice(3, 'COMMENT'), audit(3, 'correct')],
  ...[...lesson(4, 'ABSENT_STUDENT', false), entry(4, -100), entry(4, 100), audit(4, 'waive')],
  ...[...lesson(5, 'LEAVE_STUDENT', false), audit(5, 'cancel', '13:00', true)],
  ...[...lesson(6, 'LEAVE_STUDENT', true), entry(6, -100), notice(6, 'CANCELLATION', '{"why": "SCHOOL"}')],

  ...['old', 'friend', 'gone'].map(
    (name) => `insert into scholarship_addresses values ('${hashOf(`${name}@example.com`)}')`,
  ),
  ...[FRIEND, GONE].map(
    (friend) => `insert into acquired_coupons (parent_id, cause, name, description, value, acquired_at, expires_at)
      values (${ID}, 'referral:' || ${friend}, '{}', '{}', 5000, '2026-01-01', '2027-01-01')`,
  ),
];

test("the last release's waivers, charges, cancellations and rewards are read as what they were", async () => {
  const database = await createScratchDatabase();
  onTestFinished(database.drop);
  await lookInto(database, async (db) => {
    await db.transaction().execute((tx) => migrate(tx, 9));
    for (const statement of RELEASED_ROWS) await sql.raw(statement).execute(db);
    await db.transaction().execute((tx) => migrate(tx));

    const lessons = await db.selectFrom('arrangements').select('waived').orderBy('startsAt').execute();
    expect(lessons.map(({ waived }) => waived)).toEqual([false, true, false, true, true, false]);
    const charges = await db
      .selectFrom('creditEntries')
      .select('taught')
      .where('amount', '<', 0)
      .orderBy('createdAt')
      .execute();
    expect(charges.map(({ taught }) => taught?.number)).toEqual([1, 2, 3, undefined, undefined]);
    expect(await db.selectFrom('notices').select('facts').where('kind', '=', 'CANCELLATION').execute()).toEqual([
      { facts: { why: 'ASKED' } },
    ]);
    const rewarded = await db.selectFrom('scholarshipAddresses').select('hash').where('rewarded', '=', true).execute();
    expect(rewarded.map(({ hash }) => hash).sort()).toEqual(
      ['friend@example.com', 'gone@example.com'].map(hashOf).sort(),
    );

    // That release told nobody of a waiver, which is no fault in its books.
    expect((await auditBooks(db)).join()).not.toContain('not told');
    await expect(sql`update credit_entries set taught = null`.execute(db)).rejects.toThrow('append-only');
  });
});

test("a real school's earlier checkouts are Stripe's, and what staff recorded has no provider", async () => {
  const database = await createScratchDatabase();
  onTestFinished(database.drop);
  await lookInto(database, async (db) => {
    await db.transaction().execute((tx) => migrate(tx, 9));
    await sql.raw(parent(ID, 'old@example.com')).execute(db);
    await sql`
      insert into recharges (parent_id, status, type, checkout_id, paid_credit, gift_credit, paid, currency, created_at)
      select ${sql.raw(ID)}, status, type, checkout_id, 200, 0, 5000, 'USD', '2026-01-01'
      from (values ('CREATED', 'USER', 'cs_1'), ('COMPLETED', 'STAFF', null)) as old (status, type, checkout_id)
    `.execute(db);
    await db.transaction().execute((tx) => migrate(tx));
    expect(await db.selectFrom('recharges').select(['provider', 'sandboxed']).orderBy('type').execute()).toEqual([
      { provider: null, sandboxed: false },
      { provider: 'STRIPE', sandboxed: false },
    ]);
  });
});
