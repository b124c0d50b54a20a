import { sql, type SqlBool } from 'kysely';
import type { NamedSlide } from '../../../contract/api.ts';
import { OPENS_BEFORE_MINUTES } from '../../../contract/classroom/limits.ts';
import { MAX_SLIDES } from '../../../contract/slide-limits.ts';
import type { SlideOrder } from '../../../contract/slide-order.ts';
import { after, before, DAY, MINUTE } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { erasePrivateFiles, storePrivateFile } from '../files/private-files.ts';
import { withUrl } from './slides.ts';

/** A WebP picture. */
export interface Page {
  name: string;
  bytes: Buffer;
  width: number;
  height: number;
}

const isUnused = sql<SqlBool>`slides.position is null and not exists (select from kept_slides where slide_id = slides.id)`;

/** Changes to a lesson's slides take turns. A booking that refers to the lesson does not wait. */
export async function lockLesson(ctx: Context, id: string): Promise<void> {
  await ctx.db
    .selectFrom('lessons')
    .select('id')
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);
}

/** Only staff see a new page until `setSlides` gives it a position. */
export function addPage(ctx: Context, lessonId: string, { bytes, ...page }: Page): Promise<NamedSlide> {
  return transact(ctx, async (tx) => {
    await lockLesson(tx, lessonId);
    const id = await storePrivateFile(tx, { kind: 'SLIDE', parentId: null, contentType: 'image/webp', bytes });
    await tx.db
      .insertInto('slides')
      .values({ ...page, id, lessonId })
      .execute();
    return withUrl({ ...page, id, sample: false });
  });
}

/** A slide that is left out is erased, unless a meeting began with it. */
export function setSlides(ctx: Context, lessonId: string, order: SlideOrder): Promise<void> {
  const slideIds = [...new Set(order.slideIds)];
  return transact(ctx, async (tx) => {
    await lockLesson(tx, lessonId);
    // Two editors' additions may together exceed the limit.
    if (slideIds.length > MAX_SLIDES) throw new Refusal('TOO_MANY_SLIDES');
    await keepForBegunMeetings(tx, lessonId);
    const isListed = sql<boolean>`id = any(${slideIds}::uuid[])`;
    const changed = await tx.db
      .updateTable('slides')
      .set({
        position: sql`array_position(${slideIds}::uuid[], id)`,
        sample: sql`${isListed} and id = any(${order.sampleIds}::uuid[])`,
      })
      .where('lessonId', '=', lessonId)
      .where((eb) => eb.or([isListed, eb('position', 'is not', null)]))
      .returning(['id', 'position', sql<boolean>`${isUnused}`.as('isUnused')])
      .execute();
    if (changed.filter(({ position }) => position !== null).length < slideIds.length) throw new Refusal('SLIDE_GONE');
    await erasePrivateFiles(
      tx,
      changed.filter((slide) => slide.isUnused).map(({ id }) => id),
    );
  });
}

/** A meeting has begun once its room is open, since the teacher may draw on a slide from then on. */
async function keepForBegunMeetings(ctx: Context, lessonId: string): Promise<void> {
  const opensBy = after(ctx.now, OPENS_BEFORE_MINUTES * MINUTE);
  await sql`
    insert into kept_slides (meeting_id, slide_id, position)
    select begun.id, slides.id, slides.position
    from slides, (
      select id from meetings where lesson_id = ${lessonId} and starts_at <= ${opensBy} and not called_off
      union select meeting_id from arrangements
        where lesson_id = ${lessonId} and starts_at <= ${opensBy} and status <> 'CANCELED'
    ) begun
    where slides.lesson_id = ${lessonId} and slides.position is not null and not exists (
      select from kept_slides join slides kept on kept.id = slide_id
      where meeting_id = begun.id and kept.lesson_id = ${lessonId})`.execute(ctx.db);
}

/** Erases the pages that were never saved, and the files of lessons that are gone. */
export async function eraseUnusedSlides(ctx: Context): Promise<void> {
  // Delete the slide before its file, so that a slide being saved at this moment is checked again, and stays.
  await ctx.db
    .deleteFrom('slides')
    .using('privateFiles')
    .whereRef('privateFiles.id', '=', 'slides.id')
    .where('createdAt', '<', before(ctx.now, DAY))
    .where(isUnused)
    .execute();
  const orphans = await ctx.db
    .selectFrom('privateFiles')
    .select('id')
    .where('kind', '=', 'SLIDE')
    .where(sql<SqlBool>`not exists (select from slides where slides.id = private_files.id)`)
    .limit(1000)
    .execute();
  await erasePrivateFiles(
    ctx,
    orphans.map(({ id }) => id),
  );
}
