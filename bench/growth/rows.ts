import { FAMILIES_PER_TEACHER, idOf } from '../population.ts';
import { asOwner } from '../requests.ts';
import { announceByMail, announceInApp } from './announcement.ts';
import { monthlyBooks, paymentsCsv } from './books.ts';
import { familyViews } from './family-views.ts';
import { p95Of, type Row } from './measures.ts';
import { PAY_RUN } from './pay-run.ts';

/** By the name that BENCH_ROW takes. They share one copy of each school, in this order. */
export const ROWS: Record<string, Row> = {
  family: p95Of({
    "A family's page": ({ families }, nth) =>
      asOwner('GET', `/console/family?familyId=${idOf('parent', (nth * 37) % families)}`),
  }),
  timetable: p95Of({
    "A page of the school's timetable": (_school, nth) => asOwner('GET', `/console/timetable?page=${(nth % 2) + 1}`),
    "A teacher's timetable": ({ families }, nth) =>
      asOwner('GET', `/console/timetable?teacherId=${idOf('teacher', (nth * 37) % (families / FAMILIES_PER_TEACHER))}`),
  }),
  announcement: announceInApp,
  announcementMail: announceByMail,
  pay: PAY_RUN,
  books: monthlyBooks,
  payments: paymentsCsv,
  views: familyViews,
};
