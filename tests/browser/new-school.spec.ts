import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { DAY } from '../../src/server/platform/clock.ts';
import { startProviders } from '../support/fakes/providers.ts';
import { freePort, runChalkbird, startServer } from '../support/server-process.ts';
import { expectAccessible } from './support/accessibility.ts';
import { DESKTOP } from './support/console.ts';
import { toast } from './support/fixtures.ts';
import { touch } from './support/hands.ts';
import { controlsOf, signUp } from './support/journey.ts';

/** A first lesson falls next week, so it is over by then on any date. */
const TWO_WEEKS_LATER = {
  NODE_OPTIONS: `--import=${new URL('../support/later.js', import.meta.url).href}`,
  LATER_BY_MS: String(14 * DAY),
};
const COMMENT = 'Amy read a whole page by herself.';

async function save(page: Page) {
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('an empty school is set up, sells a lesson and teaches it, through its screens alone', async ({ browser }) => {
  test.slow();
  const cleanUps: (() => unknown)[] = [];
  try {
    const providers = await startProviders();
    cleanUps.push(providers.close);
    const PORT = String(await freePort());
    const baseURL = (providers.stripe.schoolUrl = `http://127.0.0.1:${PORT}`);
    const DATA_DIR = await mkdtemp(join(process.env.BROWSER_TEST_ROOT!, 'new-school-'));
    const env = { ...providers.env, PORT, DATA_DIR };

    const appointed = await runChalkbird(['owner', 'olive@school.example'], env).ended;
    expect(appointed).toMatchObject({ code: 0 });
    let server = await startServer('serve', env);
    cleanUps.push(() => server.stop('SIGKILL'));

    const owner = await browser.newPage({ baseURL, ...DESKTOP });
    const teacher = await browser.newPage({ baseURL });
    const parent = await browser.newPage({ baseURL });
    cleanUps.push(...[owner, teacher, parent].map((page) => () => page.close()));
    const checklist = owner.getByRole('region', { name: 'Set up your school' });

    await test.step('the owner follows the checklist', async () => {
      const { button, link, field } = controlsOf(owner);
      async function take(step: string) {
        await link('Today').click();
        await link(step).click();
      }
      await owner.goto(/http\S+/.exec(appointed.output)![0]);
      await button('Log in with this link').click();
      await expect(checklist).toBeVisible();
      await expectAccessible(owner);

      await take('Name the school');
      for (const [form, label, text] of [
        ['School', 'Name (English)', 'Olive Tree'],
        ['Class advisor', 'E-mail', 'olive@school.example'],
      ] as const) {
        const region = owner.getByRole('region', { name: form, exact: true });
        await region.getByLabel(label).fill(text);
        await region.getByRole('button', { name: 'Save' }).click();
      }
      await expect(owner.getByRole('banner')).toContainText('Olive Tree');

      await take('Add a course, and open it for enrollment');
      await button('Add a series').click();
      await owner.getByLabel('Name (English)').fill('Reading');
      await save(owner);
      await button('Add a course').click();
      await field('Name (English)').fill('First Books');
      await owner.getByLabel('Lesson names (English)').fill('The Red Hen\nThe Blue Fox');
      await save(owner);

      await take('Add a teacher for it');
      await button('Add a teacher').click();
      await field('Name that parents see').fill('Nora');
      await field('Reading · First Books').check();
      await owner.getByRole('combobox', { name: 'Time zone' }).fill('Shanghai');
      await owner.getByRole('option', { name: /Shanghai/ }).click();
      await field('Price factor').fill('1,500');
      await button('Save').click();
      await expect(owner.getByRole('dialog')).toContainText(/Enter 0\.01 to \d+\./);
      await field('Price factor').clear();
      await field('Price factor').pressSequentially('1。0');
      await field('Price factor').blur();
      await expect(field('Price factor')).toHaveValue('1');
      await save(owner);
      await button('Give a login').click();
      await field('E-mail').fill('nora@school.example');
      await save(owner);

      await take('Put a card on sale');
      await button('Add a card').click();
      await owner.getByLabel('Name (English)').fill('Starter');
      await owner.getByRole('textbox', { name: /^Lessons/ }).fill('4');
      await owner.getByLabel(/^Price/).fill('100');
      await save(owner);
    });

    await test.step('the teacher logs in by a mailed code, and opens two slots', async () => {
      const { button, link } = controlsOf(teacher);
      await teacher.goto('/console');
      await teacher.getByLabel('E-mail').fill('nora@school.example');
      await button('Send me a code').tap();
      await expect(teacher.getByLabel('Code')).toBeVisible();
      await teacher.getByLabel('Code').fill(providers.smtp.codeFor('nora@school.example'));
      await button('Log in').tap();
      await button('Menu').tap();
      await link('Availability').tap();
      await button('Wed 19:00').tap();
      await button('Thu 19:00').tap();
      await button('Save').tap();
      await expect(toast(teacher)).toHaveText('Saved');
    });

    const hands = touch();
    await test.step('a parent pays and books', async () => {
      const { button, link, tab, radio } = controlsOf(parent);
      const sheet = parent.getByRole('dialog');
      await signUp(parent, hands, {
        channel: 'email',
        readCode: async () => providers.smtp.codeFor('li.wei@example.com'),
      });
      await hands.press(link('Choose a course').or(button('Choose a course')));
      await hands.press(link(/First Books/));
      await hands.press(button('Enroll'));
      await hands.press(sheet.getByRole('button', { name: /Amy/ }));
      await hands.press(link('Arrange lesson time'));
      await hands.press(link(/Nora/));
      await hands.press(tab('Time'));
      await hands.press(tab('Wednesday'));
      await hands.press(button('19:00 Available'));
      await expect(parent.getByText(/First lesson: Wed \d+ \w+, 19:00/)).toBeVisible();
      await hands.press(button('Start'));
      await hands.press(sheet.getByRole('link', { name: 'Add Funds' }));
      await hands.press(radio(/4 lessons/));
      await hands.press(button(/Apply/));
      await hands.press(button('Pay'));
      await expect(parent.getByRole('heading', { name: 'Fake Stripe' })).toBeVisible();
      await button('Pay').click();
      await expect(parent.getByText('We added 4 lessons to your balance.')).toBeVisible();
      await hands.press(link('Continue booking').or(button('Continue booking')));
      await hands.press(button('Start'));
      await expect(toast(parent)).toHaveText('Course started');
    });

    await server.stop();
    server = await startServer('serve', { ...env, ...TWO_WEEKS_LATER });

    await test.step('the teacher records the lesson', async () => {
      await teacher.goto('/console');
      const waiting = teacher.getByRole('region', { name: 'Waiting to be recorded' });
      await waiting.getByRole('link', { name: 'Record' }).first().tap();
      await teacher.getByRole('radio', { name: '5 of 5 stars' }).locator('+ label').tap();
      await teacher.getByLabel('Comment for the parent').fill(COMMENT);
      await teacher.getByRole('button', { name: 'Save' }).tap();
      await expect(toast(teacher)).toHaveText('Saved');
    });

    await test.step('the parent reads the comment', async () => {
      await parent.goto('/');
      await hands.press(parent.getByRole('link', { name: /^Me\b/ }));
      await hands.press(parent.getByRole('link', { name: /^Notices/ }));
      await hands.press(parent.getByRole('link', { name: /Teacher's comment/ }));
      await expect(parent.getByText(COMMENT)).toBeVisible();
    });

    await test.step('the report shows it all', async () => {
      const setup = owner.waitForResponse(/console\/setup/);
      await owner.goto('/console');
      expect(await (await setup).json()).toMatchObject({ data: { ready: true } });
      await expect(checklist).toBeHidden();
      await owner.getByRole('link', { name: 'Books' }).click();
      await owner.getByRole('tab', { name: 'Report' }).click();
      const lastCell = (table: string, row: string) =>
        owner.getByRole('table', { name: table }).getByRole('row', { name: row }).last().getByRole('cell').last();
      await expect(lastCell('Money in, USD', 'Bank card')).toHaveText('$75.00');
      await expect(lastCell('Lessons taught', 'Nora')).toHaveText('1');
      await expect(lastCell('Credit still owed', 'Lessons')).toHaveText('3');
    });
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
});
