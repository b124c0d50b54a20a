import type { TestSchool } from './school.ts';

/** A parent's app never learns a meeting's id, which is what the console's calls take. */
export async function meetingOf(school: TestSchool, lesson: { id: string } | undefined) {
  const { meetingId } = await school.db
    .selectFrom('arrangements')
    .select('meetingId')
    .where('id', '=', lesson!.id)
    .executeTakeFirstOrThrow();
  return meetingId;
}

export const taught = (lesson: { id: string } | undefined, remark = 'Well read.') =>
  ({ arrangementId: lesson!.id, outcome: 'FINISHED', star: 5, remark }) as const;
