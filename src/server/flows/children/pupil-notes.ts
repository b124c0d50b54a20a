import { admits } from '../../../contract/access.ts';
import type { Parsed } from '../../../contract/api.ts';
import { lockUndeletedParent } from '../../modules/accounts/parents.ts';
import { getVisibleChild } from '../../modules/arrangements/pupils.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { createNote, eraseNote, getNote, updateNote, type NoteRow } from '../../modules/students/notes.ts';
import type { StudentRow } from '../../modules/students/students.ts';
import { createOnce } from '../../platform/database/create-once.ts';
import { transact } from '../../platform/database/transaction.ts';
import { notFound } from '../../platform/refusal.ts';

type OneNote = Parsed<'DELETE /console/pupil/note'>;

export function addNote(
  ctx: StaffContext,
  { studentId, text, requestId }: Parsed<'POST /console/pupil/note'>,
): Promise<string> {
  return transact(ctx, async (tx) => {
    const { parentId } = await lockChild(tx, studentId);
    return createOnce(tx, 'pupilNotes', requestId, (id) =>
      createNote(tx, { id, parentId, studentId, staffId: tx.viewer.id, text }),
    );
  });
}

/** A note shows the name of its last editor, so that its first author is not credited with the edit. */
export function changeNote(ctx: StaffContext, { text, ...which }: Parsed<'PUT /console/pupil/note'>): Promise<void> {
  return transact(ctx, async (tx) => {
    const note = await lockNote(tx, which);
    if (text && text !== note.text) await updateNote(tx, note.id, { text, staffId: tx.viewer.id });
  });
}

export function removeNote(ctx: StaffContext, which: OneNote): Promise<void> {
  return transact(ctx, async (tx) => eraseNote(tx, (await lockNote(tx, which)).id));
}

/** Finds only a note that the viewer may change. */
export async function lockNote(ctx: StaffContext, { studentId, noteId }: OneNote): Promise<NoteRow> {
  await lockChild(ctx, studentId);
  const note = await getNote(ctx, studentId, noteId);
  if (note.staffId !== ctx.viewer.id && !admits('staff', ctx.viewer.role)) throw notFound();
  return note;
}

/** Read again under the family's lock, since a note must not outlive a child who is being deleted. */
async function lockChild(ctx: StaffContext, id: string): Promise<StudentRow> {
  await lockUndeletedParent(ctx, (await getVisibleChild(ctx, id)).parentId);
  return getVisibleChild(ctx, id);
}
