import type { Parent } from '../../contract/api.ts';
import type { CourseType } from '../../contract/enums.ts';
import { m } from './messages.ts';

export function courseTypeLabel(type: CourseType): string {
  return type === 'VIP' ? m.course_type_vip() : m.course_type_group();
}

/** `+86 13812345678`, or null for a parent who has given none. */
export function mobileLabel({ countryCode, mobile }: Pick<Parent, 'countryCode' | 'mobile'>): string | null {
  return countryCode && mobile ? `+${countryCode} ${mobile}` : null;
}
