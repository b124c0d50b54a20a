import { accessEndpoints } from './access.ts';
import { courseEndpoints } from './courses.ts';
import { priceEndpoints } from './prices.ts';
import { teacherRecordEndpoints } from './teachers.ts';

/** The console's calls. All of them are additions to the specification. */
export const consoleEndpoints = {
  ...accessEndpoints,
  ...courseEndpoints,
  ...teacherRecordEndpoints,
  ...priceEndpoints,
} as const;

export type * from './access.ts';
export type * from './courses.ts';
export type * from './teachers.ts';
export type * from './prices.ts';
export type { LocalizedText } from './fields.ts';
