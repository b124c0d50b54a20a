import type { Gender } from '../../contract/enums.ts';
import { m } from './messages.ts';

export const GENDER_LABELS: Record<Gender, () => string> = {
  UNKNOWN: m.students_gender_unknown,
  BOY: m.students_gender_boy,
  GIRL: m.students_gender_girl,
};
