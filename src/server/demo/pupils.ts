import { randomUUID } from 'node:crypto';
import { markReportOpened } from '../modules/arrangements/outcomes.ts';
import { createNote } from '../modules/students/notes.ts';
import type { Context } from '../platform/context.ts';

const NOTES = [
  'Shy for the first few minutes. Ask about her cat, Mimi, and she is away.',
  'She reads “th” as “s”. Showing her your mouth works better than repeating the word.',
];

/** Hannah leaves notes on Lily, and the parent has opened every report but the latest. */
export async function seedPupilCard(ctx: Context, parentId: string, teacherId: string): Promise<void> {
  const reports = await ctx.db
    .selectFrom('arrangements')
    .innerJoin('meetings', 'meetings.id', 'arrangements.meetingId')
    .select(['arrangements.id', 'arrangements.endsAt', 'studentId', 'teacherId'])
    .where('parentId', '=', parentId)
    .where('status', '=', 'FINISHED')
    .orderBy('arrangements.startsAt', 'desc')
    .execute();
  for (const { id } of reports.slice(1)) await markReportOpened(ctx, parentId, id);

  const { id: staffId } = await ctx.db
    .selectFrom('staff')
    .select('id')
    .where('teacherId', '=', teacherId)
    .executeTakeFirstOrThrow();
  const teachersReports = reports.filter((report) => report.teacherId === teacherId);
  for (const [index, text] of NOTES.entries()) {
    const lesson = teachersReports.at(-1 - 4 * index);
    if (!lesson) continue;
    await createNote(
      { ...ctx, now: lesson.endsAt },
      { id: randomUUID(), parentId, studentId: lesson.studentId, staffId, text },
    );
  }
}
