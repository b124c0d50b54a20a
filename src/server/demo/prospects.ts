import { randomUUID } from 'node:crypto';
import { Additions } from '../flows/import/additions.ts';
import { adjustCredit } from '../flows/payments/adjust-credit.ts';
import { finishLesson } from '../flows/timetable/record-outcome.ts';
import { addLink } from '../modules/accounts/wechat-links.ts';
import { listBooked } from '../modules/arrangements/arrangements.ts';
import { schoolToday, setFollowUp } from '../modules/families/follow-ups.ts';
import { createFamilyNote } from '../modules/families/notes.ts';
import { storeReach } from '../modules/notices/wechat-followers.ts';
import { findStaffAt, updateStaff } from '../modules/staff/staff.ts';
import { openContext, type Context } from '../platform/context.ts';
import { found } from '../platform/refusal.ts';
import { begin, bringChild, join, pay, weekly, type Child } from './acts.ts';
import type { CourseIds } from './courses.ts';
import { price } from './price.ts';
import { demoReport } from './teacher-reports.ts';
import type { Timeline } from './timeline.ts';

/** Three families that nobody invited: one had only a trial, one has gone quiet, and one is running out. */
export async function seedProspects(timeline: Timeline, courses: CourseIds, teacherId: string): Promise<void> {
  const today = timeline.daysAgo(0);
  async function arrive(daysAgo: number, email: string, name: string, nickname: string): Promise<Child> {
    const ctx = timeline.daysAgo(daysAgo);
    const { id } = await join(ctx, email, { nickname: name, name });
    return bringChild(ctx, id, { nickname, name: nickname, gender: 'UNKNOWN', age: 6, avatar: 'panda' });
  }
  async function takeTrial(daysAgo: number, child: Child): Promise<void> {
    await begin(timeline.daysAgo(daysAgo), child, courses.helloEnglish, teacherId, [weekly('MONDAY', 21.5)]);
    for (const { id, endsAt } of await listBooked(today, child.parentId))
      await finishLesson({ ...today, now: endsAt }, id, await demoReport(today, id));
  }

  const quiet = await arrive(48, 'quiet@example.com', '徐红', 'Dora');
  await takeTrial(48, quiet);
  await carryOver(timeline.daysAgo(37), quiet, 2);
  await buy(timeline.daysAgo(36), quiet, 4);
  const writeOff = { requestId: randomUUID(), credit: -100, reason: 'The old records counted one lesson too many' };
  await adjustCredit(timeline.daysAgo(20), quiet.parentId, writeOff);
  const tried = await arrive(16, 'trial@example.com', '沈佳', 'Ben');
  await takeTrial(16, tried);
  // So that an announcement reaches someone outside the app.
  const openid = 'demo-follower';
  await addLink(today, tried.parentId, openid);
  await storeReach(today, { parentId: tried.parentId, openid, reach: 'FOLLOWING' });
  const low = await arrive(3, 'low@example.com', 'Nora Quinn', 'Aoife');
  await buy(timeline.daysAgo(3), low, 1);
  await begin(today, low, courses.storyTime, teacherId, [weekly('MONDAY', 21.5)]);

  const { id: staffId } = found(await findStaffAt(today, 'advisor@example.com'));
  const { email, phone, qrCode } = (await openContext(today)).settings.advisor;
  await updateStaff(today, staffId, { contactEmail: email, contactPhone: phone, contactQrCode: qrCode });
  await setFollowUp(today, [quiet.parentId, tried.parentId, low.parentId], { advisorId: staffId });
  await setFollowUp(today, [tried.parentId], { followUpDate: schoolToday(today) });
  await setFollowUp(today, [quiet.parentId], { followUpDate: schoolToday(timeline.daysAgo(-5)) });
  for (const [{ parentId }, text] of [
    [tried, 'Ben loved the trial. She wants to talk it over at home, and asked about weekend mornings.'],
    [quiet, 'They are moving house. Call again once they have settled in.'],
  ] as const)
    await createFamilyNote(timeline.daysAgo(2), { id: randomUUID(), parentId, staffId, text });
}

/** Adds an opening balance, from before the school moved in. */
function carryOver(ctx: Context, { parentId }: Child, lessons: number): Promise<void> {
  const additions = new Additions();
  additions.balances.push({
    parentId,
    credit: lessons * 100,
    paid: price(ctx, lessons * 20),
    currency: ctx.settings.currency,
  });
  return additions.write(ctx);
}

function buy(ctx: Context, { parentId }: Child, lessons: number): Promise<void> {
  const money = { paid: price(ctx, lessons * 25), currency: ctx.settings.currency };
  return pay(ctx, { parentId, type: 'USER', method: 'CARD', paidCredit: lessons * 100, giftCredit: 0, ...money });
}
