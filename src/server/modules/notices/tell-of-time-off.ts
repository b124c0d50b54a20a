// Notices of time off that go to everyone at once. The planner tells each family of its own skipped dates.
import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import { notifyAll } from './notify.ts';

export async function tellTeachersOfClosure(ctx: Context, { id, startsAt, endsAt }: Row<'timeOff'>): Promise<void> {
  const teachers = await ctx.db.selectFrom('teachers').select('id').where('archived', '=', false).execute();
  await notifyAll(
    ctx,
    teachers.map(({ id: teacherId }) => ({
      teacherId,
      kind: 'TIME_OFF',
      cause: `${id}:${teacherId}`,
      subjectId: id,
      happensAt: endsAt,
      facts: { why: 'SCHOOL_CLOSED', from: startsAt.toISOString(), to: endsAt.toISOString() },
    })),
  );
}

/** Everyone who was told of time off must be told that it is removed, or they would stay away. */
export async function tellOfReopening(ctx: Context, timeOffId: string): Promise<void> {
  await sql`
    insert into notices
      (cause, kind, parent_id, teacher_id, enrollment_id, subject_id, happens_at, facts, created_at, delivery, due_at)
    select 'REOPENED:' || id, 'REOPENED', parent_id, teacher_id, enrollment_id, subject_id, happens_at, facts,
      ${ctx.now}, 'WAITING', ${ctx.now}
    from notices where kind = 'TIME_OFF' and subject_id = ${timeOffId} and happens_at > ${ctx.now}
      and (read_at is not null or delivery in ('SENT', 'SENDING'))
    on conflict (cause) do nothing`.execute(ctx.db);
}
