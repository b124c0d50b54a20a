import type { Context } from '../../platform/context.ts';
import { languageOf } from '../../../contract/languages.ts';
import { hashOf } from '../../platform/secrets.ts';
import { say, translated } from '../../platform/texts/localized.ts';
import type { ParentRow } from '../accounts/parents.ts';
import { erasePosters, imageUrl, storeImage } from '../images/images.ts';

const TEXTS = {
  headline: translated('The lesson your child looks forward to', '让孩子盼着上的\n外教课', '讓孩子期待的\n外師課'),
  pitch: translated(
    'Live English and math for ages 4 to 12',
    '4 至 12 岁 · 英语和数学直播课',
    '4 至 12 歲 · 英語與數學直播課',
  ),
  offer: translated(
    'Sign up and get a ${dollars} scholarship',
    '注册即得 ${dollars} 奖学金',
    '註冊即享 ${dollars} 獎學金',
  ),
  hint: translated('Scan, or press and hold, to join', '扫一扫或长按识别二维码', '掃描或長按 QR Code 加入'),
};

export type PosterContent = Record<keyof typeof TEXTS | 'school' | 'link', string>;

export function inviteUrl(ctx: Context, parent: ParentRow): string {
  return `${ctx.publicUrl}/home/${parent.promoteCode}`;
}

export function posterContent(ctx: Context, parent: ParentRow): PosterContent {
  const language = languageOf(parent.locale);
  return {
    school: say(ctx.settings.name, language),
    link: inviteUrl(ctx, parent),
    headline: say(TEXTS.headline, language),
    pitch: say(TEXTS.pitch, language),
    offer: ctx.settings.scholarship > 0 ? say(TEXTS.offer, language, { dollars: ctx.settings.scholarship / 100 }) : '',
    hint: say(TEXTS.hint, language),
  };
}

/** Its URL, unless anything drawn on it has changed since. */
export async function findPoster(ctx: Context, parent: ParentRow): Promise<string | null> {
  const fingerprint = fingerprintOf(posterContent(ctx, parent));
  const poster = await ctx.db
    .selectFrom('posters')
    .select('imageId')
    .where('parentId', '=', parent.id)
    .where('fingerprint', '=', fingerprint)
    .executeTakeFirst();
  return poster ? imageUrl(poster.imageId) : null;
}

export async function replacePoster(
  ctx: Context,
  parentId: string,
  content: PosterContent,
  png: Buffer,
): Promise<void> {
  await erasePosters(ctx, parentId);
  const imageId = await storeImage(ctx, { kind: 'POSTER', parentId, contentType: 'image/png', bytes: png });
  await ctx.db
    .insertInto('posters')
    .values({ parentId, imageId, fingerprint: fingerprintOf(content) })
    .execute();
}

function fingerprintOf(content: PosterContent): string {
  return hashOf(JSON.stringify(content));
}
