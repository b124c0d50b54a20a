import type { CourseType } from '../../contract/enums.ts';
import { m } from './messages.ts';

export function courseTypeLabel(type: CourseType): string {
  return type === 'VIP' ? m.course_type_vip() : m.course_type_group();
}
