import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { ENDPOINTS, type Call } from '../../src/contract/api.ts';
import { finish, pick, start } from './booking.ts';
import { pairDevice } from './devices.ts';
import { newEmail } from './family.ts';
import { addHandedIn } from './homework.ts';
import type { TestSchool } from './school.ts';
import { giveSlides, lessonOf } from './slides.ts';
import { addCard, addClass } from './staff.ts';
import { joinWaitlist } from './waitlists.ts';

export type Household = Awaited<ReturnType<typeof addHousehold>>;

/** A family with one record of every kind. */
export async function addHousehold(school: TestSchool, nickname: string) {
  const family = await school.signUp({ child: false });
  await family.call('PUT /parent/updateInfo', { nickname, name: nickname });
  family.childId = (await family.addChild({ nickname: `${nickname} junior` })).id;
  const { promoteCode } = await family.me();
  const friend = await school.signUp({ promoteCode });
  await friend.call('PUT /parent/updateInfo', { nickname: `${nickname} friend`, name: 'Friend' });
  const recharge = await family.buy(4);
  const lessons = await addClass(school);
  const enrollmentId = await start(family, lessons, [['TUESDAY', '19:00']]);
  const [arrangement] = await family.lessons();
  await finish(family, arrangement);
  const homework = await addHandedIn(school, family, arrangement!.id);
  const [coupon] = (await family.call('POST /acquiredCoupon/list')).objects;

  const leave = await family.call('POST /leave', { firstDate: '2027-03-01', lastDate: '2027-03-02' });
  await family.buy(2);
  const refund = await family.call('POST /refund', { totals: (await family.call('GET /refund/quote')).totals });
  await family.call('PUT /refund/withdraw', { id: refund.id });
  const taken = await addClass(school);
  await pick(friend, taken, [['FRIDAY', '19:00']]);
  const own: Record<string, string> = {
    parentId: family.id,
    referrerId: family.id,
    studentId: family.childId,
    studentIds: family.childId,
    enrollmentId,
    arrangementId: arrangement!.id,
    rechargeId: recharge.id,
    acquiredCouponId: coupon!.id,
    leaveId: leave.id,
    waitlistId: (await joinWaitlist(family, taken, ['FRIDAY', '19:00'])).id,
    refundId: refund.id,
    deviceId: (await pairDevice(family, `${nickname} tablet`)).id,
    fileId: homework.files[0]!.id,
  };
  const { serieId } = await family.call('GET /course/findById', { id: lessons.courseId });
  const [slide] = await giveSlides(school, lessons.courseId, { count: 1 });
  const shared = {
    ...lessons,
    serieId,
    lessonId: await lessonOf(school, lessons.courseId),
    slideId: slide!.id,
    rechargeCardId: await addCard(school),
    studentAvatarId: 'fox',
    teachingTimeSlotsId: lessons.teacherId,
  };
  return { family, own, shared, secrets: [nickname, family.email, promoteCode, ...Object.values(own)] };
}

const VALUES: Record<string, unknown> = {
  otp: '123456',
  pairingCode: '1234 5678',
  countryCode: '86',
  refreshToken: 'unknown',
  state: 'abc123',
  code: 'sample',
  nickname: 'Sam',
  name: 'Sam',
  locale: 'en',
  zoneId: 'Asia/Shanghai',
  avatar: '/api/avatars/fox.svg',
  gender: 'BOY',
  birthday: '2018-09-24',
  dayOfWeek: 'TUESDAY',
  index: 38,
  timeSlots: {},
  timestamp: Date.parse('2027-01-12T19:00:00+08:00'),
  rank: 5,
  cancelReason: 'OTHERS',
  phone: '+86 139 1234 5678',
  message: 'Hello',
  startDateTime: '2027-01-14T10:00:00+08:00',
  firstDate: '2027-02-01',
  lastDate: '2027-02-02',
  token: 'unknown',
  key: 'unknown',
  forfeitedLessons: 0,
  follows: true,
  page: 'terms',
  totals: [{ amount: 1, currency: 'USD' }],
  now: '2027-01-06T10:00:00+08:00',
};

export interface Field {
  /** `['filters', 'studentId']` for a list's filter. */
  path: string[];
  /** The kind of record that it names, such as `studentId`. */
  kind: string;
  required: boolean;
}

/** Read off the endpoint's declaration, so a new endpoint is tested without being named here. */
export function fieldsOf(call: Call): Field[] {
  const { properties = {}, required = [] } = z.toJSONSchema(ENDPOINTS[call].input, { io: 'input' });
  const resource = call.split('/')[1];
  const filters = (properties.filters as z.core.JSONSchema.Schema | undefined)?.anyOf?.[0]?.properties ?? {};
  return [
    ...Object.keys(properties).map((key) => ({
      path: [key],
      kind: key === 'id' ? `${resource}Id` : key,
      required: required.includes(key),
    })),
    ...Object.keys(filters).map((key) => ({ path: ['filters', key], kind: key, required: false })),
  ];
}

let mobiles = 0;
export const newMobile = () => String(13_912_340_000 + mobiles++);

/** A well-formed input that names the household's own records. */
export function sampleInput(call: Call, { own, shared }: Household) {
  // New each time, so that no answer is a replay or a limit that an earlier sample reached.
  const fresh = { email: newEmail(), parentEmail: newEmail(), mobile: newMobile(), requestId: randomUUID() };
  const known: Record<string, unknown> = { ...VALUES, ...shared, ...own, ...fresh };
  let input = {};
  for (const field of fieldsOf(call)) {
    if (!field.required && (!field.kind.endsWith('Id') || field.kind === 'planId')) continue;
    if (!(field.kind in known))
      throw new Error(`Give sample-inputs.ts a value for "${field.kind}", which ${call} takes.`);
    input = withValue(input, field, known[field.kind]);
  }
  return input;
}

export function withValue(input: Record<string, unknown>, { path: [key, inner] }: Field, value: unknown) {
  return { ...input, [key!]: inner ? { ...(input[key!] as object), [inner]: value } : value };
}
