import type { Call, Parsed } from '../../contract/api.ts';
import { syllabusOf } from '../../contract/syllabus.ts';
import { lockFamilyNote } from '../flows/accounts/family-notes.ts';
import { readToEdit } from '../flows/announcements/announce.ts';
import { lockGroup } from '../flows/catalog/edit-group.ts';
import { lockNote } from '../flows/children/pupil-notes.ts';
import { lockEditableContact } from '../flows/staff/edit-contact.ts';
import { lockMeeting } from '../flows/timetable/change-meeting.ts';
import { lockUndeletedParent } from '../modules/accounts/parents.ts';
import { getArrangement, listInMeetings } from '../modules/arrangements/arrangements.ts';
import { getMeeting } from '../modules/arrangements/meetings.ts';
import { listInOrder, lockCourse, lockSerie } from '../modules/catalog/edit-catalog.ts';
import { answerToEdit } from '../modules/homework/answers.ts';
import { refuseOthersHomework } from '../modules/homework/homework-access.ts';
import { readHomeworkText } from '../modules/homework/homework.ts';
import { lockOwnHomework } from '../modules/homework/own-homework.ts';
import { readTemplates } from '../modules/notices/wechat-templates.ts';
import { getSections, withoutDeletedFeatures } from '../modules/home/sections.ts';
import { readAssessment } from '../modules/reports/assessments.ts';
import { listSkills } from '../modules/reports/skills.ts';
import { getWording } from '../modules/school/pages.ts';
import { lockSchool } from '../modules/school/school.ts';
import { refuseOtherTeacher, type StaffContext } from '../modules/staff/staff-sessions.ts';
import { lockTeachersAndPupils } from '../planner/locks.ts';
import { listPupils } from '../planner/requests.ts';
import { openContext } from '../platform/context.ts';
import { found } from '../platform/refusal.ts';
import { viewEditedCourse } from '../views/console/courses.ts';
import { viewSettings } from '../views/console/settings.ts';
import { viewEditedTeacher } from '../views/console/teachers.ts';
import type { ContextOf } from './handler.ts';
import { readCard, readChild, readCoupon, readFamily, readSlideOrder, readStaff } from './whole-records.ts';

/** The calls that take `was`. zod types an empty input as one with every key. */
type EditCall = {
  [C in Call]: string extends keyof Parsed<C> ? never : 'was' extends keyof Parsed<C> ? C : never;
}[Call];

/**
 * Each locks the record that its call edits, as that call's flow would, and reads it in the shape of the call's input.
 */
export const EDITED_RECORDS: { [C in EditCall]: (ctx: ContextOf<C>, input: Parsed<C>) => Promise<Partial<Parsed<C>>> } =
  {
    'PUT /parent/updateInfo': async (ctx) => {
      const { nickname, name } = await lockUndeletedParent(ctx, ctx.viewer.id);
      return { nickname, name };
    },
    'PUT /student/updateInfo': (ctx, { id }) => readChild(ctx, { familyId: ctx.viewer.id, id }),

    'PUT /console/staff': readStaff,
    'PUT /console/card': readCard,
    'PUT /console/coupon': readCoupon,
    'PUT /console/announcement': (ctx, { announcementId }) => readToEdit(ctx, announcementId),
    'PUT /console/family': readFamily,
    'PUT /console/family/followUp': (ctx, { familyId }) => lockUndeletedParent(ctx, familyId),
    'PUT /console/family/note': lockFamilyNote,
    'PUT /console/advisor': (ctx, { staffId }) => lockEditableContact(ctx, staffId),
    'PUT /console/family/student/updateInfo': readChild,
    'PUT /console/teacher': readTeacher,
    'PUT /console/teacher/profile': readTeacher,
    'PUT /console/lesson/slides': readSlideOrder,
    'PUT /console/pupil/note': lockNote,
    'PUT /console/serie': (ctx, { serieId }) => lockSerie(ctx, serieId),
    'PUT /console/course/homework': async (ctx, { lessonId }) => ({ homework: await lockOwnHomework(ctx, lessonId) }),
    'PUT /console/group/seats': (ctx, { groupId }) => lockGroup(ctx, groupId),

    async 'PUT /console/settings'(ctx) {
      await lockSchool(ctx);
      return viewSettings(await openContext(ctx));
    },

    async 'PUT /console/wechatTemplate'(ctx, { purpose }) {
      await lockSchool(ctx);
      return (await readTemplates(ctx))[purpose] ?? { templateId: '', fields: [] };
    },

    async 'PUT /console/page'(ctx, { page }) {
      await lockSchool(ctx);
      return { body: await getWording(ctx, page) };
    },

    async 'PUT /console/home'(ctx) {
      await lockSchool(ctx);
      return { sections: await withoutDeletedFeatures(ctx, await getSections(ctx)) };
    },

    async 'PUT /console/series/order'(ctx, { serieIds }) {
      await lockSchool(ctx);
      return { serieIds: await listInOrder(ctx, 'series', serieIds) };
    },

    async 'PUT /console/courses/order'(ctx, { courseIds }) {
      await lockSchool(ctx);
      return { courseIds: await listInOrder(ctx, 'courses', courseIds) };
    },

    async 'PUT /console/course'(ctx, { courseId }) {
      await lockCourse(ctx, courseId);
      return viewEditedCourse(ctx, courseId);
    },

    async 'PUT /console/course/syllabus'(ctx, { courseId }) {
      await lockCourse(ctx, courseId);
      return { units: syllabusOf(await viewEditedCourse(ctx, courseId)) };
    },

    async 'PUT /console/course/skills'(ctx, { courseId }) {
      await lockCourse(ctx, courseId);
      return { skills: await listSkills(ctx, courseId) };
    },

    async 'PUT /console/meeting/record'(ctx, { meetingId, lessons }) {
      refuseOtherTeacher(ctx, (await getMeeting(ctx, meetingId)).teacherId);
      await lockMeeting(ctx, meetingId);
      const inMeeting = await listInMeetings(ctx, [meetingId]);
      const recorded: typeof lessons = [];
      for (const given of lessons) {
        const { id, status, star, remark, recordings } = found(inMeeting.find(({ id }) => id === given.arrangementId));
        if (status !== 'FINISHED') continue;
        recorded.push({
          arrangementId: id,
          outcome: 'FINISHED',
          star: star ?? 0,
          remark: remark ?? '',
          recordings,
          ...(given.outcome === 'FINISHED' && (await readAssessment(ctx, id, given))),
          ...('homework' in given && { homework: await readHomeworkText(ctx, id, ctx.viewer.language) }),
        });
      }
      return { lessons: recorded };
    },

    async 'PUT /console/homework/answer'(ctx, { arrangementId, seenFileIds }) {
      await refuseOthersHomework(ctx, arrangementId);
      await lockUndeletedParent(ctx, (await getArrangement(ctx, arrangementId)).parentId);
      return { answer: await answerToEdit(ctx, { arrangementId, seenFileIds }) };
    },

    async 'PUT /console/lesson/correct'(ctx, { arrangementId }) {
      await lockUndeletedParent(ctx, (await getArrangement(ctx, arrangementId)).parentId);
      const { status, cancelReason, star, remark } = await getArrangement(ctx, arrangementId);
      if (status === 'BOOKED') return {};
      return { outcome: cancelReason ?? 'FINISHED', star: star ?? undefined, remark: remark ?? undefined };
    },
  };

async function readTeacher(
  ctx: StaffContext,
  { teacherId, zoneId }: { teacherId: string; zoneId?: string },
): Promise<Partial<Parsed<'PUT /console/teacher'>>> {
  refuseOtherTeacher(ctx, teacherId);
  // A new zone changes the timetables of the teacher's pupils, and parents are locked before teachers.
  await lockTeachersAndPupils(ctx, [teacherId], async () => (zoneId ? listPupils(ctx, teacherId) : []));
  const teacher = await viewEditedTeacher(ctx, teacherId);
  const { videoUrl, classroomUrl, passcode } = teacher;
  return { ...teacher, videoUrl: videoUrl || null, classroomUrl: classroomUrl || null, passcode: passcode || null };
}
