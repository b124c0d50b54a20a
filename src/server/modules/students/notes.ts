import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import { notFound } from '../../platform/refusal.ts';

export type NoteRow = Row<'pupilNotes'>;

/** For a query of `students`. */
export const NOTE_COUNT = sql<number>`(select count(*) from pupil_notes
  where parent_id = students.parent_id and student_id = students.id)`;

export function getNote(ctx: Context, studentId: string, id: string): Promise<NoteRow> {
  return ctx.db
    .selectFrom('pupilNotes')
    .selectAll()
    .where('id', '=', id)
    .where('studentId', '=', studentId)
    .executeTakeFirstOrThrow(notFound);
}

export async function createNote(ctx: Context, note: Omit<NoteRow, 'createdAt'>): Promise<void> {
  await ctx.db
    .insertInto('pupilNotes')
    .values({ ...note, createdAt: ctx.now })
    .execute();
}

export async function updateNote(ctx: Context, id: string, changes: Pick<NoteRow, 'text' | 'staffId'>): Promise<void> {
  await ctx.db.updateTable('pupilNotes').set(changes).where('id', '=', id).execute();
}

export async function eraseNote(ctx: Context, id: string): Promise<void> {
  await ctx.db.deleteFrom('pupilNotes').where('id', '=', id).execute();
}

export async function eraseNotesOfChild(ctx: Context, parentId: string, studentId: string): Promise<void> {
  await ctx.db.deleteFrom('pupilNotes').where('parentId', '=', parentId).where('studentId', '=', studentId).execute();
}
