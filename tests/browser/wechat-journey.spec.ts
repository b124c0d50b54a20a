import { test as base, expect } from '@playwright/test';
import { findPostgres } from '../../scripts/find-programs.js';
import { seedCards } from '../../src/server/demo/cards.ts';
import { seedCourses } from '../../src/server/demo/courses.ts';
import { seedTeachers } from '../../src/server/demo/teachers.ts';
import { signUp } from '../../src/server/flows/accounts/log-in.ts';
import { runDueJobs } from '../../src/server/jobs.ts';
import { mobileAddress } from '../../src/server/modules/accounts/addresses.ts';
import { issueStaffToken } from '../../src/server/modules/staff/staff-sessions.ts';
import { createStaff } from '../../src/server/modules/staff/staff.ts';
import { HOUR } from '../../src/server/platform/clock.ts';
import { readConfig } from '../../src/server/platform/config/config.ts';
import { openContext } from '../../src/server/platform/context.ts';
import { createLog } from '../../src/server/platform/log.ts';
import { openServices } from '../../src/server/platform/services.ts';
import { openSchoolServer } from '../../src/server/school-server.ts';
import { auditBooks } from '../../src/server/views/money/audit-books.ts';
import { Client } from '../support/client.ts';
import { fakeAlibaba } from '../support/fakes/sms.ts';
import { fakeWeChatPay } from '../support/fakes/wechat-pay.ts';
import { fakeWeChat, WECHAT_USER_AGENT } from '../support/fakes/wechat.ts';
import { createDatabase, startPostgres } from '../support/postgres.ts';
import { freePort } from '../support/server-process.ts';
import { approveTemplates } from '../support/wechat-templates.ts';
import { toast } from './support/fixtures.ts';
import { touch } from './support/hands.ts';
import { controlsOf } from './support/journey.ts';
import { addCashier } from './support/wechat-pay.ts';

const test = base.extend<{ school: Awaited<ReturnType<typeof openSchoolInChina>> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async school({}, use) {
    const school = await openSchoolInChina();
    await use(school);
    await school.close();
  },
});

test.skip(!process.env.TEST_DATABASE_URL && !findPostgres(), 'There is no PostgreSQL.');
test.use({ userAgent: WECHAT_USER_AGENT, locale: 'zh-CN' });

test("from a friend's link to a paid lesson and its reminder, with no e-mail and without leaving WeChat", async ({
  page,
  school,
}) => {
  test.slow();
  const { db, wechat, merchant, sms, friend } = school;
  const { button, link, tab, radio, field } = controlsOf(page);
  const hands = touch();
  const sheet = page.getByRole('dialog');
  await addCashier(page, merchant, () => wechat.user);

  await test.step('sign up with a number, which links WeChat', async () => {
    await page.goto(`${school.url}/home/${friend.promoteCode}`);
    await hands.press(link('注册即领 ¥175 奖学金').first());
    await expect(page.getByRole('switch', { name: '绑定此微信' })).toBeChecked();
    await hands.type(field('手机号'), '139 1234 5678');
    await hands.press(button('获取验证码'));
    await expect(toast(page)).toHaveText('验证码已发送');
    await hands.type(field('验证码'), JSON.parse(sms.sent[0]!.TemplateParam!).code);
    await hands.press(button('登录'));
    await expect(toast(page)).toHaveText('微信已绑定');

    await hands.type(field('您的昵称'), '小美妈妈');
    await hands.type(field('您的姓名'), '李薇');
    await hands.press(button('下一步'));
    await hands.press(radio(/兔/));
    await hands.type(field('英文名'), 'Amy');
    await hands.type(field('姓名'), '李小美');
    await hands.press(radio('女孩'));
    await hands.typeDate(field('生日'), `${new Date().getFullYear() - 8}-09-09`);
    await hands.press(button('完成'));
  });

  await test.step('pick a weekly time', async () => {
    await hands.press(link('去选课').or(button('去选课')));
    await hands.press(link(/绘本故事/));
    await hands.press(button('报名'));
    await hands.press(sheet.getByRole('button', { name: /Amy/ }));
    await hands.press(link('安排上课时间'));
    await hands.press(link(/Hannah/));
    await hands.press(tab('周四'));
    await hands.press(button('19:30 可预约'));
    await hands.press(button('开课'));
    await hands.press(sheet.getByRole('link', { name: '充值' }));
  });

  await test.step('pay in yuan at the cashier, and start', async () => {
    await hands.press(button(/使用/));
    await expect(page.getByText('¥4,025.00')).toBeVisible();
    await hands.press(button('去支付'));
    await expect(page.getByRole('heading', { name: '支付成功' })).toBeVisible();
    await hands.press(button('继续约课'));
    await hands.press(button('开课'));
    await expect(toast(page)).toHaveText('已开课');

    const recharge = await db.selectFrom('recharges').selectAll().executeTakeFirstOrThrow();
    expect(recharge).toMatchObject({ status: 'COMPLETED', provider: 'WECHAT_PAY', currency: 'CNY', email: null });
    expect(merchant.ordersOf(recharge.id)).toMatchObject([
      { form: 'jsapi', state: 'SUCCESS', terms: { amount: { total: 402_500 }, payer: { openid: wechat.user } } },
    ]);
    const coupons = await db.selectFrom('acquiredCoupons').select('value').where('parentId', '=', friend.id).execute();
    expect(coupons).toContainEqual({ value: 35_000 });
  });

  await test.step("follow the school's account when prompted", async () => {
    await hands.press(button(/关注学校服务号/));
    wechat.followers.add(wechat.user);
    await hands.press(button('我已关注'));
    await expect(toast(page)).toHaveText('之后的消息会发送到您的微信');
  });

  await test.step('the reminder opens her lesson with no code, though WeChat has cleared its storage', async () => {
    const lesson = await db.selectFrom('arrangements').selectAll().orderBy('startsAt').executeTakeFirstOrThrow();
    await page.evaluate(() => localStorage.clear());
    await page.goto('about:blank');
    await school.travelTo(lesson.startsAt.getTime() - 23 * HOUR);

    const reminders = wechat.sent.filter(({ template_id: id }) => id === 'demo-reminder');
    expect(reminders).toMatchObject([{ touser: wechat.user }]);
    expect(JSON.stringify(reminders[0]!.data)).toMatch(/^(?=.*绘本故事)(?=.*Amy)(?=.*19:30)/);
    await page.goto(reminders[0]!.url);
    await expect(page.getByRole('main')).toContainText(/19:30.*Amy|Amy.*19:30/);
    await expect(page).toHaveURL(/promoteCode=\w{10}/);
    expect(page.url()).not.toContain(friend.promoteCode);
  });

  expect(sms.sent).toHaveLength(1);
  expect([await auditBooks(db), school.loggedErrors]).toEqual([[], []]);
});

/** A real school with SMS and WeChat, and no mail. It runs in this process, so that its clock can be moved. */
async function openSchoolInChina() {
  const [wechat, merchant, sms, postgres] = await Promise.all([
    fakeWeChat(),
    fakeWeChatPay(),
    fakeAlibaba(),
    startPostgres(),
  ]);
  const database = await createDatabase(postgres.url);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const config = readConfig({ ...database.env, ...wechat.env, ...merchant.env, ...sms.env, PUBLIC_URL: url });
  const loggedErrors: string[] = [];
  let aheadMs = 0;
  const { app, runtime, close } = await openSchoolServer({
    config,
    services: { ...(await openServices(config, false)), clock: { now: () => new Date(Date.now() + aheadMs) } },
    log: createLog('error', { write: (line) => loggedErrors.push(line) }),
    isDemo: false,
  });
  await app.listen({ host: '127.0.0.1', port });

  const ctx = await openContext(runtime);
  await seedTeachers(ctx, await seedCourses(ctx));
  await seedCards(ctx);
  const friend = await signUp(ctx, mobileAddress({ countryCode: '86', mobile: '13800001111' }), { locale: 'zh-CN' });
  const { id } = await createStaff(ctx, { email: 'owner@example.com', name: 'Owner', role: 'OWNER' });
  const owner = new Client(url, await issueStaffToken(ctx, id, 'SESSION'));
  await owner.call('POST /console/currency', { currency: 'CNY', exchangeRate: 7 });
  for (const template of approveTemplates(wechat)) await owner.call('PUT /console/wechatTemplate', template);

  return {
    ...{ url, db: runtime.db, wechat, merchant, sms, friend, loggedErrors },
    async travelTo(instant: number) {
      aheadMs = Math.max(0, instant - Date.now());
      await runDueJobs(runtime);
    },
    async close() {
      await close();
      await database.drop();
      for (const fake of [wechat, merchant, sms]) fake.close();
      postgres.stop();
    },
  };
}
