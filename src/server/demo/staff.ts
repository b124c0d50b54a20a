import { createStaff, DEMO_STAFF } from '../modules/staff/staff.ts';
import type { Context } from '../platform/context.ts';

const NAMES = { OWNER: 'Olivia (invented)', ADVISOR: 'Emma (invented)', TEACHER: 'Hannah (invented)' };

export async function seedStaff(ctx: Context, teacherId: string): Promise<void> {
  for (const { role, email } of DEMO_STAFF)
    await createStaff(ctx, { role, email, name: NAMES[role], teacherId: role === 'TEACHER' ? teacherId : null });
}
