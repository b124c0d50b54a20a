import sharp from 'sharp';
import { expect, test } from 'vitest';
import { finish, pick, slotSeenBy, start } from '../support/booking.ts';
import type { Family } from '../support/family.ts';
import { fileForm, photo } from '../support/photos.ts';
import { useSchool } from '../support/school.ts';
import { addClass } from '../support/staff.ts';

const school = useSchool();
const LILY = {
  avatar: '/api/avatars/fox.svg',
  nickname: 'Lily',
  name: '王小丽',
  gender: 'GIRL',
  birthday: '2018-09-24',
} as const;

const upload = (family: Family, bytes: Uint8Array) => family.send('POST /student/uploadAvatar', fileForm(bytes));
const fetchImage = (path: string) => fetch(school.url + path);

test('a sign-up is complete only once there is a child', async () => {
  const family = await school.signUp({ child: false });
  expect(await family.refusal('PUT /parent/complete')).toBe('CHILD_REQUIRED');
  await family.addChild();
  expect((await family.send('PUT /parent/complete', '')).data.complete).toBe(true);
});

test('a resent request adds no second child, and twins are still two', async () => {
  const family = await school.signUp({ child: false });
  for (const requestId of ['first-request', 'first-request', 'second-request']) await family.addChild({ requestId });
  expect(await family.call('GET /student/findByParentId')).toHaveLength(2);
});

test.each([
  [{ birthday: '2015-01-01' }, undefined],
  [{ birthday: '2023-12-31' }, undefined],
  [{ birthday: '2014-12-31' }, 'BIRTHDAY_OUT_OF_RANGE'],
  [{ birthday: '2024-01-01' }, 'BIRTHDAY_OUT_OF_RANGE'],
  [{ birthday: '2019-02-29' }, 'MALFORMED'],
  [{ nickname: '小丽' }, 'NICKNAME_NOT_ENGLISH'],
  [{ nickname: ' Zoë-Ann ' }, undefined],
  [{ name: '   ' }, 'MALFORMED'],
  [{ avatar: '' }, 'AVATAR_REQUIRED'],
  [{ avatar: 'https://tracker.example/a.png' }, 'UNKNOWN_AVATAR'],
])('a child with %j gives %s', async (change, code) => {
  const family = await school.signUp({ child: false });
  expect(await family.refusal('POST /student', { ...LILY, ...change })).toBe(code);
});

test("the birthday's range follows the parent's calendar, and is checked only when it changes", async () => {
  school.setClock('2026-12-31T20:00:00Z');
  const family = await school.signUp({ zoneId: 'America/New_York' });
  const { id } = await family.addChild({ birthday: '2014-06-01' });
  await family.call('PUT /parent/updateZoneId', { zoneId: 'Asia/Shanghai' });

  expect(
    await family.call('PUT /student/updateInfo', { ...LILY, id, nickname: 'Lil', birthday: '2014-06-01' }),
  ).toMatchObject({ nickname: 'Lil' });
  expect(await family.refusal('PUT /student/updateInfo', { ...LILY, id, birthday: '2014-06-02' })).toBe(
    'BIRTHDAY_OUT_OF_RANGE',
  );
});

test('a photo becomes 300 by 300 with no metadata, serves only its family, and goes when it is replaced', async () => {
  const [family, other] = [await school.signUp(), await school.signUp()];
  const original = await photo()
    .withExif({ IFD0: { Copyright: 'a home address' } })
    .jpeg()
    .toBuffer();
  const { url } = (await upload(family, original)).data;
  const stored = await sharp(await (await fetchImage(url)).arrayBuffer()).metadata();
  expect([stored.width, stored.height, stored.exif]).toEqual([300, 300, undefined]);

  expect(await other.refusal('PUT /student/updateAvatar', { id: other.childId, avatar: url })).toBe('UNKNOWN_AVATAR');
  await family.call('PUT /student/updateAvatar', { id: family.childId, avatar: url });
  await school.travelTo('2027-01-09T10:00:00+08:00');
  expect((await fetchImage(url)).status).toBe(200);
  await family.call('PUT /student/updateAvatar', { id: family.childId, avatar: LILY.avatar });
  expect((await fetchImage(url)).status).toBe(404);
});

test('the real type and size of an upload are checked, and an unused one is erased', async () => {
  const family = await school.signUp();
  const png = await photo().png().toBuffer();
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
  const vast = await photo(6000, 5000).png({ palette: true, effort: 1 }).toBuffer();
  for (const bytes of [svg, await photo().gif().toBuffer(), png.subarray(0, 60), Buffer.alloc(0), vast]) {
    expect((await upload(family, bytes)).code).toBe('AVATAR_NOT_AN_IMAGE');
  }
  expect(await upload(family, Buffer.concat([png, Buffer.alloc(1024 * 1024)]))).toMatchObject({
    status: 413,
    code: 'AVATAR_TOO_LARGE',
  });

  const { url } = (await upload(family, png)).data;
  await school.travelTo('2027-01-07T10:01:00+08:00');
  expect((await fetchImage(url)).status).toBe(404);
});

test('a child is deleted only with nothing under way; then only the nickname stays, in the history', async () => {
  const family = await school.signUp({ lessons: 2 });
  const { childId: id } = family;
  const { url } = (await upload(family, await photo().png().toBuffer())).data;
  await family.call('PUT /student/updateAvatar', { id, avatar: url });
  const enrollmentId = await start(family, await addClass(school), [['TUESDAY', '19:00']]);
  await school.travelTo('2027-01-12T12:00:00+08:00');
  for (const next of ['suspend', 'cancel'] as const) {
    expect(await family.refusal('DELETE /student/deleteById', { id })).toBe('CHILD_HAS_LESSONS');
    await family.call(`PUT /enrollment/${next}`, { id: enrollmentId });
  }
  expect(await family.refusal('DELETE /student/deleteById', { id })).toBe('CHILD_HAS_LESSONS');
  await finish(family, (await family.lessons())[0]);
  const unstarted = await addClass(school);
  await pick(family, unstarted, [['FRIDAY', '19:00']]);

  await family.call('DELETE /student/deleteById', { id });
  expect(await family.refusal('GET /student/findById', { id })).toBe('NOT_FOUND');
  expect(await family.refusal('PUT /enrollment/recreate', { id: enrollmentId })).toBe('NOT_FOUND');
  expect(await family.lessons()).toMatchObject([{ studentNickname: 'Lily' }]);
  expect(await school.db.selectFrom('students').select(['name', 'birthday']).where('id', '=', id).execute()).toEqual([
    { name: '', birthday: null },
  ]);
  expect((await fetchImage(url)).status).toBe(404);
  expect((await slotSeenBy(family, unstarted.teacherId, ['FRIDAY', '19:00'])).status).toBe('AVAILABLE');
});
