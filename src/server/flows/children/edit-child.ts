import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { birthdayRange, MAX_CHILDREN } from '../../../contract/field-rules.ts';
import { lockUndeletedParent, type ParentRow } from '../../modules/accounts/parents.ts';
import { erasePhoto, isOwnPhoto } from '../../modules/images/photos.ts';
import { AVATARS } from '../../modules/students/avatars.ts';
import {
  createStudent,
  getStudent,
  listStudents,
  updateStudent,
  type StudentInfo,
} from '../../modules/students/students.ts';
import { Refusal } from '../../platform/refusal.ts';
import { dateAt } from '../../platform/zones.ts';

export function addChild(
  ctx: Context,
  parentId: string,
  child: StudentInfo & { avatar: string; requestId?: string },
): Promise<string> {
  return transact(ctx, async (tx) => {
    const parent = await lockUndeletedParent(tx, parentId);
    const children = await listStudents(tx, parentId);
    const resent = children.find(({ requestId }) => requestId === child.requestId);
    if (resent) return resent.id;

    if (children.length >= MAX_CHILDREN) throw new Refusal('TOO_MANY_CHILDREN', { max: MAX_CHILDREN });
    checkBirthday(tx, parent, child.birthday);
    await checkAvatar(tx, parentId, child.avatar);
    return createStudent(tx, { ...child, parentId });
  });
}

export function changeChildInfo(ctx: Context, parentId: string, id: string, info: StudentInfo): Promise<void> {
  return transact(ctx, async (tx) => {
    const parent = await lockUndeletedParent(tx, parentId);
    const child = await getStudent(tx, parentId, id);
    // A child who has outgrown the allowed ages can still be renamed.
    if (info.birthday !== child.birthday) checkBirthday(tx, parent, info.birthday);
    await updateStudent(tx, id, info);
  });
}

export function changeChildAvatar(ctx: Context, parentId: string, id: string, avatar: string): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockUndeletedParent(tx, parentId);
    const child = await getStudent(tx, parentId, id);
    await checkAvatar(tx, parentId, avatar);
    await updateStudent(tx, id, { avatar });
    await erasePhoto(tx, child.avatar);
  });
}

function checkBirthday(ctx: Context, parent: ParentRow, birthday: string | null): void {
  if (birthday === null) throw new Refusal('MALFORMED', { field: 'birthday' });
  const range = birthdayRange(dateAt(ctx.now, parent.zoneId));
  if (birthday < range.min || birthday > range.max) throw new Refusal('BIRTHDAY_OUT_OF_RANGE', range);
}

async function checkAvatar(ctx: Context, parentId: string, avatar: string): Promise<void> {
  if (!AVATARS.some(({ url }) => url === avatar) && !(await isOwnPhoto(ctx, parentId, avatar)))
    throw new Refusal('UNKNOWN_AVATAR');
}
