import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import type { Login } from './entry.ts';

/**
 * The logins that are still valid, in their present state, by session. A parent's access token may expire during a
 * lesson, so the session is what counts.
 */
export async function readValidLogins(ctx: Context, logins: Login[]): Promise<Map<string, Login>> {
  const sessionsOf = (kind: Login['kind']): string[] =>
    logins.filter((login) => login.kind === kind).map(({ sessionId }) => sessionId);
  const { rows } = await sql<Login>`
    select 'FAMILY' as kind, parents.id, sessions.id::text as session_id, null as role, null::uuid as teacher_id
    from sessions join parents on parents.id = parent_id
    where sessions.id = any((select ${sessionsOf('FAMILY')}::uuid[])::uuid[]) and not locked
    union all
    select 'STAFF', staff.id, hash, role, teacher_id
    from staff_tokens join staff on staff.id = staff_id
    where hash = any((select ${sessionsOf('STAFF')}::text[])::text[]) and active and expires_at > ${ctx.now}`.execute(
    ctx.db,
  );
  return new Map(rows.map((login) => [login.sessionId, login]));
}

/** Empty for a parent who has given no name. */
export async function findWatcherName({ db }: Context, { kind, id }: Login): Promise<string> {
  const query =
    kind === 'STAFF'
      ? db.selectFrom('staff').select('name').where('id', '=', id)
      : db
          .selectFrom('parents')
          .select(sql<string>`coalesce(nullif(nickname, ''), name)`.as('name'))
          .where('id', '=', id);
  return (await query.executeTakeFirst())?.name ?? '';
}

/** Records which room the teacher is in. An automatic reconnection does not move her. */
export async function moveTeacherTo(
  ctx: Context,
  room: { teacherId: string; meetingId: string },
  { isResuming }: { isResuming: boolean },
): Promise<void> {
  await ctx.db
    .insertInto('teacherRooms')
    .values(room)
    .onConflict((held) => (isResuming ? held.doNothing() : held.column('teacherId').doUpdateSet(room)))
    .execute();
}
