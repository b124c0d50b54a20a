import type { ImportReport, ImportTotals } from './api.ts';

/** The part of a file that an import leaves as it is. */
export function alreadyThere({ inFile, added }: ImportReport): ImportTotals {
  return {
    families: inFile.families - added.families,
    children: inFile.children - added.children,
    lessons: Math.round((inFile.lessons - added.lessons) * 100) / 100,
    enrollments: inFile.enrollments - added.enrollments,
  };
}
