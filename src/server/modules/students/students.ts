import type { Context } from '../../platform/context.ts';
import type { Gender } from '../../../contract/enums.ts';
import type { Row } from '../../platform/database/database.ts';
import { notFound } from '../../platform/refusal.ts';
import { DEFAULT_AVATAR } from './avatars.ts';

export interface StudentInfo {
  nickname: string;
  name: string;
  gender: Gender;
  birthday: string;
}

/** One who has not been deleted, and so still has a birthday. */
export type StudentRow = Row<'students'> & StudentInfo;

export function listStudents(ctx: Context, parentId: string): Promise<StudentRow[]> {
  return children(ctx, parentId).orderBy('createdAt').orderBy('id').execute();
}

export function getStudent(ctx: Context, parentId: string, id: string): Promise<StudentRow> {
  return children(ctx, parentId).where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

export async function createStudent(
  ctx: Context,
  student: StudentInfo & { parentId: string; avatar: string; requestId?: string },
): Promise<string> {
  return (
    await ctx.db
      .insertInto('students')
      .values({ ...student, createdAt: ctx.now })
      .returning('id')
      .executeTakeFirstOrThrow()
  ).id;
}

export async function updateStudent(
  ctx: Context,
  id: string,
  changes: StudentInfo | { avatar: string },
): Promise<void> {
  await ctx.db.updateTable('students').set(changes).where('id', '=', id).execute();
}

/** The nickname stays, for the family's history. */
export async function eraseStudent(ctx: Context, id: string): Promise<void> {
  await ctx.db
    .updateTable('students')
    .set({ name: '', gender: 'UNKNOWN', birthday: null, avatar: DEFAULT_AVATAR, requestId: null, deletedAt: ctx.now })
    .where('id', '=', id)
    .execute();
}

function children(ctx: Context, parentId: string) {
  return ctx.db
    .selectFrom('students')
    .selectAll()
    .where('parentId', '=', parentId)
    .where('deletedAt', 'is', null)
    .$narrowType<{ birthday: string }>();
}
