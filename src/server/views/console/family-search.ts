import { sql, type Expression, type SqlBool } from 'kysely';
import type { Output, Parsed } from '../../../contract/api.ts';
import { readEmail, withoutLayout } from '../../../contract/typed/addresses.ts';
import { plain } from '../../../contract/typed/characters.ts';
import { splitMobile } from '../../modules/accounts/addresses.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import type { Context } from '../../platform/context.ts';
import { fetchPage, mapPage } from '../paging.ts';
import { containing } from '../searching.ts';

/** Fewer digits than this are the end of a number, where a leading zero is a digit like any other. */
const WHOLE_NUMBER_DIGITS = 7;

export async function viewFoundFamilies(
  ctx: Context,
  request: Parsed<'POST /console/families/list'>,
): Promise<Output<'POST /console/families/list'>> {
  const query = ctx.db
    .selectFrom('parents')
    .innerJoin('creditAccounts', 'creditAccounts.parentId', 'parents.id')
    .select(['id', 'name', 'nickname', 'email', 'mobile', 'locked', 'recharged', 'consumed'])
    .select(NICKNAMES.as('children'))
    .where('deletedAt', 'is', null)
    .where(isFoundBy(request.query));
  const page = await fetchPage(query, request, { columns: { joined: 'createdAt' }, newestBy: 'joined', id: 'id' });
  return mapPage(page, ({ recharged, consumed, ...family }) => ({
    ...family,
    ...splitMobile(family.mobile),
    balanceLessons: fromHundredths(recharged - consumed),
  }));
}

const CHILDREN = sql`from students where students.parent_id = parents.id and students.deleted_at is null`;

/** The children's nicknames, for use in a query of `parents`. */
export const NICKNAMES = sql<string[]>`array(select nickname ${CHILDREN} order by created_at, nickname)`;

/** A condition for use in a query of `parents`. */
export function isFoundBy(query = ''): Expression<SqlBool> {
  const typed = readEmail(query) ?? query;
  if (typed === '') return sql`true`;
  return sql`(${sql.join([hasWords(typed), hasReference(typed), ...spellingsOf(typed).map(hasDigits)], sql` or `)})`;
}

/** Each word is somewhere in the family, so "wang lily" finds Lily's mother. */
function hasWords(typed: string): Expression<SqlBool> {
  const children = sql`(select string_agg(nickname || '|' || name, '|') ${CHILDREN})`;
  return containing(sql`concat_ws('|', parents.name, parents.nickname, email, mobile, ${children})`, typed);
}

/** Finds a family by a payment's reference, since money may arrive from a parent who never claimed it. */
function hasReference(typed: string): Expression<SqlBool> {
  return sql`parents.id = (select parent_id from recharges where checkout_id = ${plain(typed).toUpperCase()})`;
}

function hasDigits(digits: string): Expression<SqlBool> {
  return sql`strpos(mobile, ${digits}) > 0`;
}

/** Numbers are stored as E.164, which has neither the 00 of a call abroad nor the 0 of one at home. */
function spellingsOf(typed: string): string[] {
  const digits = /^\+?(\d+)$/.exec(withoutLayout(typed))?.[1];
  if (!digits) return [];
  const bare = digits.replace(/^0+/, '');
  if (bare.length < WHOLE_NUMBER_DIGITS) return [digits];
  const { countryCode, mobile } = splitMobile(`+${bare}`);
  return countryCode && mobile?.startsWith('0') ? [bare, `+${countryCode}${mobile.slice(1)}`] : [bare];
}
