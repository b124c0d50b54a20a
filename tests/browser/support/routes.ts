import { findCourse } from '../../support/demo-courses.ts';
import type { Family } from '../../support/family.ts';

/** Each route's name, and the addresses that show it, and its tabs, with the demo family's records. */
export async function addressesFor(family: Family): Promise<Record<string, string[]>> {
  const enrollments = (await family.call('POST /enrollment/list', { size: 100 })).objects;
  const running = (type: string) =>
    enrollments.find(({ status, courseType }) => status === 'STARTED' && courseType === type)!;
  const teacher = (type: string) => `/teacher/${running(type).arranges[0]!.teacherId}/${running(type).id}`;
  const finished = await family.lessons({ status: 'FINISHED' });
  const lesson = `/arrangement/${finished[0]!.id}`;
  const [booked] = await family.lessons({ status: 'BOOKED' });
  const movable = (await family.lessons({ status: 'BOOKED' })).find((each) => each.movable)!;
  const course = `/course/${(await findCourse(family, 'Story Time')).id}`;
  const recharge = async (status: 'COMPLETED' | 'VOIDED') =>
    (await family.call('POST /recharge/list', { filters: { status } })).objects[0]!.id;
  const open = await family.checkOut({ amount: 100 });
  const home = await family.call('GET /school/home');
  const withTabs = (path: string, ...tabs: string[]) => [path, ...tabs.map((tab) => `${path}?tab=${tab}`)];

  const plain = [
    'welcome',
    'home',
    'school',
    'homePreview',
    'courses',
    'enrollments',
    'arrangements',
    'leave',
    'waitlist',
    'me',
    'students',
    'invite',
    'service',
    'security',
    'pair',
    'recommendations',
    'settings',
    'notices',
    'noticeSettings',
    'calendar',
    'createStudent',
    'coupons',
    'recharges',
    'recharge',
    'consumes',
    'refund',
    'data',
    'linkedAccounts',
    'downloadClassroom',
    'terms',
    'privacy',
    'feedback',
    'support',
  ];
  return {
    ...Object.fromEntries(plain.map((name) => [name, [`/${name}`]])),
    featuredCourse: [`/featuredCourse/${home.flatMap(({ courses }) => courses)[0]!.id}`],
    featuredTeacher: [`/featuredTeacher/${home.flatMap(({ teachers }) => teachers)[0]!.id}`],
    course: withTabs(course, 'lessons'),
    enrolled: [`/enrolled/${enrollments.find(({ status }) => status === 'CREATED')!.id}`],
    arrange: [`/arrange/${running('VIP').id}?days=mon-sat&from=09%3A00`],
    progress: [`/progress/${finished.at(-1)!.enrollmentId}`],
    extra: [`/extra/${running('VIP').id}`],
    move: [`/move/${movable.id}`],
    teacher: [...withTabs(teacher('VIP'), 'info', 'introduction', 'certificates'), teacher('GROUP')],
    schedule: [`/schedule?date=${booked!.startDateTime.slice(0, 10)}`],
    arrangement: withTabs(lesson, 'comment'),
    reviewArrangement: [`/reviewArrangement/${finished.find(({ reviewed }) => !reviewed)!.id}`],
    profile: [`/profile/${family.id}`],
    studentProfile: withTabs(`/student/profile/${running('VIP').studentId}`, 'skills'),
    recharged: [await recharge('COMPLETED'), await recharge('VOIDED'), open.id].map((id) => `/recharged/${id}`),
    receipt: [`/receipt/${await recharge('COMPLETED')}`],
    // The demo has no merchant account. wechat-pay.spec.ts opens the page of a real order.
    wechatPay: [`/wechatPay/${open.id}`],
    unsubscribe: ['/unsubscribe?key=sample'],
    sandbox: [`/sandbox/${open.id}`],
    notFound: ['/no/such/page'],
  };
}
