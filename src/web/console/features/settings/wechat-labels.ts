import type { FieldSource, TemplatePurpose } from '../../../../contract/wechat-templates.ts';
import { m } from '../../../shared/messages.ts';

export const PURPOSES: Record<TemplatePurpose, { name: () => string; carries: () => string }> = {
  REMINDER: { name: m.routes_purpose_reminder, carries: m.routes_carries_reminder },
  CHANGE: { name: m.routes_purpose_change, carries: m.routes_carries_change },
  REPORT: { name: m.routes_purpose_report, carries: m.routes_carries_report },
  PAYMENT: { name: m.routes_purpose_payment, carries: m.routes_carries_payment },
  BALANCE: { name: m.routes_purpose_balance, carries: m.routes_carries_balance },
  COUPON: { name: m.routes_purpose_coupon, carries: m.routes_carries_coupon },
  ANNOUNCEMENT: { name: m.routes_purpose_announcement, carries: m.routes_carries_announcement },
};

export const SOURCES: Record<FieldSource, () => string> = {
  EVENT: m.routes_source_event,
  CHILD: m.routes_source_child,
  COURSE: m.routes_source_course,
  TEACHER: m.routes_source_teacher,
  TIME: m.routes_source_time,
  AMOUNT: m.routes_source_amount,
  LESSONS: m.routes_source_lessons,
  LESSONS_LEFT: m.routes_source_lessons_left,
  DETAILS: m.routes_source_details,
  REFERENCE: m.routes_source_reference,
  SCHOOL_NAME: m.routes_source_school_name,
  FIXED: m.routes_source_fixed,
};
