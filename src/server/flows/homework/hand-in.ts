import { HOMEWORK_LIMITS } from '../../../contract/homework.ts';
import { lockUndeletedParent } from '../../modules/accounts/parents.ts';
import { getArrangement } from '../../modules/arrangements/arrangements.ts';
import { addHomeworkFile, removeHomeworkFile, type Upload } from '../../modules/homework/homework-files.ts';
import { getHomework, type HomeworkRow } from '../../modules/homework/homework.ts';
import { typeOfRecording } from '../../modules/homework/recordings.ts';
import { redraw } from '../../modules/images/pictures.ts';
import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';

interface Whose {
  parentId: string;
  arrangementId: string;
}

/** The photo is re-encoded, which drops the place where it was taken. */
export function handInPhoto(ctx: Context, whose: Whose, read: () => Promise<Buffer>): Promise<void> {
  const { pixels } = HOMEWORK_LIMITS;
  return handIn(ctx, whose, async () => ({
    kind: 'PHOTO',
    contentType: 'image/jpeg',
    bytes: await redraw(read, (image) => image.resize(pixels, pixels, { fit: 'inside', withoutEnlargement: true })),
  }));
}

export function handInRecording(ctx: Context, whose: Whose, read: () => Promise<Buffer>): Promise<void> {
  return handIn(ctx, whose, async () => {
    const bytes = await read();
    return { kind: 'VOICE', contentType: typeOfRecording(bytes), bytes };
  });
}

export function removeHandedIn(ctx: Context, whose: Whose, fileId: string): Promise<void> {
  return changeHomework(ctx, whose, (tx, homework) => removeHomeworkFile(tx, homework, fileId));
}

/** The file is read outside the transaction, and only for homework that exists. */
async function handIn(ctx: Context, whose: Whose, receive: () => Promise<Upload>): Promise<void> {
  await getFamilysHomework(ctx, whose);
  const upload = await receive();
  await changeHomework(ctx, whose, (tx, homework) => addHomeworkFile(tx, homework, upload));
}

function changeHomework(
  ctx: Context,
  whose: Whose,
  change: (ctx: Context, homework: HomeworkRow) => Promise<void>,
): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockUndeletedParent(tx, whose.parentId);
    await change(tx, await getFamilysHomework(tx, whose));
  });
}

async function getFamilysHomework(ctx: Context, { parentId, arrangementId }: Whose): Promise<HomeworkRow> {
  await getArrangement(ctx, arrangementId, parentId);
  return getHomework(ctx, arrangementId);
}
