import { randomUUID } from 'node:crypto';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { logInAs } from '../support/console.ts';
import { startProviders } from '../support/fakes/providers.ts';
import { useSchool } from '../support/school.ts';
import { startServer } from '../support/server-process.ts';

const providers = await startProviders();
const { smtp } = providers;
const school = useSchool({ isDemo: false, env: smtp.env });
afterAll(providers.close);

test('two processes are killed while they send an announcement, and no family gets it twice', async () => {
  // The other processes read the real clock.
  school.setClock(new Date(Date.now() - 60_000).toISOString());
  const families = [];
  for (let count = 0; count < 5; count++) families.push(await providers.signUp(school.url));
  const staff = await logInAs(school, 'ADVISOR');
  const { id: announcementId } = await staff.call('POST /console/announcement', {
    ...({ kind: 'ANNOUNCEMENT', audience: { to: 'EVERYONE' } } as const),
    ...{ title: { en: 'Open day' }, body: { en: 'Come on Friday.' }, requestId: randomUUID() },
  });

  // The mail server has each process's mail, and has not yet said so.
  let open!: () => void;
  smtp.gate.opened = new Promise((resolve) => (open = resolve));
  const servers = await Promise.all([1, 2].map(() => startServer('serve', { ...smtp.env, ...school.env })));
  const kill = async () => void (await Promise.all(servers.map((server) => server.stop('SIGKILL'))));
  onTestFinished(kill);
  await vi.waitFor(() => expect(smtp.gate.waiting).toBe(2), 60_000);
  await kill();
  open();

  await school.travelTo(new Date(Date.now() + 11 * 60_000).toISOString());
  expect(await staff.call('GET /console/announcement', { announcementId })).toMatchObject({
    inboxes: 5,
    outcomes: { MAIL: 3, UNCONFIRMED: 2, WAITING: 0 },
  });
  const mailed = smtp.received.filter(({ subject }) => subject.includes('Open day')).flatMap(({ to }) => to);
  expect(mailed.sort()).toEqual(families.map(({ email }) => email).sort());
  for (const family of families) expect((await family.call('POST /notice/list')).total).toBe(1);
});
