import { lockContact, type Contact } from '../../modules/families/advisors.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { updateStaff } from '../../modules/staff/staff.ts';
import { transact } from '../../platform/database/transaction.ts';
import { Refusal } from '../../platform/refusal.ts';

export function changeContact(ctx: StaffContext, staffId: string, changes: Partial<Contact>): Promise<void> {
  return transact(ctx, async (tx) => {
    const { email, phone, qrCode } = { ...(await lockEditableContact(tx, staffId)), ...changes };
    await updateStaff(tx, staffId, { contactEmail: email, contactPhone: phone, contactQrCode: qrCode });
  });
}

/** Parents send money where their advisor's code leads, so no advisor may change a colleague's. */
export async function lockEditableContact(ctx: StaffContext, staffId: string): Promise<Contact> {
  const contact = await lockContact(ctx, staffId);
  if (staffId !== ctx.viewer.id && ctx.viewer.role !== 'OWNER') throw new Refusal('FORBIDDEN');
  return contact;
}
