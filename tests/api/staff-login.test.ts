import { afterAll, expect, onTestFinished, test } from 'vitest';
import { appointOwner } from '../../src/server/flows/staff/staff-log-in.ts';
import { updateStaff } from '../../src/server/modules/staff/staff.ts';
import { Client } from '../support/client.ts';
import { logInAs } from '../support/console.ts';
import { startSmtp } from '../support/fakes/smtp.ts';
import { useSchool } from '../support/school.ts';
import { createScratchDatabase } from '../support/scratch-database.ts';
import { runChalkbird, startServer } from '../support/server-process.ts';

const smtp = await startSmtp();
const school = useSchool({ isDemo: false, env: smtp.env });
const { visitor } = school;
afterAll(smtp.close);

const HOUR = 3600;
const tokenIn = (text: string) => /\/console\/login#token=(\S+)/.exec(text)![1]!;
const logIn = (email: string, otp = smtp.codeFor(email)) => visitor.send('POST /console/auth/code', { email, otp });

test('a mailed code logs staff in once, for 30 days or until they log out', async () => {
  const { email, ...earlier } = await logInAs(school, 'ADVISOR');
  expect(await visitor.call('POST /console/auth/sendCode', { email: email.toUpperCase() })).toEqual({});
  const advisor = new Client(school.url, (await logIn(email)).data.token);
  expect((await logIn(email)).code).toBe('WRONG_LOGIN_CODE');

  const otherDevice = new Client(school.url, earlier.accessToken);
  await otherDevice.call('POST /console/auth/logout');
  expect(await otherDevice.refusal('GET /console/me')).toBe('UNAUTHENTICATED');
  school.setClock(30 * 24 * HOUR - 1);
  expect(await advisor.call('GET /console/me')).toMatchObject({ email, role: 'ADVISOR' });
  school.setClock(1);
  expect(await advisor.refusal('GET /console/me')).toBe('UNAUTHENTICATED');
});

test("a stranger and a deactivated colleague get a colleague's answers, and no mail", async () => {
  const [colleague, former] = [await logInAs(school, 'ADVISOR'), await logInAs(school, 'ADVISOR')];
  await updateStaff(await school.context(), former.id, { active: false });
  const mailed = smtp.received.length;

  for (const email of [colleague.email, former.email, 'stranger@example.com']) {
    expect(await visitor.call('POST /console/auth/sendCode', { email })).toEqual({});
    expect(await visitor.refusal('POST /console/auth/sendCode', { email })).toBe('CODE_TOO_SOON');
  }
  expect(smtp.received.slice(mailed).map(({ to }) => to)).toEqual([[colleague.email]]);
  expect((await logIn('stranger@example.com', smtp.codeFor(colleague.email))).code).toBe('WRONG_LOGIN_CODE');
});

test("a code is no good after ten minutes, after deactivation, or if it was sent for the parent's app", async () => {
  const [late, dismissed, alsoParent] = [
    await logInAs(school, 'ADVISOR'),
    await logInAs(school, 'ADVISOR'),
    await logInAs(school, 'OWNER'),
  ];
  await visitor.call('POST /console/auth/sendCode', { email: late.email });
  school.setClock(600);
  await visitor.call('POST /console/auth/sendCode', { email: dismissed.email });
  await updateStaff(await school.context(), dismissed.id, { active: false });
  await visitor.call('GET /email/sendAuthOtp', { email: alsoParent.email });
  for (const { email } of [late, dismissed, alsoParent]) expect((await logIn(email)).code).toBe('WRONG_LOGIN_CODE');
});

test("an owner's link brings back a deactivated advisor as owner, is no session itself, and lasts a day", async () => {
  const { id, email } = await logInAs(school, 'ADVISOR');
  const ctx = await school.context();
  await updateStaff(ctx, id, { active: false });
  const [token, unused] = [tokenIn(await appointOwner(ctx, email)), tokenIn(await appointOwner(ctx, email))];
  expect(await new Client(school.url, token).refusal('GET /console/me')).toBe('UNAUTHENTICATED');

  school.setClock(24 * HOUR - 1);
  const answers = await Promise.all([1, 2].map(() => visitor.send('POST /console/auth/link', { token })));
  expect(answers.map(({ code }) => code).sort()).toEqual(['LINK_EXPIRED', undefined]);
  const owner = new Client(school.url, answers.find(({ success }) => success)!.data.token);
  expect(await owner.call('GET /console/me')).toMatchObject({ id, role: 'OWNER' });
  school.setClock(1);
  expect(await visitor.refusal('POST /console/auth/link', { token: unused })).toBe('LINK_EXPIRED');
});

test('`chalkbird owner` opens an empty school that has no mail yet', async () => {
  const database = await createScratchDatabase();
  onTestFinished(() => database.drop());
  expect(await runChalkbird(['owner', 'nobody'], database.env).ended).toEqual({
    code: 1,
    output: expect.stringContaining('"nobody" is not an e-mail address'),
  });
  const { output } = await runChalkbird(['owner', 'Li.Wei@Example.com'], database.env).ended;

  const server = await startServer('serve', database.env);
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  const newcomer = new Client(server.url);
  expect(await newcomer.refusal('POST /console/auth/sendCode', { email: 'li.wei@example.com' })).toBe(
    'STAFF_MAIL_NOT_CONFIGURED',
  );
  const owner = new Client(
    server.url,
    (await newcomer.call('POST /console/auth/link', { token: tokenIn(output) })).token,
  );
  expect(await owner.call('GET /console/me')).toMatchObject({ email: 'li.wei@example.com', role: 'OWNER' });
  expect((await owner.call('POST /console/audit/list')).objects).toMatchObject([
    { staffName: null, what: 'Appointed an owner' },
  ]);

  const done = async () => (await owner.call('GET /console/setup')).steps.filter((step) => step.done);
  expect(await done()).toEqual([]);
  await owner.call('PUT /console/settings', { name: { en: 'Owl' } });
  expect(await done()).toMatchObject([{ step: 'name' }]);
});
