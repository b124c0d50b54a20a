import { sql } from 'kysely';
import type { Language, Locale } from '../../../contract/enums.ts';
import { languageOf } from '../../../contract/languages.ts';
import type { Context } from '../../platform/context.ts';

export interface Recipient {
  /** The parent's or the teacher's id. */
  id: string;
  email: string | null;
  mobile: string | null;
  locale: Locale;
  language: Language;
  zoneId: string;
}

/** Undefined for a parent who is locked or deleted, and for a teacher who has no working login. */
export async function findRecipient(
  ctx: Context,
  { parentId, teacherId }: { parentId?: string | null; teacherId?: string | null },
): Promise<Recipient | undefined> {
  const found = parentId ? await findParent(ctx, parentId) : teacherId && (await findTeacher(ctx, teacherId));
  return found ? { ...found, language: languageOf(found.locale) } : undefined;
}

function findParent(ctx: Context, id: string): Promise<Omit<Recipient, 'language'> | undefined> {
  return ctx.db
    .selectFrom('parents')
    .select(['id', 'email', 'mobile', 'locale', 'zoneId'])
    .where('id', '=', id)
    .where('locked', '=', false)
    .where('deletedAt', 'is', null)
    .executeTakeFirst();
}

/** A teacher as a recipient, in the zone that her console shows. */
function findTeacher(ctx: Context, id: string): Promise<Omit<Recipient, 'language'> | undefined> {
  return ctx.db
    .selectFrom('staff')
    .innerJoin('teachers', 'teachers.id', 'staff.teacherId')
    .select(['teachers.id', 'email', 'locale', sql<null>`null`.as('mobile')])
    .select(sql<string>`case role when 'TEACHER' then teachers.zone_id else staff.zone_id end`.as('zoneId'))
    .where('teachers.id', '=', id)
    .where('active', '=', true)
    .executeTakeFirst();
}
