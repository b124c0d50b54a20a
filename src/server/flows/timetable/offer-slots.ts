import type { Context } from '../../platform/context.ts';
import { transact } from '../../platform/database/transaction.ts';
import { closeSlots, openSlots } from '../../modules/slots/offered-slots.ts';
import { getTeacher, lockTeachers } from '../../modules/teachers/teachers.ts';
import { offerAfterCommit } from '../../planner/waitlists.ts';

/** Slots that are not named stay as they are, and so does every booking. */
export function offerSlots(
  ctx: Context,
  teacherId: string,
  { open, close = [] }: { open: number[]; close?: number[] },
): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockTeachers(tx, [teacherId]);
    await getTeacher(tx, teacherId);
    await closeSlots(tx, teacherId, close);
    await openSlots(tx, teacherId, open);
    await offerAfterCommit(tx, { teacherIds: [teacherId] });
  });
}
