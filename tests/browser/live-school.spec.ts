import { expect, test } from '@playwright/test';
import { findPostgres } from '../../scripts/find-programs.js';
import { seedCards } from '../../src/server/demo/cards.ts';
import { seedCourses } from '../../src/server/demo/courses.ts';
import { seedTeachers } from '../../src/server/demo/teachers.ts';
import { finishLesson } from '../../src/server/flows/timetable/record-outcome.ts';
import { systemClock } from '../../src/server/platform/clock.ts';
import { readConfig } from '../../src/server/platform/config/config.ts';
import { openContext } from '../../src/server/platform/context.ts';
import { createLog } from '../../src/server/platform/log.ts';
import { openSchoolServer } from '../../src/server/school-server.ts';
import { auditBooks } from '../../src/server/views/money/audit-books.ts';
import { startProviders } from '../support/fakes/providers.ts';
import { createDatabase, startPostgres } from '../support/postgres.ts';
import { startServer } from '../support/server-process.ts';
import { startRelay } from '../support/tcp-relay.ts';
import { touch } from './support/hands.ts';
import { takeJourney } from './support/journey.ts';

test.skip(!process.env.TEST_DATABASE_URL && !findPostgres(), 'There is no PostgreSQL.');

for (const channel of ['email', 'mobile'] as const) {
  test(`the journey passes by ${channel} on a real school of two processes, with Stripe, mail and SMS`, async ({
    browser,
  }) => {
    test.slow();
    const cleanUps: (() => unknown)[] = [];
    try {
      const postgres = await startPostgres();
      const database = await createDatabase(postgres.url);
      const providers = await startProviders();
      const balancer = await startRelay(() => servers.map(({ url }) => new URL(url)));
      const PUBLIC_URL = (providers.stripe.schoolUrl = `http://127.0.0.1:${balancer.port}`);
      cleanUps.push(postgres.stop, database.drop, providers.close, balancer.close);
      const servers = await Promise.all(
        [1, 2].map(() => startServer('serve', { ...providers.env, ...database.env, PUBLIC_URL })),
      );
      cleanUps.push(...servers.map((server) => () => server.stop('SIGKILL')));

      // Staff's part, through the same flows.
      const staff = await openSchoolServer({
        config: readConfig(database.env),
        services: { clock: systemClock },
        log: createLog('error'),
        isDemo: false,
      });
      cleanUps.push(staff.close);
      const ctx = await openContext(staff.runtime);
      await seedTeachers(ctx, await seedCourses(ctx));
      await seedCards(ctx);

      const page = await browser.newPage({ baseURL: PUBLIC_URL });
      cleanUps.push(() => page.close());
      await takeJourney(page, touch(), {
        channel,
        readCode: async () =>
          channel === 'email'
            ? providers.smtp.codeFor('li.wei@example.com')
            : JSON.parse(providers.alibaba.sent[0]!.TemplateParam!).code,
        async pay() {
          await page.getByRole('link', { name: 'Back' }).click();
          // Her card and her coupon are as she left them.
          await expect(page.getByText('$575.00')).toBeVisible();
          await page.getByRole('button', { name: 'Pay', exact: true }).click();
          await expect(page.getByRole('heading', { name: 'Fake Stripe' })).toBeVisible();
          await page.getByRole('button', { name: 'Pay' }).click();
        },
        async finishNextLesson() {
          const { id, endsAt } = await ctx.db
            .selectFrom('arrangements')
            .selectAll()
            .where('status', '=', 'BOOKED')
            .orderBy('startsAt')
            .executeTakeFirstOrThrow();
          await finishLesson({ ...ctx, now: endsAt }, id, { star: 5, remark: 'Well done.' });
          await page.getByRole('button', { name: 'Refresh' }).click();
        },
      });

      await expect(page.getByRole('button', { name: 'Demo' })).toHaveCount(0);
      expect(await auditBooks(ctx.db)).toEqual([]);
      for (const server of servers) expect(server.output()).toMatch(/"path":"\/api\//);
    } finally {
      for (const cleanUp of cleanUps.reverse()) await cleanUp();
    }
  });
}
