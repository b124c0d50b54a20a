import type { CancelReason } from '../../contract/enums.ts';
import { m } from './messages.ts';

export const CANCEL_REASON_LABELS: Record<CancelReason, () => string> = {
  LEAVE_STUDENT: m.schedule_reason_leave_student,
  LEAVE_TEACHER: m.schedule_reason_leave_teacher,
  ABSENT_STUDENT: m.schedule_reason_absent_student,
  ABSENT_TEACHER: m.schedule_reason_absent_teacher,
  OTHERS: m.schedule_reason_others,
};
