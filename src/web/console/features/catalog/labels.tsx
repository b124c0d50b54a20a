import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ListedCourse, ListedGroup, ListedTeacher } from '../../../../contract/api.ts';
import { WEEKDAYS, type Weekday } from '../../../../contract/enums.ts';
import { SLOT_MINUTES } from '../../../../contract/field-rules.ts';
import { addDays, formatWeekday } from '../../../shared/dates.ts';
import { m } from '../../../shared/messages.ts';

const A_MONDAY = '2024-01-01';

export const SUBJECT_LABELS = { ENGLISH: m.courses_english, MATH: m.courses_math };
export const LEVEL_LABELS = {
  BRONZE: m.teacher_level_bronze,
  SILVER: m.teacher_level_silver,
  GOLD: m.teacher_level_gold,
  PLATINUM: m.teacher_level_platinum,
};

export function CourseStatus({ course }: { course: Pick<ListedCourse, 'archived' | 'ready'> }): ReactNode {
  if (course.archived) return <Status color="gray">{m.catalog_archived()}</Status>;
  return course.ready ? (
    <Status color="green">{m.catalog_on_offer()}</Status>
  ) : (
    <Status color="orange">{m.catalog_coming_soon()}</Status>
  );
}

export function TeacherStatus({ teacher }: { teacher: ListedTeacher }): ReactNode {
  if (teacher.archived) return <Status color="gray">{m.catalog_archived()}</Status>;
  return teacher.available ? (
    <Status color="green">{m.catalog_available()}</Status>
  ) : (
    <Status color="orange">{m.catalog_unavailable()}</Status>
  );
}

/** In a narrow column, a plain badge would cut its text short. */
export function Status(badge: { color: string; children: string }): ReactNode {
  return <Badge {...badge} miw="max-content" />;
}

export function weekdayLabel(day: Weekday, width?: 'long'): string {
  return formatWeekday(addDays(A_MONDAY, WEEKDAYS.indexOf(day)), width);
}

/** `19:30` */
export function slotLabel(index: number): string {
  return new Date(index * SLOT_MINUTES * 60_000).toISOString().slice(11, 16);
}

/** `Tue 19:00, Fri 19:00 (Toronto)` */
export function groupTimesLabel({ times, zoneName }: ListedGroup): string {
  if (times.length === 0) return m.catalog_ended();
  return `${times.map(({ dayOfWeek, index }) => `${weekdayLabel(dayOfWeek)} ${slotLabel(index)}`).join(', ')} (${zoneName})`;
}
