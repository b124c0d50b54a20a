// The photos and recordings that are handed in.
import { createHash } from 'node:crypto';
import { sql, type SqlBool } from 'kysely';
import { HOMEWORK_LIMITS, type HomeworkFileKind } from '../../../contract/homework.ts';
import { after, before, DAY } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { erasePrivateFiles, storePrivateFile } from '../files/private-files.ts';
import type { HomeworkRow } from './homework.ts';

export interface Upload {
  kind: HomeworkFileKind;
  contentType: string;
  bytes: Buffer;
}

/** A condition for `selectHomework`: something that was handed in has no answer yet. */
export const IS_WAITING = sql<SqlBool>`exists (
  select from homework_files waiting where waiting.arrangement_id = homework.arrangement_id and not waiting.answered)`;

export async function listHomeworkFiles(ctx: Context, arrangementIds: string[]): Promise<Row<'homeworkFiles'>[]> {
  if (arrangementIds.length === 0) return [];
  return ctx.db
    .selectFrom('homeworkFiles')
    .selectAll()
    .where('arrangementId', 'in', arrangementIds)
    .orderBy('position')
    .execute();
}

/** A file added after an answer puts the homework back in the teacher's queue. */
export async function addHomeworkFile(ctx: Context, homework: HomeworkRow, { kind, ...file }: Upload): Promise<void> {
  const { arrangementId, parentId } = homework;
  const hash = createHash('sha256').update(file.bytes).digest('hex');
  const others = await listHomeworkFiles(ctx, [arrangementId]);
  if (others.some((other) => other.hash === hash)) return;
  const waiting = others.filter(({ answered }) => !answered);
  if (waiting.length >= HOMEWORK_LIMITS.files) throw new Refusal('HOMEWORK_FULL', { max: HOMEWORK_LIMITS.files });

  const id = await storePrivateFile(ctx, { ...file, kind: 'HOMEWORK', parentId });
  const position = (others.at(-1)?.position ?? 0) + 1;
  await ctx.db
    .insertInto('homeworkFiles')
    .values({ id, arrangementId, position, kind, hash, createdAt: ctx.now })
    .execute();
  if (waiting.length === 0) await noteHandedIn(ctx, arrangementId, ctx.now);
}

/** Removing the last file reopens the homework, unless it has been answered. */
export async function removeHomeworkFile(ctx: Context, homework: HomeworkRow, fileId: string): Promise<void> {
  const files = await listHomeworkFiles(ctx, [homework.arrangementId]);
  if (!files.some(({ id }) => id === fileId)) throw notFound();
  await erasePrivateFiles(ctx, [fileId]);
  if (files.length === 1 && !homework.answeredAt) await noteHandedIn(ctx, homework.arrangementId, null);
}

async function noteHandedIn(ctx: Context, arrangementId: string, handedInAt: Date | null): Promise<void> {
  await ctx.db.updateTable('homework').set({ handedInAt }).where('arrangementId', '=', arrangementId).execute();
}

export function keptUntil(ctx: Context, { createdAt }: { createdAt: Date }): Date {
  return after(createdAt, ctx.settings.homeworkDays * DAY);
}

/** Erases only the files. The task, the answer and the fact that it was handed in all stay. */
export async function eraseOldHomeworkFiles({ db, now, settings }: Context): Promise<void> {
  const old = db
    .selectFrom('homeworkFiles')
    .select('id')
    .where('createdAt', '<=', before(now, settings.homeworkDays * DAY));
  await db.deleteFrom('privateFiles').where('id', 'in', old).execute();
}
