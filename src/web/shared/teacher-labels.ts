import type { Accent, Country, TeacherLevel } from '../../contract/enums.ts';
import { m } from './messages.ts';

export const COUNTRY_LABELS: Record<Country, () => string> = {
  US: m.teacher_country_us,
  UK: m.teacher_country_uk,
  CANADA: m.teacher_country_canada,
};

export const ACCENT_LABELS: Record<Accent, () => string> = {
  AMERICAN: m.teacher_accent_american,
  BRITISH: m.teacher_accent_british,
};

export const LEVEL_LABELS: Record<TeacherLevel, () => string> = {
  BRONZE: m.teacher_level_bronze,
  SILVER: m.teacher_level_silver,
  GOLD: m.teacher_level_gold,
  PLATINUM: m.teacher_level_platinum,
};
