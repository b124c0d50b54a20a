// An answer covers the files that the teacher saw. A file that arrives meanwhile waits for the next answer.
import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { getArrangement } from '../arrangements/arrangements.ts';
import { tellOfHomeworkAnswer } from '../notices/tell-parent.ts';
import { listHomeworkFiles } from './homework-files.ts';
import { getHomework } from './homework.ts';

interface Seen {
  arrangementId: string;
  /** Without it, the teacher has seen all the files. */
  seenFileIds?: string[];
}

/** `teacherId` is null for staff who do not teach. An edit keeps the answer's time and name, and tells nobody. */
export async function answerHomework(
  ctx: Context,
  { answer, ...seen }: Seen & { answer: string },
  teacherId: string | null,
): Promise<void> {
  const { arrangementId, answers } = await getHomework(ctx, seen.arrangementId);
  const fileIds = await listToAnswer(ctx, seen);
  if (fileIds.length === 0 && answers === 0) throw new Refusal('HOMEWORK_NOT_HANDED_IN');
  const update = ctx.db.updateTable('homework').set({ answer }).where('arrangementId', '=', arrangementId);
  if (fileIds.length === 0) {
    await update.execute();
    return;
  }
  await update.set({ answers: answers + 1, answeredAt: ctx.now, answeredBy: teacherId }).execute();
  await ctx.db.updateTable('homeworkFiles').set({ answered: true }).where('id', 'in', fileIds).execute();
  await tellOfHomeworkAnswer(ctx, await getArrangement(ctx, arrangementId), answers + 1);
}

/** The text of the answer being edited. Empty if the teacher is writing a new one. */
export async function answerToEdit(ctx: Context, seen: Seen): Promise<string> {
  if ((await listToAnswer(ctx, seen)).length > 0) return '';
  return (await getHomework(ctx, seen.arrangementId)).answer ?? '';
}

async function listToAnswer(ctx: Context, { arrangementId, seenFileIds }: Seen): Promise<string[]> {
  const files = await listHomeworkFiles(ctx, [arrangementId]);
  return files.filter(({ id, answered }) => !answered && (seenFileIds?.includes(id) ?? true)).map(({ id }) => id);
}
