import type { StaffRole } from '../../../contract/enums.ts';
import { m } from '../../shared/messages.ts';

export function roleLabel(role: StaffRole): string {
  return { OWNER: m.console_role_owner, ADVISOR: m.console_role_advisor, TEACHER: m.console_role_teacher }[role]();
}
