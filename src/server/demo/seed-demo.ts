import { lockAccount } from '../flows/accounts/lock-account.ts';
import { changeEnrollment } from '../flows/timetable/change-enrollment.ts';
import { enroll } from '../flows/timetable/enroll.ts';
import { openGroup } from '../flows/timetable/run-group.ts';
import type { ParentRow } from '../modules/accounts/parents.ts';
import { changeSettings, DEMO_FAMILY_EMAIL } from '../modules/school/school.ts';
import { planInBatches } from '../planner/due.ts';
import { listFamiliesDue } from '../planner/requests.ts';
import { after, DAY } from '../platform/clock.ts';
import type { Context } from '../platform/context.ts';
import { price } from './price.ts';
import { planRefund } from './refund.ts';
import { translated as t } from './translated.ts';
import { dateAt } from '../platform/zones.ts';
import { begin, bringChild, join, pay, weekly } from './acts.ts';
import { seedAnnouncements } from './announcements.ts';
import { seedCards } from './cards.ts';
import { seedRooms } from './classroom.ts';
import { seedCouponTemplates } from './coupons.ts';
import { seedCourses, type CourseIds } from './courses.ts';
import { seedDevice } from './device.ts';
import { seedHome } from './home.ts';
import { seedHandedIn, seedOwnHomework } from './homework.ts';
import { seedDirectPayment } from './direct-payment.ts';
import { settleNotices } from './notices.ts';
import { seedOpenMatters } from './open-matters.ts';
import { seedPay } from './pay.ts';
import { seedProspects } from './prospects.ts';
import { seedPupilCard } from './pupils.ts';
import { storeQrCode } from './qr-code.ts';
import { seedSlides } from './slides.ts';
import { seedStaff } from './staff.ts';
import { seedTeachers, type TeacherIds } from './teachers.ts';
import { Timeline } from './timeline.ts';
import { seedFullGroup, seedWaitlist } from './waitlists.ts';
import { planWalletHistory } from './wallet-history.ts';
import { seedWeChatMessages } from './wechat-messages.ts';

/** Each is a parent, with her child's nickname and avatar. These people are all invented. */
const FRIENDS = [
  { name: 'Chen Jing', nickname: 'Ruby', avatar: 'rabbit' },
  { name: 'Amy Liu', nickname: 'Oscar', avatar: 'dog' },
  { name: '张敏', nickname: 'Pippa', avatar: 'cat' },
  { name: 'Kevin Zhao', nickname: 'Felix', avatar: 'tiger' },
  { name: '刘洋', nickname: 'Iris', avatar: 'unicorn' },
  { name: 'Sunny Huang', nickname: 'Hugo', avatar: 'frog' },
  { name: '周婷', nickname: 'Zara', avatar: 'penguin' },
  { name: 'David Wu', nickname: 'Toby', avatar: 'dog' },
  { name: '孙悦', nickname: 'Elsa', avatar: 'rabbit' },
  { name: 'Coco Lin', nickname: 'Jasper', avatar: 'tiger' },
  { name: '吴静', nickname: 'Sam', avatar: 'koala' },
  { name: 'Tony Xu', nickname: 'Polly', avatar: 'cat' },
];

interface Stage {
  timeline: Timeline;
  courses: CourseIds;
  teachers: TeacherIds;
  parent: ParentRow;
}

/** A school with ten weeks behind it. Its history is played through the real flows, so its books are true. */
export async function seedDemo(ctx: Context): Promise<void> {
  const timeline = new Timeline(ctx);
  const opening = timeline.daysAgo(70);
  await seedAdvisor(opening);
  await seedWeChatMessages(opening);
  const courses = await seedCourses(opening);
  await seedSlides(opening, courses);
  await seedOwnHomework(opening, courses);
  const teachers = await seedTeachers(opening, courses);
  await seedHome(opening, courses, teachers);
  await seedStaff(opening, teachers.Hannah);
  const card = await seedCards(opening);
  await seedCouponTemplates(opening);
  const parent = await join(opening, DEMO_FAMILY_EMAIL, { nickname: 'Wang Li', name: 'Wang Li' });
  await lockAccount(opening, (await join(opening, 'locked@example.com', { nickname: 'Locked', name: 'Locked' })).id);

  const stage = { timeline, courses, teachers, parent };
  planWalletHistory(timeline, parent.id, card);
  planGroups(stage);
  await planLessons(stage, opening);
  planFriends(stage);
  planRefund(timeline);
  await timeline.play(parent.id);
  await seedDevice(timeline.daysAgo(2), parent.id);
  await seedOpenMatters(timeline, courses.storyTime, teachers.Hannah);
  await seedWaitlist(timeline.daysAgo(0.5), courses.firstSounds, teachers.Maya);
  await seedFullGroup(timeline.daysAgo(0.5), courses.mathGames, teachers.Amelia);
  await seedProspects(timeline, courses, teachers.Ava);
  await seedRooms(ctx, parent.id);
  await seedHandedIn(ctx, parent.id, teachers.Hannah);
  await seedPupilCard(ctx, parent.id, teachers.Hannah);
  await seedPay(ctx, teachers);
  await seedDirectPayment(timeline.daysAgo(0.1), card.id);
  await planInBatches(ctx, await listFamiliesDue(ctx));
  await seedAnnouncements(timeline.daysAgo(0.1), teachers.Maya);
  await settleNotices(ctx);
}

async function seedAdvisor(ctx: Context): Promise<void> {
  const qrCode = await storeQrCode(ctx, 'https://advisor.example/emma');
  const name = t('Emma (invented)', 'Emma（虚构人物）', 'Emma（虛構人物）');
  await changeSettings(ctx, { advisor: { name, email: 'advisor@example.com', phone: '+1 202 555 0142', qrCode } });
}

function planGroups({ timeline, courses, teachers }: Stage): void {
  const open = (daysAgo: number, courseId: string, teacherId: string, slots: [number, ...number[]]): void =>
    timeline.on(daysAgo, (ctx) =>
      openGroup(ctx, { courseId, teacherId, slots, seats: 4, firstDate: dateAt(after(ctx.now, 3 * DAY), 'UTC') }),
    );
  open(30, courses.talkClub, teachers.Oliver, [weekly('TUESDAY', 8.5)]);
  open(1, courses.talkClub, teachers.Oliver, [weekly('SATURDAY', 9)]);
  open(1, courses.talkClub, teachers.Grace, [weekly('FRIDAY', 20), weekly('SATURDAY', 20)]);
  open(1, courses.mathGames, teachers.Ethan, [weekly('FRIDAY', 20)]);
}

/** More than a page of enrollments, in every status. */
async function planLessons({ timeline, courses, teachers, parent }: Stage, opening: Context): Promise<void> {
  const lily = await bringChild(opening, parent.id, {
    nickname: 'Lily',
    name: 'Wang Xiaoli',
    gender: 'GIRL',
    age: 8,
    avatar: 'fox',
  });
  const max = await bringChild(timeline.daysAgo(69.9), parent.id, {
    nickname: 'Max',
    name: 'Wang Xiaoming',
    gender: 'BOY',
    age: 10,
    avatar: 'panda',
  });
  const drop = (studentId: string, courseId: string) => async (ctx: Context) =>
    changeEnrollment(ctx, parent.id, await enroll(ctx, parent.id, studentId, courseId), 'cancel');

  timeline.on(68, (ctx) => begin(ctx, lily, courses.helloEnglish, teachers.Hannah, [weekly('SATURDAY', 6)]));
  timeline.on(68, (ctx) => begin(ctx, max, courses.helloMath, teachers.Ethan, [weekly('SATURDAY', 6)]));
  timeline.on(60, drop(lily.id, courses.firstSounds));
  timeline.on(58, drop(max.id, courses.counting));
  timeline.on(57, drop(max.id, courses.storyTime));
  timeline.on(56, drop(lily.id, courses.mathGames));
  timeline.on(55, (ctx) => enroll(ctx, parent.id, lily.id, courses.puzzles));
  timeline.on(52, (ctx) => enroll(ctx, parent.id, max.id, courses.showAndTell));
  timeline.on(50, (ctx) => begin(ctx, max, courses.puzzles, teachers.Marcus, [weekly('SATURDAY', 20)]));
  timeline.on(3, async (ctx) =>
    changeEnrollment(ctx, parent.id, await enroll(ctx, parent.id, max.id, courses.puzzles), 'suspend'),
  );
  timeline.on(45, (ctx) =>
    begin(ctx, lily, courses.storyTime, teachers.Hannah, [weekly('WEDNESDAY', 6), weekly('FRIDAY', 6)]),
  );
  timeline.on(29, (ctx) => begin(ctx, max, courses.talkClub, teachers.Oliver, [weekly('TUESDAY', 8.5)]));
  timeline.on(20, (ctx) => begin(ctx, lily, courses.counting, teachers.Chloe, [weekly('SUNDAY', 6)]));
}

/** Some friends have paid. The last to join hold a few of the first teachers' times, so that grids are not empty. */
function planFriends({ timeline, courses, teachers, parent }: Stage): void {
  const regulars = [
    {
      teacherId: teachers.Hannah,
      courseId: courses.storyTime,
      slots: [weekly('TUESDAY', 8.5), weekly('THURSDAY', 8.5)],
    },
    { teacherId: teachers.Oliver, courseId: courses.talkClub, slots: [weekly('TUESDAY', 8.5)] },
    { teacherId: teachers.Maya, courseId: courses.firstSounds, slots: [weekly('FRIDAY', 19), weekly('SATURDAY', 19)] },
  ];
  for (const [index, { name, nickname, avatar }] of FRIENDS.entries()) {
    const regular = regulars[FRIENDS.length - 1 - index];
    timeline.on(regular ? 1 : 60 - index * 6, async (ctx) => {
      const { id: parentId } = await join(
        ctx,
        `friend${index + 1}@example.com`,
        { nickname: name, name },
        parent.promoteCode,
      );
      const child = await bringChild(ctx, parentId, { nickname, name: nickname, gender: 'UNKNOWN', age: 7, avatar });
      if (!regular && index % 4 !== 1) return;
      await pay(ctx, {
        parentId,
        type: 'USER',
        method: 'CARD',
        paidCredit: 2400,
        giftCredit: 0,
        paid: price(ctx, 600),
        currency: ctx.settings.currency,
      });
      if (regular) await begin(ctx, child, regular.courseId, regular.teacherId, regular.slots);
    });
  }
}
