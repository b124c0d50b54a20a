// A report's picture has an address that needs no login, since WeChat's long press can save nothing else. So it is
// drawn only when the parent asks, and is kept only long enough for her to save or send it.
import type { RatedSkill, Shades } from '../../../contract/api.ts';
import { before, DAY } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { storeImage } from '../images/images.ts';

const KEPT_PER_FAMILY = 5;

/** All that the picture shows. */
export interface ReportPictureContent {
  school: string;
  shades: Shades | undefined;
  /** A file under assets/. */
  avatar: string;
  title: string;
  lesson: string;
  dateAndTeacher: string;
  stars: number;
  comment: string;
  skills: RatedSkill[];
  link: string;
  offer: string;
  code: string;
  hint: string;
}

/** Returns the picture's id. The caller locks the parent first. */
export async function storeReportPicture(ctx: Context, parentId: string, png: Buffer): Promise<string> {
  const surplus = ctx.db
    .selectFrom('images')
    .select('id')
    .where((eb) => eb.and({ parentId, kind: 'REPORT' }))
    .orderBy('createdAt', 'desc')
    .offset(KEPT_PER_FAMILY - 1);
  await ctx.db.deleteFrom('images').where('id', 'in', surplus).execute();
  return storeImage(ctx, { kind: 'REPORT', parentId, contentType: 'image/png', bytes: png });
}

export async function eraseReportPictures(ctx: Context, parentId: string): Promise<void> {
  await ctx.db.deleteFrom('images').where('parentId', '=', parentId).where('kind', '=', 'REPORT').execute();
}

export async function eraseOldReportPictures(ctx: Context): Promise<void> {
  await ctx.db
    .deleteFrom('images')
    .where('kind', '=', 'REPORT')
    .where('createdAt', '<=', before(ctx.now, DAY))
    .execute();
}
