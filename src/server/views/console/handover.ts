import type { HandoverItem, HandoverPreview } from '../../../contract/api.ts';
import { listInMeetings } from '../../modules/arrangements/arrangements.ts';
import { fromHundredths } from '../../modules/credits/prices.ts';
import { getTeacherWeek, type TeacherWeek } from '../../modules/slots/teacher-week.ts';
import { slotAt } from '../../modules/slots/week.ts';
import type { StaffContext } from '../../modules/staff/staff-sessions.ts';
import { judgeGroupChange } from '../../planner/group-change.ts';
import { whyNotFree, whyNotLesson, whyNotMeeting, whyNotTime, type Taker } from '../../planner/handover/fit.ts';
import type { JudgedGroup } from '../../planner/handover/groups.ts';
import type { HandoverPlan } from '../../planner/handover/handover.ts';
import { isToBeGiven, type Handover, type JudgedTime, type Verdict } from '../../planner/handover/one-to-one.ts';
import { readTakers } from '../../planner/handover/takers.ts';
import { lineForTime } from '../../planner/held-places.ts';
import { after, byStart, MINUTE, type Span } from '../../platform/clock.ts';
import { first } from '../../platform/refusal.ts';
import { say } from '../../platform/texts/localized.ts';
import { formatInstant } from '../../platform/zones.ts';
import { nameEnrollments } from '../timetable/enrollment-names.ts';
import { viewPreview } from '../timetable/preview.ts';
import { shown } from '../wording.ts';
import { viewOwnTime } from './own-time.ts';

type Details = Omit<HandoverItem, 'courseName' | 'studentNicknames'> & { courseId: string; enrollmentIds: string[] };
type WhyNot = (teacher: Taker) => unknown;

/** What presenting an item needs. `ctx` is on the giving teacher's clock. */
interface ItemContext {
  ctx: StaffContext;
  giver: TeacherWeek;
  taker: Taker;
  /** Whom to suggest: the other teachers who take bookings. */
  others: Taker[];
}

export async function viewHandover(asker: StaffContext, planned: HandoverPlan): Promise<HandoverPreview> {
  const { handover, times, groups, lessons, groupMeetings } = planned;
  const setting = await readSetting(asker, handover);
  const { ctx } = setting;
  const seated =
    groupMeetings.length > 0
      ? await listInMeetings(
          ctx,
          groupMeetings.map(({ id }) => id),
        )
      : [];
  const seatedIn = (id: string): typeof seated =>
    seated.filter(({ meetingId, status }) => meetingId === id && status === 'BOOKED');

  const details = times.map((time) => ofTime(setting, time));
  for (const group of groups) details.push(await ofGroup(setting, group));
  for (const item of [...lessons, ...groupMeetings].sort(byStart)) {
    const whyNot: WhyNot = (teacher) => ('lesson' in item ? whyNotLesson(teacher, item) : whyNotMeeting(teacher, item));
    const pupils = 'lesson' in item ? [item] : seatedIn(item.id);
    const enrollmentIds = pupils.map(({ enrollmentId }) => enrollmentId);
    details.push({
      ...ofAny(setting, item, ['lesson' in item ? item.lesson : item], whyNot),
      kind: 'LESSON',
      enrollmentIds,
    });
  }

  const told = [
    ...planned.plans.flatMap(({ after }) => (after.notices.length > 0 ? after.parent.id : [])),
    ...groups.filter(isToBeGiven).flatMap(({ plan }) => plan?.members.map(({ parentId }) => parentId) ?? []),
    ...groupMeetings.filter(isToBeGiven).flatMap(({ id }) => seatedIn(id).map(({ parentId }) => parentId)),
  ];
  const preview = await viewPreview(ctx, planned.effect, planned.planId);
  return { ...preview, needsConfirmation: true, items: await withNames(ctx, details), families: new Set(told).size };
}

async function readSetting(asker: StaffContext, handover: Handover): Promise<ItemContext> {
  const { teacherId, toTeacherId } = handover;
  const giver = await getTeacherWeek(asker, teacherId);
  const others = await asker.db
    .selectFrom('teachers')
    .select('id')
    .where('available', '=', true)
    .where('id', 'not in', [teacherId, toTeacherId])
    .orderBy('nickname')
    .execute();
  const takers = await readTakers(asker, [toTeacherId, ...others.map(({ id }) => id)], handover);
  const ctx = { ...asker, viewer: { ...asker.viewer, zoneId: giver.zoneId } };
  return { ctx, giver, taker: first(takers), others: takers.slice(1) };
}

function ofAny(
  setting: ItemContext,
  { id, courseId, isChosen, obstacle }: Verdict & { id: string; courseId: string },
  firsts: Span[],
  whyNot: WhyNot,
): Omit<Details, 'kind' | 'enrollmentIds'> {
  return {
    ...{ id, courseId, chosen: isChosen, obstacle: obstacle ?? null },
    startDateTimes: firsts.map(({ startsAt }) => shown(setting.ctx, startsAt)),
    ownTimes: firsts.map((date) => viewOwnTime(setting.taker, date)),
    freeTeachers: obstacle ? listFree(setting, whyNot) : [],
    ...{ lastDateTime: null, againDateTime: null, standing: null, lessons: 0, meetings: 0 },
    ...{ staying: [], cost: null, followsOtherClock: false, clockChange: null, othersWait: false },
  };
}

function ofTime(setting: ItemContext, item: JudgedTime): Details {
  const { time, family, courseId, facts, startsAt } = item;
  const [spell, again] = time.trial ? [] : facts.spells;
  const endsAt = after(startsAt, time.duration * MINUTE);
  const onFamilyClock = (instant: string): string => formatInstant(new Date(instant), family.parent.zoneId);
  const change = facts.clock?.change;
  return {
    ...ofAny(setting, item, [{ startsAt, endsAt }], (teacher) => whyNotTime(teacher, item)),
    kind: 'WEEKLY_TIME',
    enrollmentIds: [item.enrollmentId],
    standing: time.trial ? 'TRIAL' : time.heldUntil && 'HELD',
    ...(!item.obstacle && {
      lastDateTime: spell?.last ? shown(setting.ctx, new Date(spell.last)) : null,
      againDateTime: again ? shown(setting.ctx, new Date(again.first)) : null,
      lessons: item.going.length,
      staying: item.staying.map(({ lesson, obstacle }) => ({
        startDateTime: shown(setting.ctx, lesson.startsAt),
        obstacle,
        freeTeachers: listFree(setting, (teacher) => whyNotLesson(teacher, { courseId, lesson })),
      })),
      cost: inCredit(facts.cost),
      othersWait: !time.trial && isAwaited(setting, { startsAt, endsAt }),
      followsOtherClock: facts.clock !== undefined,
      clockChange: change ? { from: onFamilyClock(change.from), to: onFamilyClock(change.to) } : null,
    }),
  };
}

async function ofGroup(setting: ItemContext, group: JudgedGroup): Promise<Details> {
  const { ctx, taker, others } = setting;
  const { id: groupId, courseId, plan } = group;
  const fitting: Taker[] = [];
  for (const teacher of plan ? [] : others.filter(({ courseIds }) => courseIds.includes(courseId)))
    if ((await judgeGroupChange(ctx, { groupId, teacherId: teacher.id, from: group.from })).plan) fitting.push(teacher);
  const seats = await ctx.db
    .selectFrom('groupSeats')
    .innerJoin('enrollments', 'enrollments.id', 'enrollmentId')
    .select('enrollments.id')
    .where('groupId', '=', groupId)
    .orderBy('seat')
    .execute();

  const news = plan?.members.map(({ facts }) => facts) ?? [];
  return {
    ...ofAny(setting, group, group.firsts, (teacher) => !fitting.includes(teacher)),
    kind: 'GROUP',
    enrollmentIds: seats.map(({ id }) => id),
    lessons: group.booked.length,
    meetings: group.going.length,
    staying: group.staying.map((meeting) => ({
      startDateTime: shown(ctx, meeting.startsAt),
      obstacle: whyNotFree(taker, meeting) ?? 'TEACHER_BUSY',
      freeTeachers: listFree(setting, (teacher) => whyNotMeeting(teacher, { ...meeting, courseId })),
    })),
    cost: inCredit(news[0]?.cost),
    othersWait: plan !== undefined && group.firsts.some((date) => isAwaited(setting, date)),
    followsOtherClock: news.some(({ clockChange }) => clockChange),
  };
}

function isAwaited({ giver }: ItemContext, { startsAt, endsAt }: Span): boolean {
  const duration = (endsAt.getTime() - startsAt.getTime()) / MINUTE;
  return lineForTime(giver, slotAt(startsAt, giver.zoneId), duration).length > 0;
}

function listFree({ others }: ItemContext, whyNot: WhyNot): HandoverItem['freeTeachers'] {
  return others.filter((teacher) => !whyNot(teacher)).map(({ id, nickname }) => ({ id, nickname }));
}

function inCredit(cost: { from: number; to: number } | undefined): HandoverItem['cost'] {
  return cost ? { from: fromHundredths(cost.from), to: fromHundredths(cost.to) } : null;
}

async function withNames(ctx: StaffContext, details: Details[]): Promise<HandoverItem[]> {
  const pupils = details.flatMap(({ enrollmentIds }) => enrollmentIds.map((enrollmentId) => ({ enrollmentId })));
  const namesOf = await nameEnrollments(ctx, pupils);
  const courses = await ctx.db.selectFrom('courses').select(['id', 'name']).execute();
  return details.map(({ courseId, enrollmentIds, ...item }) => ({
    ...item,
    courseName: say(first(courses.filter(({ id }) => id === courseId)).name, ctx.viewer.language),
    studentNicknames: enrollmentIds.map((id) => namesOf(id).studentNickname),
  }));
}
