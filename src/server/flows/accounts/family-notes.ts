import type { Parsed } from '../../../contract/api.ts';
import { lockUndeletedParent } from '../../modules/accounts/parents.ts';
import {
  createFamilyNote,
  eraseFamilyNote,
  getFamilyNote,
  updateFamilyNote,
  type FamilyNoteRow,
} from '../../modules/families/notes.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { createOnce } from '../../platform/database/create-once.ts';
import { transact } from '../../platform/database/transaction.ts';

type OneNote = Parsed<'DELETE /console/family/note'>;

export function addFamilyNote(
  ctx: StaffContext,
  { familyId, text, requestId }: Parsed<'POST /console/family/note'>,
): Promise<string> {
  return transact(ctx, async (tx) => {
    await lockUndeletedParent(tx, familyId);
    return createOnce(tx, 'familyNotes', requestId, (id) =>
      createFamilyNote(tx, { id, parentId: familyId, staffId: tx.viewer.id, text }),
    );
  });
}

/** A note shows the name of its last editor, so that its first author is not credited with the edit. */
export function changeFamilyNote(
  ctx: StaffContext,
  { text, ...which }: Parsed<'PUT /console/family/note'>,
): Promise<void> {
  return transact(ctx, async (tx) => {
    const note = await lockFamilyNote(tx, which);
    if (text && text !== note.text) await updateFamilyNote(tx, note.id, { text, staffId: tx.viewer.id });
  });
}

export function removeFamilyNote(ctx: StaffContext, which: OneNote): Promise<void> {
  return transact(ctx, async (tx) => eraseFamilyNote(tx, (await lockFamilyNote(tx, which)).id));
}

export async function lockFamilyNote(ctx: StaffContext, { familyId, noteId }: OneNote): Promise<FamilyNoteRow> {
  await lockUndeletedParent(ctx, familyId);
  return getFamilyNote(ctx, familyId, noteId);
}
