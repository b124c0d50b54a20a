import type { Parsed } from '../../../contract/api.ts';
import { getParent } from '../../modules/accounts/parents.ts';
import type { ParentContext } from '../../modules/accounts/sessions.ts';
import { imageIdOf } from '../../modules/images/images.ts';
import { posterContent } from '../../modules/referrals/posters.ts';
import type { ReportPictureContent } from '../../modules/reports/report-pictures.ts';
import { DEFAULT_AVATAR } from '../../modules/students/avatars.ts';
import { Refusal } from '../../platform/refusal.ts';
import { m } from '../../platform/texts/messages.ts';
import { viewArrangement } from '../timetable/arrangements.ts';
import { viewLessonReport } from './lesson-report.ts';

/** The picture never has a photo, a slide or ink, any of which may show another child. */
export async function viewReportPicture(
  ctx: ParentContext,
  { id, withComment = false }: Parsed<'POST /arrangement/report/picture'>,
): Promise<ReportPictureContent> {
  const { skills, shareable, commentShareable } = await viewLessonReport(ctx, id);
  if (!shareable) throw new Refusal('NO_REPORT');
  const lesson = await viewArrangement(ctx, id);
  const parent = await getParent(ctx, ctx.viewer.id);
  const { school, shades, link, offer, pitch, hint } = posterContent(ctx, parent);
  const locale = ctx.viewer.language;
  const date = new Intl.DateTimeFormat(locale === 'en' ? 'en-GB' : locale, { dateStyle: 'long', timeZone: 'UTC' });
  const avatar = imageIdOf(lesson.studentAvatar) ? DEFAULT_AVATAR : lesson.studentAvatar;

  return {
    ...{ school, shades, link, hint, skills },
    avatar: avatar.replace('/api/', ''),
    title: m.report_picture_title({ child: lesson.studentNickname }, { locale }),
    lesson: [lesson.courseName, !lesson.trial && lesson.lessonFullName].filter(Boolean).join(' · '),
    dateAndTeacher: m.report_picture_date(
      { date: date.format(new Date(lesson.startDateTime.slice(0, 10))), teacher: lesson.teacherNickname },
      { locale },
    ),
    stars: lesson.star ?? 0,
    comment: withComment && commentShareable ? (lesson.remark ?? '') : '',
    offer: offer || pitch,
    code: m.report_picture_code({ code: parent.promoteCode }, { locale }),
  };
}
