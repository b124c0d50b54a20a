import { sql } from 'kysely';
import { admits } from '../../../contract/access.ts';
import type { ListedPupil, PupilCard, PupilNote, PupilReport } from '../../../contract/api.ts';
import { getVisibleChild, pupilsOf } from '../../modules/arrangements/pupils.ts';
import { listRatings, wordRating } from '../../modules/reports/assessments.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { NOTE_COUNT } from '../../modules/students/notes.ts';
import type { StudentRow } from '../../modules/students/students.ts';
import { say } from '../../platform/texts/localized.ts';
import { dateAt } from '../../platform/zones.ts';
import { viewProgress } from '../timetable/progress.ts';
import { lessonFullName, shown } from '../wording.ts';
import { FAMILY_NAME } from './family-name.ts';

const REPORTS_SHOWN = 5;

export async function viewPupils(ctx: StaffContext, teacherId: string): Promise<ListedPupil[]> {
  const rows = await ctx.db
    .selectFrom('students')
    .selectAll()
    .select([
      sql<Date | null>`(select min(booked.starts_at) from arrangements booked join meetings on meetings.id = meeting_id
        where parent_id = students.parent_id and student_id = students.id and teacher_id = ${teacherId}
          and status = 'BOOKED' and booked.ends_at > ${ctx.now})`.as('nextLessonAt'),
      NOTE_COUNT.as('noteCount'),
    ])
    .where(sql<boolean>`id in ${pupilsOf(ctx, teacherId)}`)
    .where('deletedAt', 'is', null)
    .orderBy('nextLessonAt')
    .orderBy('nickname')
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    ...presentChild(ctx, row),
    nextLessonAt: shown(ctx, row.nextLessonAt),
    noteCount: row.noteCount,
  }));
}

export async function viewPupilCard(ctx: StaffContext, id: string): Promise<PupilCard> {
  const child = await getVisibleChild(ctx, id);
  const family = ctx.db
    .selectFrom('parents')
    .select(['id', FAMILY_NAME.as('name')])
    .where('id', '=', child.parentId);
  return {
    ...presentChild(ctx, child),
    family: admits('staff', ctx.viewer.role) ? await family.executeTakeFirstOrThrow() : null,
    progress: await viewProgress(ctx, child.parentId, id),
    reports: await viewReports(ctx, child),
    notes: await viewNotes(ctx, child),
  };
}

/** A teacher is told the age, and neither the birthday nor the legal name. */
function presentChild({ now, viewer }: StaffContext, { id, nickname, avatar, birthday }: StudentRow) {
  return { id, nickname, avatar, age: birthday ? ageOn(dateAt(now, viewer.zoneId), birthday) : null };
}

function ageOn(date: string, birthday: string): number {
  const years = Number(date.slice(0, 4)) - Number(birthday.slice(0, 4));
  return Math.max(0, date.slice(5) < birthday.slice(5) ? years - 1 : years);
}

async function viewReports(ctx: StaffContext, { id, parentId }: StudentRow): Promise<PupilReport[]> {
  const { language, zoneId } = ctx.viewer;
  const rows = await ctx.db
    .selectFrom('arrangements')
    .innerJoin('meetings', 'meetings.id', 'arrangements.meetingId')
    .innerJoin('teachers', 'teachers.id', 'meetings.teacherId')
    .innerJoin('enrollments', 'enrollments.id', 'arrangements.enrollmentId')
    .innerJoin('courses', 'courses.id', 'enrollments.courseId')
    .leftJoin('lessons', 'lessons.id', 'arrangements.lessonId')
    .select(['arrangements.id', 'arrangements.startsAt', 'star', 'remark', 'teachers.nickname'])
    .select(['courses.name as courseName', 'lessons.number as lessonNumber', 'lessons.name as lessonName'])
    .where('arrangements.parentId', '=', parentId)
    .where('arrangements.studentId', '=', id)
    .where('arrangements.status', '=', 'FINISHED')
    .orderBy('arrangements.startsAt', 'desc')
    .limit(REPORTS_SHOWN)
    .execute();
  const ratings = await listRatings(
    ctx,
    rows.map((row) => row.id),
  );
  return rows.map((row) => ({
    arrangementId: row.id,
    date: dateAt(row.startsAt, zoneId),
    teacher: row.nickname,
    course: say(row.courseName, language),
    lesson: lessonFullName(row, language),
    star: row.star,
    remark: row.remark,
    skills: ratings.filter(({ arrangementId }) => arrangementId === row.id).map((each) => wordRating(each, language)),
  }));
}

async function viewNotes({ db, viewer }: StaffContext, { id, parentId }: StudentRow): Promise<PupilNote[]> {
  const rows = await db
    .selectFrom('pupilNotes')
    .innerJoin('staff', 'staff.id', 'pupilNotes.staffId')
    .select(['pupilNotes.id', 'pupilNotes.createdAt', 'text', 'staffId', 'staff.name as author'])
    .where('parentId', '=', parentId)
    .where('studentId', '=', id)
    .orderBy('pupilNotes.createdAt', 'desc')
    .orderBy('pupilNotes.id')
    .execute();
  return rows.map(({ createdAt, staffId, ...note }) => ({
    ...note,
    date: dateAt(createdAt, viewer.zoneId),
    canChange: staffId === viewer.id || admits('staff', viewer.role),
  }));
}
