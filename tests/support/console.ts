import { randomUUID } from 'node:crypto';
import type { StaffRole } from '../../src/contract/enums.ts';
import { issueStaffToken } from '../../src/server/modules/staff/staff-sessions.ts';
import { createStaff } from '../../src/server/modules/staff/staff.ts';
import { Client } from './client.ts';
import type { TestSchool } from './school.ts';

/** A new member of staff, logged in for 30 days of the school's clock. The role TEACHER needs a `teacherId`. */
export async function logInAs(school: TestSchool, role: StaffRole, teacherId?: string) {
  const ctx = await school.context();
  const email = `staff-${randomUUID().slice(0, 8)}@example.com`;
  const { id } = await createStaff(ctx, { email, name: role.toLowerCase(), role, teacherId });
  return Object.assign(new Client(school.url, await issueStaffToken(ctx, id, 'SESSION')), { id, email });
}
