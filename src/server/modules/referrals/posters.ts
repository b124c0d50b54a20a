import { formatOffer } from '../../../contract/money.ts';
import type { Shades } from '../../../contract/api.ts';
import type { Context } from '../../platform/context.ts';
import { languageOf } from '../../../contract/languages.ts';
import { hashOf } from '../../platform/secrets.ts';
import { shadesOf } from '../../platform/shades.ts';
import { say } from '../../platform/texts/localized.ts';
import { m } from '../../platform/texts/messages.ts';
import type { ParentRow } from '../accounts/parents.ts';
import { erasePosters, imageUrl, storeImage } from '../images/images.ts';

/** Raise it when the fonts gain characters, so that stored posters are drawn again. */
const FONT_EDITION = '2';

export type PosterContent = Record<'school' | 'link' | 'headline' | 'pitch' | 'offer' | 'hint', string> & {
  /** Absent for the edition's own logo, so that such a poster keeps its fingerprint. */
  logoId?: string;
  shades?: Shades;
};

export function inviteUrl(ctx: Context, parent: ParentRow): string {
  return `${ctx.publicUrl}/home/${parent.promoteCode}`;
}

export function posterContent(ctx: Context, parent: ParentRow): PosterContent {
  const locale = languageOf(parent.locale);
  const { scholarship, currency } = ctx.settings;
  return {
    school: say(ctx.settings.name, locale),
    link: inviteUrl(ctx, parent),
    headline: m.poster_headline({}, { locale }),
    pitch: m.poster_pitch({}, { locale }),
    offer: scholarship > 0 ? m.poster_offer({ amount: formatOffer(scholarship / 100, currency) }, { locale }) : '',
    hint: m.poster_hint({}, { locale }),
    logoId: ctx.settings.logo?.imageId,
    shades: ctx.settings.color ? shadesOf(ctx.settings.color) : undefined,
  };
}

/** The stored poster's URL; null if there is none, or its content is out of date. */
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
  // A name beyond ASCII may have been drawn as boxes by an earlier font.
  return hashOf(JSON.stringify(content) + (/\P{ASCII}/u.test(content.school) ? FONT_EDITION : ''));
}
