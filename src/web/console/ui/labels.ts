import type { CancelReason, StaffRole } from '../../../contract/enums.ts';
import { m } from '../../shared/messages.ts';

export function roleLabel(role: StaffRole): string {
  return { OWNER: m.console_role_owner, ADVISOR: m.console_role_advisor, TEACHER: m.console_role_teacher }[role]();
}

export function cancelReasonLabel(reason: CancelReason): string {
  return {
    LEAVE_STUDENT: m.schedule_reason_leave_student,
    LEAVE_TEACHER: m.schedule_reason_leave_teacher,
    ABSENT_STUDENT: m.schedule_reason_absent_student,
    ABSENT_TEACHER: m.schedule_reason_absent_teacher,
    OTHERS: m.schedule_reason_others,
  }[reason]();
}
