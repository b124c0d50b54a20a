import type { teacherNoticeEndpoints } from '../../../contract/endpoints/console/teacher-notices.ts';
import { feedUrl, resetFeed } from '../../modules/notices/calendar-feeds.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { Refusal } from '../../platform/refusal.ts';
import { viewTimetableChanges } from '../../views/accounts/notices.ts';
import type { Handlers } from '../handler.ts';

export const teacherNoticeHandlers: Handlers<typeof teacherNoticeEndpoints> = {
  'GET /console/me/timetableChanges': (ctx) => viewTimetableChanges(ctx, requireTeacher(ctx).teacherId),
  'GET /console/me/calendarFeed': async (ctx) => ({ url: await feedUrl(ctx, 'staffId', requireTeacher(ctx).id) }),
  'POST /console/me/calendarFeed/reset': async (ctx) => ({
    url: await resetFeed(ctx, 'staffId', requireTeacher(ctx).id),
  }),
};

function requireTeacher({ viewer: { id, teacherId } }: StaffContext): { id: string; teacherId: string } {
  if (!teacherId) throw new Refusal('FORBIDDEN');
  return { id, teacherId };
}
