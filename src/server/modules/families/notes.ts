import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import { notFound } from '../../platform/refusal.ts';

export type FamilyNoteRow = Row<'familyNotes'>;

export function getFamilyNote(ctx: Context, parentId: string, id: string): Promise<FamilyNoteRow> {
  return ctx.db
    .selectFrom('familyNotes')
    .selectAll()
    .where('id', '=', id)
    .where('parentId', '=', parentId)
    .executeTakeFirstOrThrow(notFound);
}

export async function createFamilyNote(ctx: Context, note: Omit<FamilyNoteRow, 'createdAt'>): Promise<void> {
  await ctx.db
    .insertInto('familyNotes')
    .values({ ...note, createdAt: ctx.now })
    .execute();
}

export async function updateFamilyNote(
  ctx: Context,
  id: string,
  changes: Pick<FamilyNoteRow, 'text' | 'staffId'>,
): Promise<void> {
  await ctx.db.updateTable('familyNotes').set(changes).where('id', '=', id).execute();
}

export async function eraseFamilyNote(ctx: Context, id: string): Promise<void> {
  await ctx.db.deleteFrom('familyNotes').where('id', '=', id).execute();
}
