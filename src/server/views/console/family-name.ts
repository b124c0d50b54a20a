import { sql } from 'kysely';

/** A parent who has given no name is shown by address. */
export const FAMILY_NAME = sql<string>`
  coalesce(nullif(parents.name, ''), nullif(parents.nickname, ''), parents.email, parents.mobile, '')`;
