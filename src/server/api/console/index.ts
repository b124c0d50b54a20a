import type { consoleEndpoints } from '../../../contract/endpoints/console/index.ts';
import type { Handlers } from '../handler.ts';
import { accessHandlers } from './access.ts';
import { announcementHandlers } from './announcements.ts';
import { importHandlers } from './import.ts';
import { timetableHandlers } from './timetable.ts';
import { weekHandlers } from './week.ts';
import { groupChangeHandlers } from './group-changes.ts';
import { groupHandlers } from './groups.ts';
import { booksHandlers } from './books.ts';
import { brandHandlers } from './brand.ts';
import { courseHandlers } from './courses.ts';
import { slideEditorHandlers } from './slides.ts';
import { claimHandlers } from './claims.ts';
import { classroomRecordHandlers } from './classroom.ts';
import { familyHandlers } from './families.ts';
import { familyAppHandlers } from './family-app.ts';
import { familyMoneyHandlers } from './family-money.ts';
import { familyViewHandlers } from './family-views.ts';
import { followUpHandlers } from './follow-up.ts';
import { currencyHandlers } from './currency.ts';
import { noticeRouteHandlers } from './notice-routes.ts';
import { handoverHandlers } from './handover.ts';
import { homeEditorHandlers } from './home.ts';
import { homeworkDeskHandlers } from './homework.ts';
import { payHandlers } from './pay.ts';
import { priceHandlers } from './prices.ts';
import { pupilHandlers } from './pupils.ts';
import { refundDeskHandlers } from './refunds.ts';
import { reportHandlers } from './report.ts';
import { settingHandlers } from './settings.ts';
import { skillHandlers } from './skills.ts';
import { staffHandlers } from './staff.ts';
import { teacherRecordHandlers } from './teachers.ts';
import { teachingHandlers } from './teaching.ts';
import { todayHandlers } from './today.ts';
import { waitlistDeskHandlers } from './waitlists.ts';
import { teacherNoticeHandlers } from './teacher-notices.ts';

export const consoleHandlers: Handlers<typeof consoleEndpoints> = {
  ...accessHandlers,
  ...timetableHandlers,
  ...weekHandlers,
  ...groupHandlers,
  ...groupChangeHandlers,
  ...courseHandlers,
  ...slideEditorHandlers,
  ...teacherRecordHandlers,
  ...handoverHandlers,
  ...familyHandlers,
  ...familyAppHandlers,
  ...waitlistDeskHandlers,
  ...familyMoneyHandlers,
  ...familyViewHandlers,
  ...followUpHandlers,
  ...noticeRouteHandlers,
  ...announcementHandlers,
  ...claimHandlers,
  ...classroomRecordHandlers,
  ...brandHandlers,
  ...payHandlers,
  ...priceHandlers,
  ...pupilHandlers,
  ...currencyHandlers,
  ...settingHandlers,
  ...homeEditorHandlers,
  ...skillHandlers,
  ...staffHandlers,
  ...refundDeskHandlers,
  ...reportHandlers,
  ...booksHandlers,
  ...teachingHandlers,
  ...todayHandlers,
  ...teacherNoticeHandlers,
  ...importHandlers,
  ...homeworkDeskHandlers,
};
