import { randomUUID } from 'node:crypto';
import { sendScheduled } from '../flows/announcements/announce.ts';
import { createAnnouncement } from '../modules/announcements/announcements.ts';
import { after, WEEK } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { translated as t } from './translated.ts';

/** A notice that has gone, and a promotion that is still to go. Neither is for the demo's own family. */
export async function seedAnnouncements(ctx: Context, teacherId: string): Promise<void> {
  const advisor = await ctx.db.selectFrom('staff').select('id').where('role', '=', 'ADVISOR').executeTakeFirstOrThrow();
  const both = { staffId: advisor.id, status: 'SCHEDULED', audience: { to: 'TEACHER', teacherId } } as const;
  const notice = await createAnnouncement(ctx, {
    ...{ ...both, id: randomUUID(), kind: 'ANNOUNCEMENT', sendAt: ctx.now },
    title: t('Bring a toy to your next lesson', '下节课请带一件玩具', '下堂課請帶一件玩具'),
    body: t(
      'Maya will ask each child to show a favourite toy and say its first sound.',
      'Maya 老师会请每个孩子展示最喜欢的玩具，并说出它的首音。',
      'Maya 老師會請每個孩子展示最喜歡的玩具，並說出它的首音。',
    ),
  });
  await sendScheduled(ctx, notice);
  await createAnnouncement(ctx, {
    ...{ ...both, id: randomUUID(), kind: 'PROMOTION', sendAt: after(ctx.now, 6 * WEEK) },
    title: t('Talk Club has places', 'Talk Club 还有名额', 'Talk Club 還有名額'),
    body: t(
      'Our small speaking groups meet at weekends. Find them under Courses.',
      '口语小班在周末上课，可在“课程”中查看。',
      '口語小班在週末上課，可在「課程」中查看。',
    ),
  });
}
