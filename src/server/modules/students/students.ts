import type { Context } from '../../platform/context.ts';
import type { Gender } from '../../../contract/enums.ts';
import { insertAll } from '../../platform/database/bulk.ts';
import type { Row } from '../../platform/database/database.ts';
import { notFound } from '../../platform/refusal.ts';
import { DEFAULT_AVATAR } from './avatars.ts';

export interface StudentInfo {
  nickname: string;
  name: string;
  gender: Gender;
  /** An imported child may have none. */
  birthday: string | null;
}

export type StudentRow = Row<'students'>;
export type ImportedStudent = StudentInfo & Pick<StudentRow, 'id' | 'parentId' | 'createdAt'>;

export function listStudents(ctx: Context, parentId: string): Promise<StudentRow[]> {
  return children(ctx, parentId).orderBy('createdAt').orderBy('id').execute();
}

/** Includes deleted children. */
export function listStudentsOfAll(ctx: Context, parentIds: string[]): Promise<StudentRow[]> {
  return ctx.db
    .selectFrom('students')
    .selectAll()
    .where((eb) => eb('parentId', '=', eb.fn.any(eb.val(parentIds))))
    .orderBy('createdAt')
    .execute();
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

export function createStudents(ctx: Context, students: ImportedStudent[]): Promise<void> {
  return insertAll(
    ctx.db,
    'students',
    students.map((student) => ({ ...student, avatar: DEFAULT_AVATAR })),
  );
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
  return ctx.db.selectFrom('students').selectAll().where('parentId', '=', parentId).where('deletedAt', 'is', null);
}
