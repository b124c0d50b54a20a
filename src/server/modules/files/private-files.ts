// Files that are served only after checking who asks. Like images, they live in the database.
import type { StaffRole } from '../../../contract/enums.ts';
import { MEGABYTE } from '../../../contract/slide-limits.ts';
import type { Context } from '../../platform/context.ts';
import type { Row } from '../../platform/database/database.ts';
import { measureFiles } from '../../platform/database/file-storage.ts';
import { Refusal } from '../../platform/refusal.ts';

/** A family asks with a parent's token or a paired device's. */
export type Asker =
  | { kind: 'VISITOR' }
  | { kind: 'FAMILY'; parentId: string }
  | { kind: 'STAFF'; role: StaffRole; teacherId: string | null };

/** Whether this asker may have this file. The module that owns a kind of file supplies it. */
export type FileCheck = (ctx: Context, asker: Asker, fileId: string) => Promise<boolean>;

type File = Row<'privateFiles'>;

export function privateFileUrl(id: string): string {
  return `/api/files/${id}`;
}

/** Returns the file's id. */
export async function storePrivateFile(
  ctx: Context,
  file: Pick<File, 'kind' | 'parentId' | 'contentType' | 'bytes'>,
): Promise<string> {
  const storage = await measureFiles(ctx);
  if (storage && storage.used + file.bytes.length > storage.limit)
    throw new Refusal('FILE_STORAGE_FULL', { megabytes: storage.limit / MEGABYTE });
  const { id } = await ctx.db
    .insertInto('privateFiles')
    .values({ ...file, size: file.bytes.length, createdAt: ctx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function findFileKind(ctx: Context, id: string): Promise<File['kind'] | undefined> {
  return (await ctx.db.selectFrom('privateFiles').select('kind').where('id', '=', id).executeTakeFirst())?.kind;
}

/** The caller has checked that the asker may read the file. */
export function readPrivateFile(ctx: Context, id: string): Promise<Pick<File, 'contentType' | 'bytes'> | undefined> {
  return ctx.db.selectFrom('privateFiles').select(['contentType', 'bytes']).where('id', '=', id).executeTakeFirst();
}

export async function erasePrivateFiles(ctx: Context, ids: string[]): Promise<void> {
  if (ids.length > 0) await ctx.db.deleteFrom('privateFiles').where('id', 'in', ids).execute();
}
