import { sql } from 'kysely';
import type { Needs } from '../../../contract/api.ts';
import type { CancelReason, RefundPartStatus } from '../../../contract/enums.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { after, MINUTE } from '../../platform/clock.ts';
import { listWarnings } from '../../platform/warnings.ts';
import { attendanceOfChild, viewRoomRecords } from '../classroom/attendance.ts';
import { viewCallsForHelp } from '../classroom/help.ts';
import { shown } from '../wording.ts';
import { viewWaitingClaims } from './claims.ts';
import { FAMILY_NAME } from './family-name.ts';
import { viewDueFollowUps } from './follow-ups.ts';
import { viewUnrecorded } from './meetings.ts';

/** The most items shown of each kind. The next ones come up as these are dealt with. */
const LIMIT = 20;
const TOTAL = sql<number>`count(*) over ()`.as('total');

type LessonRow = Awaited<ReturnType<ReturnType<typeof selectLessons>['execute']>>[number];

export async function viewNeeds(ctx: StaffContext): Promise<Needs> {
  return {
    help: await viewCallsForHelp(ctx, LIMIT),
    warnings: await viewWarnings(ctx),
    claims: await viewWaitingClaims(ctx, LIMIT),
    refunds: await viewWaitingRefunds(ctx),
    flaggedPayments: await viewWaitingFlags(ctx),
    disputes: await viewDisputes(ctx),
    unrecorded: await viewUnrecorded(ctx, { limit: LIMIT }),
    followUps: await viewDueFollowUps(ctx, LIMIT),
    lowRatings: await viewLowRatings(ctx),
    feedback: await viewFeedback(ctx),
    failedMessages: await viewFailedMessages(ctx),
  };
}

async function viewWarnings(ctx: StaffContext): Promise<Needs['warnings']> {
  // Warnings keep real time, and the demo's clock may be ahead of it.
  const offset = Math.round((ctx.now.getTime() - ctx.clock.now().getTime()) / MINUTE) * MINUTE;
  const items = (await listWarnings(ctx)).map(({ since, lastAt, ...warning }) => ({
    ...{ ...warning, id: `${warning.kind} ${warning.subject}` },
    since: shown(ctx, after(since, offset)),
    lastAt: shown(ctx, after(lastAt, offset)),
  }));
  return { total: items.length, items };
}

async function viewWaitingRefunds(ctx: StaffContext): Promise<Needs['refunds']> {
  const hasPart = (status: RefundPartStatus) =>
    sql<boolean>`exists (select from refund_parts where refund_id = refunds.id and status = ${status})`;
  const rows = await ctx.db
    .selectFrom('refunds')
    .innerJoin('parents', 'parents.id', 'refunds.parentId')
    .select(['refunds.id', 'status', 'askedAt', 'parentId', hasPart('FAILED').as('hasFailed')])
    .select([FAMILY_NAME.as('familyName'), TOTAL])
    .where((eb) => eb.or([hasPart('FROZEN'), hasPart('FAILED')]))
    .orderBy('askedAt')
    .limit(LIMIT)
    .execute();
  return waiting(rows, ({ id, status, hasFailed, askedAt, parentId, familyName }) => ({
    id,
    step: status === 'ASKED' ? 'DECIDE' : hasFailed ? 'FAILED' : 'PAY',
    askedAt: shown(ctx, askedAt),
    family: { id: parentId, name: familyName },
  }));
}

async function viewWaitingFlags(ctx: StaffContext): Promise<Needs['flaggedPayments']> {
  const rows = await ctx.db
    .selectFrom('recharges')
    .innerJoin('parents', 'parents.id', 'recharges.parentId')
    .select(['recharges.id', 'flag', 'paid', 'currency', 'recharges.createdAt', 'parentId'])
    .select([FAMILY_NAME.as('familyName'), TOTAL])
    .where('flag', 'is not', null)
    .$narrowType<{ flag: Needs['flaggedPayments']['items'][number]['flag'] }>()
    .orderBy('recharges.createdAt')
    .limit(LIMIT)
    .execute();
  return waiting(rows, ({ id, flag, paid, currency, createdAt, parentId, familyName }) => ({
    ...{ id, flag, currency, paid: fromHundredths(paid), createdAt: shown(ctx, createdAt) },
    family: { id: parentId, name: familyName },
  }));
}

async function viewDisputes(ctx: StaffContext): Promise<Needs['disputes']> {
  const rows = await selectLessons(ctx)
    .where(sql<boolean>`disputed`)
    .$narrowType<{ cancelReason: CancelReason; settledAt: Date }>()
    .execute();
  const records = await viewRoomRecords(
    ctx,
    rows.map(({ meetingId }) => meetingId),
  );
  return waiting(rows, (row) => ({
    ...presentLesson(ctx, row),
    attendance: attendanceOfChild(records, row),
    cancelReason: row.cancelReason,
    canceledAt: shown(ctx, row.settledAt),
  }));
}

async function viewLowRatings(ctx: StaffContext): Promise<Needs['lowRatings']> {
  const rows = await selectLessons(ctx)
    // Written exactly as in its partial index, so that PostgreSQL uses that.
    .where(sql<boolean>`rank <= 2 and not review_handled`)
    .$narrowType<{ rank: number }>()
    .execute();
  return waiting(rows, (row) => ({ ...presentLesson(ctx, row), rank: row.rank, feedback: row.feedback }));
}

async function viewFeedback(ctx: StaffContext): Promise<Needs['feedback']> {
  const rows = await ctx.db
    .selectFrom('feedback')
    .leftJoin('parents', 'parents.id', 'feedback.parentId')
    .select(['feedback.id', 'feedback.name', 'phone', 'message', 'feedback.createdAt', 'parentId'])
    .select([FAMILY_NAME.as('familyName'), TOTAL])
    .where('handledAt', 'is', null)
    .orderBy('feedback.createdAt')
    .limit(LIMIT)
    .execute();
  return waiting(rows, ({ id, name, phone, message, createdAt, parentId, familyName }) => ({
    ...{ id, name, phone, message, createdAt: shown(ctx, createdAt) },
    family: parentId ? { id: parentId, name: familyName } : null,
  }));
}

/** Failed messages are listed before unreachable families, of which an import may bring hundreds. */
async function viewFailedMessages(ctx: StaffContext): Promise<Needs['failedMessages']> {
  const rows = await ctx.db
    .selectFrom('notices')
    .leftJoin('parents', 'parents.id', 'notices.parentId')
    .leftJoin('teachers', 'teachers.id', 'notices.teacherId')
    .select(['notices.id', 'kind', 'parentId', 'failure', 'unreachable', 'address', 'notices.createdAt', TOTAL])
    .select(sql<string>`coalesce(teachers.nickname, ${FAMILY_NAME})`.as('name'))
    .where(sql<boolean>`delivery = 'FAILED' and handled_at is null`)
    .orderBy(sql`kind = 'UNREACHABLE'`)
    .orderBy('notices.createdAt')
    .orderBy('notices.id')
    .limit(LIMIT)
    .execute();
  return waiting(rows, ({ id, kind, name, address, parentId, failure, unreachable, createdAt }) => ({
    ...{ id, kind, familyId: parentId, failure, unreachable, createdAt: shown(ctx, createdAt) },
    ...(kind === 'ACCOUNT' ? { to: address ?? '', otherAddress: null } : { to: name, otherAddress: address }),
  }));
}

function selectLessons(ctx: StaffContext) {
  return ctx.db
    .selectFrom('arrangements')
    .innerJoin('meetings', 'meetings.id', 'arrangements.meetingId')
    .innerJoin('teachers', 'teachers.id', 'meetings.teacherId')
    .innerJoin('students', 'students.id', 'arrangements.studentId')
    .innerJoin('parents', 'parents.id', 'arrangements.parentId')
    .selectAll('arrangements')
    .select(['students.nickname as child', 'teachers.nickname as teacher', FAMILY_NAME.as('familyName'), TOTAL])
    .orderBy('arrangements.startsAt')
    .orderBy('arrangements.id')
    .limit(LIMIT);
}

function presentLesson(
  ctx: StaffContext,
  { id, meetingId, startsAt, child, teacher, parentId, familyName }: LessonRow,
) {
  return { id, meetingId, startsAt: shown(ctx, startsAt), child, teacher, family: { id: parentId, name: familyName } };
}

function waiting<Row extends { total: number }, Item>(
  rows: Row[],
  present: (row: Row) => Item,
): { total: number; items: Item[] } {
  return { total: rows[0]?.total ?? 0, items: rows.map(present) };
}
