import type { PageKind } from '../../../contract/school-rules.ts';
import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Localized } from '../../platform/texts/localized.ts';

const COMMON_TAG = /<\/?(?:a|b|br|div|em|h[1-6]|i|img|li|ol|p|script|span|strong|table|ul)(?=\s|\/?>)/i;

/** Markup would do no harm, as a page is only ever shown as text, but parents would read its tags. */
export async function storePage(ctx: Context, kind: PageKind, body: Localized): Promise<void> {
  const tag = COMMON_TAG.exec(Object.values(body).join('\n'))?.[0];
  if (tag) throw new Refusal('PAGE_NEEDS_PLAIN_TEXT', { tag: `${tag}>` });
  await ctx.db
    .insertInto('pages')
    .values({ kind, body })
    .onConflict((conflict) => conflict.column('kind').doUpdateSet({ body }))
    .execute();
}

/** Empty for a page that the school has not worded. */
export async function getWording(ctx: Context, kind: PageKind): Promise<Localized> {
  const page = await ctx.db.selectFrom('pages').select('body').where('kind', '=', kind).executeTakeFirst();
  return page?.body ?? { en: '' };
}
