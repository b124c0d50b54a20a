import { expect, test } from 'vitest';
import { ENDPOINTS, type Call, type Input } from '../../src/contract/api.ts';
import { Client } from '../support/client.ts';
import { newEmail } from '../support/family.ts';
import { fileForm, photo } from '../support/photos.ts';
import { useSchool } from '../support/school.ts';
import { addCard, addClass } from '../support/staff.ts';

const school = useSchool();

// prettier-ignore
const SPECIFIED = [
  'POST /parent/auth/email-otp', 'POST /parent/auth/mobile-otp', 'GET /email/sendAuthOtp', 'GET /email/sendUpdateEmailOtp',
  'GET /sms/sendAuthOtp', 'GET /sms/sendUpdateMobileOtp', 'GET /mobile/findAllCountryCode',
  'POST /acquiredCoupon/list', 'GET /acquiredCoupon/findEnabled',
  'GET /course/findBySerieId', 'GET /course/findById', 'GET /course/findByIdAndLocale', 'GET /module/findDetailByCourseId',
  'GET /serie/findAllVisible', 'GET /serie/findVisibleBySubject', 'GET /serie/findById',
  'POST /enrollment/list', 'GET /enrollment/findById', 'GET /enrollment/findByStudentId',
  'GET /enrollment/findByStudentIdAndCourseId', 'GET /enrollment/findEnrollByStudentIdsAndCourseId',
  'GET /enrollment/findEnrollByParentIdAndCourseId', 'GET /enrollment/existsByStudentIdAndCourseId',
  'GET /enrollment/existInsufficientSuspendedByParentId', 'POST /enrollment', 'PUT /enrollment/start',
  'PUT /enrollment/suspend', 'PUT /enrollment/cancel', 'PUT /enrollment/finish', 'PUT /enrollment/recreate',
  'PUT /enrollment/restart', 'PUT /enrollment/rearrange',
  'GET /student/findById', 'GET /student/findByParentId', 'POST /student', 'POST /student/uploadAvatar',
  'PUT /student/updateInfo', 'PUT /student/updateAvatar', 'DELETE /student/deleteById',
  'GET /studentAvatar/findAll', 'GET /studentAvatar/findById',
  'GET /parent/findById', 'PUT /parent/complete', 'PUT /parent/updateInfo', 'PUT /parent/updateEmail',
  'PUT /parent/updateMobile', 'PUT /parent/updateLocale', 'PUT /parent/updateZoneId', 'PUT /parent/generatePoster',
  'POST /recharge/list', 'GET /recharge/findById', 'POST /recharge/checkout/user',
  'GET /rechargeCard/findAllPublished', 'GET /rechargeCard/findById',
  'POST /consume/list', 'POST /recommendation/list',
  'GET /zoneId/findAvailable', 'POST /teacher/detail/list', 'GET /teacher/findById',
  'POST /arrangement/list', 'GET /arrangement/findById', 'GET /arrangement/findByParentIdAndDate',
  'PUT /arrangement/review', 'PUT /arrangement/cancel',
  'GET /teachingTimeSlots/findById', 'GET /teachingTimeSlots/findByTeacherId', 'PUT /teachingTimeSlots/updateInfo',
  'PUT /teachingTimeSlots/timeSlot/toggleBooked',
];

test('the 68 specified calls are the ones that are not marked as added', () => {
  expect(new Set(SPECIFIED).size).toBe(68);
  expect(
    Object.entries(ENDPOINTS)
      .flatMap(([call, endpoint]) => ('added' in endpoint || call.includes('/console/') ? [] : call))
      .sort(),
  ).toEqual([...SPECIFIED].sort());
});

test("a parent signs up, buys, books and cancels with only the specification's calls and fields", async () => {
  await addClass(school);
  await addCard(school);
  const app = new Client(school.url);
  const email = newEmail();
  const { demoCode } = await app.call('GET /email/sendAuthOtp', { email });
  const login = await app.call('POST /parent/auth/email-otp', {
    email,
    otp: demoCode!,
    promoteCode: null,
    locale: 'en',
    zoneId: 'Asia/Shanghai',
  });
  app.accessToken = login.accessToken;
  const parentId = login.parent.id;

  const avatar = (await app.call('GET /studentAvatar/findAll'))[0]!.url;
  const child = await app.call('POST /student', {
    parentId,
    avatar,
    nickname: 'Lily',
    name: '小丽',
    gender: 'GIRL',
    birthday: '2018-09-24',
  });
  await app.call('PUT /parent/complete');

  const rechargeCardId = (await app.call('GET /rechargeCard/findAllPublished'))[0]!.id;
  const acquiredCouponId = (await app.call('GET /acquiredCoupon/findEnabled', { parentId, rechargeCardId }))[0]!.id;
  const recharge = await app.call('POST /recharge/checkout/user', {
    domain: 'PARENT',
    parentId,
    parentEmail: email,
    rechargeCardId,
    acquiredCouponId,
  });
  await app.call('POST /demo/pay', { rechargeId: recharge.id });

  const courseId = (await app.call('GET /serie/findAllVisible'))[0]!.courses[0]!.id;
  const { id: enrollmentId } = await app.call('POST /enrollment', { parentId, studentId: child.id, courseId });
  const teachers = await app.call('POST /teacher/detail/list', {
    filters: { country: 'ALL', accent: null, level: '' },
    searcher: { field: 'nickname', keyword: '' },
    sorts: [{ field: 'createdDateTime', direction: 'DESC' }],
    page: 1,
    size: 10,
  });
  const week = await app.call('GET /teachingTimeSlots/findByTeacherId', { teacherId: teachers.objects[0]!.id });
  const { dayOfWeek, index, startTime } = week.timeSlots.FRIDAY.find(({ status }) => status === 'AVAILABLE')!;
  await app.call('PUT /teachingTimeSlots/timeSlot/toggleBooked', { id: week.id, enrollmentId, dayOfWeek, index });
  await app.call('PUT /enrollment/start', { id: enrollmentId });

  const [lesson] = await app.call('GET /arrangement/findByParentIdAndDate', {
    parentId,
    timestamp: Date.parse(startTime),
  });
  expect(lesson).toMatchObject({
    status: 'BOOKED',
    startDateTime: '2027-01-15T00:00:00+08:00',
    studentNickname: 'Lily',
  });
  await app.call('PUT /arrangement/cancel', { id: lesson!.id, cancelReason: 'LEAVE_STUDENT' });
  expect((await app.call('GET /arrangement/findById', { id: lesson!.id })).status).toBe('CANCELED');
  expect(await app.call('GET /parent/findById', { id: parentId })).toMatchObject({
    balanceLessons: 8,
    totalRechargeLessons: 8,
    totalConsumeLessons: 0,
  });
});

test('each of the 68 calls does its work', async () => {
  const { courseId, teacherId } = await addClass(school, { lessons: 2 }, { nickname: 'Oliver' });
  const rechargeCardId = await addCard(school);
  const app = new Client(school.url);
  const exercised = new Set<string>();
  async function gives<C extends Call>(call: C, input: Input<C> | FormData, expected: unknown) {
    const answer = await app.send(call, input);
    expect(answer, call).toMatchObject({ status: 200, success: true, data: expected });
    exercised.add(call);
    return answer.data;
  }
  const code = { demoCode: expect.stringMatching(/^\d{6}$/) };
  const including = (item: unknown) =>
    expect.arrayContaining([typeof item === 'object' ? expect.objectContaining(item) : item]);

  const number = { region: 'CN', countryCode: '86', mobile: '13900001111' };
  await gives(
    'GET /mobile/findAllCountryCode',
    { language: 'zh-CN' },
    including({ region: 'CN', country: '中国', code: '86' }),
  );
  const login = await gives(
    'POST /parent/auth/mobile-otp',
    { ...number, otp: (await gives('GET /sms/sendAuthOtp', number, code)).demoCode! },
    { parent: { locked: false, complete: false } },
  );
  app.accessToken = login.accessToken;
  const parentId = login.parent.id;
  const email = newEmail();
  await gives(
    'PUT /parent/updateEmail',
    { email, otp: (await gives('GET /email/sendUpdateEmailOtp', { email }, code)).demoCode! },
    { email },
  );
  const moved = { ...number, mobile: '13900002222' };
  await gives(
    'PUT /parent/updateMobile',
    { ...moved, otp: (await gives('GET /sms/sendUpdateMobileOtp', moved, code)).demoCode! },
    moved,
  );
  await gives(
    'POST /parent/auth/email-otp',
    { email, otp: (await gives('GET /email/sendAuthOtp', { email }, code)).demoCode! },
    { parent: { id: parentId } },
  );
  await gives(
    'PUT /parent/updateInfo',
    { id: parentId, nickname: ' 丽 ', name: '王丽' },
    { nickname: '丽', name: '王丽' },
  );
  await gives('PUT /parent/updateLocale', { id: parentId, locale: 'en-US' }, { locale: 'en-US' });
  await gives('GET /zoneId/findAvailable', {}, including('Asia/Tokyo'));
  await gives('PUT /parent/updateZoneId', { id: parentId, zoneId: 'Asia/Tokyo' }, { zoneId: 'Asia/Tokyo' });
  const { promoteCode } = await gives(
    'PUT /parent/generatePoster',
    { id: parentId },
    { poster: expect.stringContaining('/api/images/') },
  );
  await school.signUp({ promoteCode });
  await gives(
    'POST /recommendation/list',
    { filters: { parentId, status: 'SIGNUP' }, sorts: [{ field: 'createdDateTime', direction: 'DESC' }] },
    { total: 1 },
  );

  await gives('GET /studentAvatar/findAll', {}, including({ id: 'fox' }));
  const { url: avatar } = await gives('GET /studentAvatar/findById', { id: 'fox' }, { id: 'fox' });
  const info = { nickname: 'Max', name: '小明', gender: 'BOY', birthday: '2017-03-01' } as const;
  const { id: studentId } = await gives('POST /student', { parentId, avatar, ...info }, { parentId, avatar, ...info });
  const { id: siblingId } = await app.call('POST /student', { avatar, ...info });
  await gives('PUT /parent/complete', {}, { complete: true });
  const { url } = await gives('POST /student/uploadAvatar', fileForm(await photo().png().toBuffer()), {
    url: expect.any(String),
  });
  await gives('PUT /student/updateAvatar', { id: studentId, avatar: url }, { avatar: url });
  await gives('PUT /student/updateInfo', { id: studentId, ...info, nickname: 'Leo' }, { nickname: 'Leo' });
  await gives('GET /student/findById', { id: studentId }, { nickname: 'Leo', avatar: url });

  const { serieId } = await gives(
    'GET /course/findById',
    { id: courseId },
    { name: 'Stories', serieName: 'Readers', type: 'VIP', lessonDuration: 25, lessonCount: 2, lessonPrice: 25 },
  );
  await gives(
    'GET /course/findByIdAndLocale',
    { id: courseId, locale: 'zh-CN' },
    { name: '故事', introduction: 'Read.' },
  );
  await gives('GET /course/findBySerieId', { serieId }, [{ id: courseId }]);
  await gives('GET /module/findDetailByCourseId', { courseId }, [
    { name: 'All', lessons: [{ shortName: 'Story 1' }, { shortName: 'Story 2' }] },
  ]);
  await gives('GET /serie/findAllVisible', {}, including({ id: serieId, major: true }));
  await gives('GET /serie/findVisibleBySubject', { subject: 'MATH' }, []);
  await gives('GET /serie/findVisibleBySubject', { subject: 'ALL' }, including({ id: serieId }));
  await gives('GET /serie/findById', { id: serieId }, { courses: [{ id: courseId }] });

  await gives('GET /rechargeCard/findAllPublished', {}, including({ id: rechargeCardId }));
  await gives('GET /rechargeCard/findById', { id: rechargeCardId }, { lessons: 8, price: 200, discountPrice: null });
  const [coupon] = await gives('GET /acquiredCoupon/findEnabled', { parentId, rechargeCardId }, [{ couponValue: 25 }]);
  const recharge = await gives(
    'POST /recharge/checkout/user',
    { domain: 'PARENT', parentId, parentEmail: email, rechargeCardId, acquiredCouponId: coupon!.id },
    { stripeSessionUrl: expect.any(String) },
  );
  await app.call('POST /demo/pay', { rechargeId: recharge.id });
  await gives('GET /recharge/findById', { id: recharge.id }, { status: 'COMPLETED', paid: 175 });
  await gives('POST /recharge/list', { filters: { parentId, status: 'COMPLETED', type: 'USER' } }, { total: 1 });
  await gives(
    'POST /acquiredCoupon/list',
    { filters: { parentId, status: 'USED' } },
    { objects: [{ id: coupon!.id }] },
  );

  await gives('GET /enrollment/findByStudentIdAndCourseId', { studentId, courseId }, null);
  const { id } = await gives(
    'POST /enrollment',
    { parentId, studentId, courseId },
    { status: 'CREATED', courseFullName: 'Readers · Stories' },
  );
  await gives('GET /enrollment/findByStudentIdAndCourseId', { studentId, courseId }, { id });
  await gives('GET /enrollment/findByStudentId', { studentId }, [{ id }]);
  await gives('GET /enrollment/existsByStudentIdAndCourseId', { studentId, courseId }, true);
  await gives('GET /enrollment/findEnrollByStudentIdsAndCourseId', { studentIds: [studentId, siblingId], courseId }, [
    { studentId, enrolled: true },
    { enrolled: false },
  ]);
  await gives('DELETE /student/deleteById', { id: siblingId }, null);
  await gives('GET /student/findByParentId', { parentId }, [{ id: studentId }]);
  await gives('GET /enrollment/findEnrollByParentIdAndCourseId', { parentId, courseId }, [
    { studentNickname: 'Leo', enrolled: true },
  ]);

  await gives(
    'POST /teacher/detail/list',
    { searcher: { field: 'nickname', keyword: 'oli' } },
    { objects: [{ id: teacherId }], total: 1 },
  );
  await gives(
    'GET /teacher/findById',
    { id: teacherId },
    { fee: 25, displayCountry: 'US', certificates: [{ name: 'TESOL' }] },
  );
  const week = await gives('GET /teachingTimeSlots/findByTeacherId', { teacherId }, { teacherId });
  await gives('GET /teachingTimeSlots/findById', { id: week.id }, week);
  expect((await app.send('PUT /teachingTimeSlots/updateInfo', week)).status).toBe(403);
  exercised.add('PUT /teachingTimeSlots/updateInfo');

  const toggle = () =>
    gives(
      'PUT /teachingTimeSlots/timeSlot/toggleBooked',
      { id: week.id, enrollmentId: id, dayOfWeek: 'MONDAY', index: 38 },
      { status: 'BOOKED', enrollmentId: id },
    );
  await gives('PUT /enrollment/cancel', { id }, { status: 'CANCELED' });
  await gives('PUT /enrollment/recreate', { id }, { status: 'CREATED' });
  await toggle();
  await gives('PUT /enrollment/start', { id }, { status: 'STARTED' });
  await gives('PUT /enrollment/rearrange', { id }, { status: 'CREATED', arranges: [] });
  await toggle();
  await app.call('PUT /enrollment/start', { id });
  await gives('PUT /enrollment/suspend', { id }, { status: 'SUSPENDED', suspendReason: 'LEAVE' });
  await gives('GET /enrollment/existInsufficientSuspendedByParentId', { parentId }, false);
  await gives('PUT /enrollment/restart', { id }, { status: 'STARTED' });
  await gives(
    'GET /enrollment/findById',
    { id },
    { arranges: [{ dayOfWeek: 'MONDAY', startTime: '2027-01-11T20:00:00+09:00', teacherNickname: 'Oliver' }] },
  );
  await gives('POST /enrollment/list', { filters: { parentId, studentId, status: 'STARTED' } }, { objects: [{ id }] });

  const [first] = await gives(
    'GET /arrangement/findByParentIdAndDate',
    { parentId, timestamp: Date.parse('2027-01-11T00:00:00+09:00') },
    [{ status: 'BOOKED' }],
  );
  await gives('PUT /arrangement/cancel', { id: first!.id, cancelReason: 'OTHERS' }, { status: 'CANCELED' });
  const booked = await gives(
    'POST /arrangement/list',
    { filters: { parentId, teacherId, courseId, status: 'BOOKED' }, searcher: { field: 'student', keyword: 'leo' } },
    { total: 2 },
  );
  for (const lesson of booked.objects) await app.call('POST /demo/finish', { arrangementId: lesson.id });
  await gives('PUT /arrangement/review', { id: booked.objects[0]!.id, rank: 4, feedback: 'Fun' }, { reviewed: true });
  await gives(
    'GET /arrangement/findById',
    { id: booked.objects[0]!.id },
    { status: 'FINISHED', rank: 4, feedback: 'Fun', star: 5 },
  );
  await gives('PUT /enrollment/finish', { id }, { status: 'FINISHED' });
  await gives(
    'POST /consume/list',
    { filters: { parentId }, sorts: [{ field: 'dateTime', direction: 'DESC' }] },
    { total: 2 },
  );
  await gives(
    'GET /parent/findById',
    { id: parentId },
    { balanceLessons: 6, totalRechargeLessons: 8, totalConsumeLessons: 2 },
  );

  expect([...exercised].sort()).toEqual([...SPECIFIED].sort());
});
