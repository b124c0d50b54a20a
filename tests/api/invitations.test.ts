import jsQR from 'jsqr';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { Family } from '../support/family.ts';
import { useSchool } from '../support/school.ts';

const school = useSchool({ env: { PUBLIC_URL: 'https://school.example' } });

test("a friend's first payment, and only that, earns the inviter $50", async () => {
  const inviter = await school.signUp();
  const friend = await school.signUp({ promoteCode: ` ${(await inviter.me()).promoteCode.toLowerCase()} ` });
  await friend.call('PUT /parent/updateInfo', { nickname: 'Amy', name: 'Amy Liu' });
  const invited = async () =>
    (await inviter.call('POST /recommendation/list', { filters: { parentId: inviter.id } })).objects;
  await friend.checkOut({ amount: 50 });
  expect(await invited()).toMatchObject([{ referralNickname: 'Amy', status: 'SIGNUP', referrerId: inviter.id }]);

  school.setClock(60);
  await friend.buy(2);
  await friend.buy(2);
  expect(await invited()).toMatchObject([{ status: 'RECHARGE', dateTime: '2027-01-06T10:01:00+08:00' }]);
  expect((await inviter.call('POST /acquiredCoupon/list')).objects).toMatchObject([
    { couponValue: 50, expiredDate: '2028-01-06T10:01:00+08:00' },
    { couponValue: 25 },
  ]);
});

test.each(['NOBODY', '', 'x'.repeat(500), '\u0000'])(
  'a bad promote code never blocks a sign-up (%#)',
  async (promoteCode) => {
    expect((await Family.logIn(school.url, { promoteCode })).accessToken).toBeTruthy();
  },
);

test('a promote code counts only for a new account', async () => {
  const [inviter, known] = [await school.signUp(), await school.signUp()];
  school.setClock(61);
  await Family.logIn(school.url, { email: known.email, promoteCode: (await inviter.me()).promoteCode });
  expect((await inviter.call('POST /recommendation/list')).total).toBe(0);
});

test('the poster is a PNG in her language, whose QR code is her link', async () => {
  const family = await school.signUp();
  const pictures = new Set<string>();
  for (const locale of ['en', 'zh-CN', 'zh-TW'] as const) {
    expect((await family.call('PUT /parent/updateLocale', { locale })).poster).toBeNull();
    const { poster, promoteCode } = await family.call('PUT /parent/generatePoster');
    expect((await family.call('PUT /parent/generatePoster')).poster).toBe(poster);

    const response = await fetch(school.url + poster);
    expect(response.headers.get('content-type')).toBe('image/png');
    const { data, info } = await sharp(await response.arrayBuffer())
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    expect(jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data).toBe(
      `https://school.example/home/${promoteCode}`,
    );
    pictures.add(data.toString('base64'));
  }
  expect(pictures.size).toBe(3);
});
