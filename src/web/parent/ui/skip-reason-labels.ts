import type { SkipReason } from '../../../contract/enums.ts';
import { m } from '../../shared/messages.ts';

export const SKIP_REASON_LABELS: Record<SkipReason, () => string> = {
  TEACHER_AWAY: m.schedule_skip_teacher_away,
  SCHOOL_CLOSED: m.schedule_skip_school_closed,
  FAMILY_LEAVE: m.schedule_skip_family_leave,
  TEACHER_BUSY: m.schedule_skip_teacher_busy,
  CHILD_BUSY: m.schedule_skip_child_busy,
  GROUP_FULL: m.schedule_skip_group_full,
  UNPAID: m.schedule_skip_unpaid,
};
