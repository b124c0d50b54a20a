import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { test as base, expect, type Browser, type BrowserContextOptions, type Page } from '@playwright/test';
import { onPath } from '../../../scripts/find-programs.js';
import { Client } from '../../support/client.ts';
import { Family } from '../../support/family.ts';
import { openNamespace, type Namespace } from '../../support/namespace.ts';
import { startServer } from '../../support/server-process.ts';
import { launchCallingBrowser, recordCalls } from './calls.ts';
import { button } from './roles.ts';
import { copyDemo } from './seed-demo.ts';

/** What a browser has stored of a login, and the address that it opens. */
export interface Person {
  url: string;
  stored: Record<string, string>;
}

type School = Awaited<ReturnType<typeof startServer>> & { env: Record<string, string> };

interface Fixtures {
  /** A new copy of the demo, or with the `env` of an earlier one, another process of it. */
  openSchool: (env?: Record<string, string>) => Promise<School>;
  /** On a device of her own. */
  visit: (person: Person, device?: BrowserContextOptions) => Promise<Page>;
  turn: Record<string, string>;
}

const TABLET = { viewport: { width: 1024, height: 700 }, isMobile: false };
/** Without them Chromium offers only the default route's address, and the namespace has no such route. */
const PERMISSIONS = ['camera', 'microphone'];
export const TURNSERVER = onPath(['turnserver']);

/** Its browser runs in a namespace with only loopback, into which each server's port is let. */
export const test = base.extend<Fixtures, { namespace: Namespace; callingBrowser: Browser }>({
  namespace: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const namespace = await openNamespace();
      await use(namespace);
      namespace.close();
    },
    { scope: 'worker' },
  ],
  callingBrowser: [
    async ({ namespace }, use) => {
      const browser = await launchCallingBrowser(namespace);
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],

  async openSchool({ namespace }, use) {
    const schools: School[] = [];
    await use(async (given = {}) => {
      const env = given.DATABASE_URL || given.DATA_DIR ? given : { ...(await copyDemo()), ...given };
      const school = { ...(await startServer('demo', env)), env };
      schools.push(school);
      await namespace.letIn(Number(new URL(school.url).port));
      return school;
    });
    await Promise.all(schools.map((school) => school.stop()));
  },

  async visit({ callingBrowser }, use) {
    const errors: Error[] = [];
    await use(async ({ url, stored }, device) => {
      const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
      const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
      const context = await callingBrowser.newContext({ ...TABLET, ...device, storageState, permissions: PERMISSIONS });
      await recordCalls(context);
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error));
      await page.goto(url);
      return page;
    });
    await Promise.all(callingBrowser.contexts().map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  /** The variables for a real coturn with a school's configuration, reached through a relay that can lose packets. */
  async turn({ namespace }, use) {
    const secret = randomUUID();
    const coturn = namespace.spawn(TURNSERVER!, [
      ...['-c', resolve('coturn.conf'), `--static-auth-secret=${secret}`, '--no-tls', '--log-file=stdout'],
      ...['--listening-ip=127.0.0.1', '--relay-ip=127.0.0.1', '--listening-port=3478', '--allow-loopback-peers'],
      ...[`--pidfile=${join(namespace.directory, 'coturn.pid')}`, `--db=${join(namespace.directory, 'coturn.db')}`],
    ]);
    const ended = once(coturn, 'close');
    await expect.poll(() => namespace.output('ss', ['-uln'])).toContain('127.0.0.1:3478');
    const port = await namespace.relayPackets(3478);
    await use({ TURN_URLS: `turn:127.0.0.1:${port}?transport=udp`, TURN_SECRET: secret });
    coturn.kill('SIGKILL');
    await ended;
  },
});

export async function enter(page: Page) {
  await button(page, 'Enter classroom').click();
  await expect(button(page, 'Leave')).toBeVisible();
  return page;
}

export async function logInStaff(url: string, email: string) {
  const visitor = new Client(url);
  const { demoCode } = await visitor.call('POST /console/auth/sendCode', { email });
  return new Client(url, (await visitor.call('POST /console/auth/code', { email, otp: demoCode! })).token);
}

export const asStaff = ({ url, accessToken }: Client, path: string): Person => ({
  url: url + path,
  stored: { consoleToken: accessToken! },
});

export const asFamily = ({ url, session: { parent, accessToken, refreshToken } }: Family, path: string): Person => ({
  url: url + path,
  stored: { accessToken, refreshToken, parent: JSON.stringify(parent) },
});

/** The same person and page, by another process or through a relay. */
export const via = (port: string | number, person: Person): Person => ({
  ...person,
  url: person.url.replace(/:\d+/, `:${port}`),
});

/** Hannah's next lesson with Lily, which is about to start. */
export async function beginLesson(url: string) {
  const { meetingId, arrangementId, teacherToken } = (await new Client(url).call('POST /demo/classroom')).lesson!;
  const family = await Family.logIn(url, { email: 'parent@example.com' });
  const hannah = asStaff(new Client(url, teacherToken), `/learn/teach/${meetingId}`);
  return { meetingId, arrangementId, family, hannah, lily: asFamily(family, `/learn/room/${arrangementId}`) };
}

/** Oliver's next meeting with Max and Sam, which is about to start. */
export async function beginGroupLesson(url: string) {
  const families = [
    await Family.logIn(url, { email: 'parent@example.com' }),
    await Family.logIn(url, { email: 'friend11@example.com' }),
  ];
  const [sams] = await families[1]!.lessons({ status: 'BOOKED' });
  const maxs = (await families[0]!.lessons({ status: 'BOOKED' })).find(
    ({ startDateTime, teacherId }) => startDateTime === sams!.startDateTime && teacherId === sams!.teacherId,
  );
  await families[0]!.call('POST /demo/clock', { now: sams!.startDateTime });
  for (const family of families) await family.renew();

  const owner = await logInStaff(url, 'owner@example.com');
  const login = { name: 'Oliver', email: 'oliver@example.com', role: 'TEACHER', teacherId: sams!.teacherId } as const;
  await owner.call('POST /console/staff', { ...login, requestId: randomUUID() });
  const meeting = (await owner.call('GET /console/today/meetings', {})).find(({ pupils }) =>
    pupils.some(({ arrangementId }) => arrangementId === sams!.id),
  );
  return {
    oliver: asStaff(await logInStaff(url, login.email), `/learn/teach/${meeting!.id}`),
    max: asFamily(families[0]!, `/learn/room/${maxs!.id}`),
    sam: asFamily(families[1]!, `/learn/room/${sams!.id}`),
    maxsParent: asFamily(families[0]!, `/learn/watch/${maxs!.id}`),
    advisor: asStaff(await logInStaff(url, 'advisor@example.com'), `/learn/watch/${meeting!.id}`),
  };
}

export const pageOf = (page: Page) => page.getByRole('region', { name: 'The page' });
export const strokesOn = (page: Page) => pageOf(page).locator('path[data-mark]');

/** Each point is in hundredths of the page's width and height. */
export async function drag(page: Page, from: [number, number], to: [number, number]) {
  const { x, y, width, height } = (await pageOf(page).boundingBox())!;
  const place = ([across, down]: [number, number]) => [x + (width * across) / 100, y + (height * down) / 100] as const;
  await page.mouse.move(...place(from));
  await page.mouse.down();
  await page.mouse.move(...place(to), { steps: 3 });
  await page.mouse.up();
}
