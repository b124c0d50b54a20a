import { accessEndpoints } from './access.ts';
import { announcementEndpoints } from './announcements.ts';
import { booksEndpoints } from './books.ts';
import { brandEndpoints } from './brand.ts';
import { importEndpoints } from './import.ts';
import { timetableEndpoints } from './timetable.ts';
import { weekEndpoints } from './week.ts';
import { groupChangeEndpoints } from './group-changes.ts';
import { groupEndpoints } from './groups.ts';
import { courseEndpoints } from './courses.ts';
import { slideEditorEndpoints } from './slides.ts';
import { currencyEndpoints } from './currency.ts';
import { claimEndpoints } from './claims.ts';
import { classroomRecordEndpoints } from './classroom.ts';
import { familyEndpoints } from './families.ts';
import { familyAppEndpoints } from './family-app.ts';
import { familyMoneyEndpoints } from './family-money.ts';
import { familyViewEndpoints } from './family-views.ts';
import { followUpEndpoints } from './follow-up.ts';
import { noticeRouteEndpoints } from './notice-routes.ts';
import { handoverEndpoints } from './handover.ts';
import { homeEditorEndpoints } from './home.ts';
import { homeworkDeskEndpoints } from './homework.ts';
import { payEndpoints } from './pay.ts';
import { priceEndpoints } from './prices.ts';
import { pupilEndpoints } from './pupils.ts';
import { refundDeskEndpoints } from './refunds.ts';
import { reportEndpoints } from './report.ts';
import { settingEndpoints } from './settings.ts';
import { skillEndpoints } from './skills.ts';
import { staffEndpoints } from './staff.ts';
import { teacherRecordEndpoints } from './teachers.ts';
import { teachingEndpoints } from './teaching.ts';
import { todayEndpoints } from './today.ts';
import { waitlistDeskEndpoints } from './waitlists.ts';
import { teacherNoticeEndpoints } from './teacher-notices.ts';

/** The console's calls. All of them are additions to the specification. */
export const consoleEndpoints = {
  ...accessEndpoints,
  ...timetableEndpoints,
  ...weekEndpoints,
  ...groupEndpoints,
  ...groupChangeEndpoints,
  ...courseEndpoints,
  ...slideEditorEndpoints,
  ...teacherRecordEndpoints,
  ...handoverEndpoints,
  ...familyEndpoints,
  ...familyAppEndpoints,
  ...waitlistDeskEndpoints,
  ...familyMoneyEndpoints,
  ...familyViewEndpoints,
  ...followUpEndpoints,
  ...noticeRouteEndpoints,
  ...announcementEndpoints,
  ...claimEndpoints,
  ...classroomRecordEndpoints,
  ...brandEndpoints,
  ...payEndpoints,
  ...priceEndpoints,
  ...pupilEndpoints,
  ...currencyEndpoints,
  ...settingEndpoints,
  ...homeEditorEndpoints,
  ...skillEndpoints,
  ...homeworkDeskEndpoints,
  ...staffEndpoints,
  ...refundDeskEndpoints,
  ...reportEndpoints,
  ...booksEndpoints,
  ...teachingEndpoints,
  ...todayEndpoints,
  ...teacherNoticeEndpoints,
  ...importEndpoints,
} as const;

export type * from './access.ts';
export type * from './groups.ts';
export type * from './group-changes.ts';
export type * from './courses.ts';
export type * from './slides.ts';
export type * from './teachers.ts';
export type * from './handover.ts';
export type * from './families.ts';
export type * from './claims.ts';
export type * from './classroom.ts';
export type * from './family-money.ts';
export type * from './family-views.ts';
export type * from './follow-up.ts';
export type * from './notice-routes.ts';
export type * from './announcements.ts';
export type * from './pay.ts';
export type * from './prices.ts';
export type * from './pupils.ts';
export type * from './currency.ts';
export type * from './settings.ts';
export type * from './home.ts';
export type * from './skills.ts';
export type * from './homework.ts';
export type * from './staff.ts';
export type * from './refunds.ts';
export type * from './report.ts';
export type * from './books.ts';
export type * from './teaching.ts';
export type * from './week.ts';
export type * from './today.ts';
export type * from './waitlists.ts';
export type * from './import.ts';
export type { LocalizedText } from './fields.ts';
export type * from './timetable.ts';
