import type { Currency, Gender } from '../../../contract/enums.ts';
import type { Address } from '../accounts/addresses.ts';
import type { TeacherRow } from '../teachers/teachers.ts';
import type { NamedCourse } from './offerings.ts';
import type { WrittenTimes } from './values/times.ts';

export interface Price {
  paid: number;
  currency: Currency;
}

/** A row as it was understood. A cell that is empty, or could not be read, is absent. */
export interface Entry {
  row: number;
  parentName?: string;
  email?: Address;
  mobile?: Address;
  zoneId?: string;
  childName?: string;
  nickname?: string;
  gender?: Gender;
  birthday?: string;
  balance?: number;
  /** The row whose merged cell gives this row its balance or price. */
  sharesMoneyWith?: number;
  price?: Price;
  course?: NamedCourse;
  teacher?: TeacherRow;
  weekly?: WrittenTimes;
  lessonsDone?: number;
}
