import { writeFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { hasWebKit } from '../../../scripts/find-programs.js';
import { copyDemo } from '../../browser/support/seed-demo.ts';
import type { Family } from '../../support/family.ts';
import { startServer } from '../../support/server-process.ts';
import { openDevice, PHONE, type Device } from './device.ts';

const NO_WEBKIT = 'SKIPPED: the journeys in WebKit. They need Linux, and the packages that .ci/run lists for them.';

interface Fixtures {
  /** A real server, on a copy of the demo that no other test uses. */
  schoolUrl: string;
  /** The test fails on any page error, failure of the server, or request for another host. */
  newDevice: (size: typeof PHONE) => Promise<Device>;
  phone: Device;
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async schoolUrl({}, use, testInfo) {
    if (!hasWebKit()) {
      if (process.env.REQUIRE_WEBKIT) throw new Error('REQUIRE_WEBKIT is set, and WebKitWebDriver or Xvfb is missing.');
      console.warn(NO_WEBKIT);
      testInfo.skip(true, NO_WEBKIT);
    }
    const { url, stop } = await startServer('demo', await copyDemo());
    await use(url);
    await stop();
  },

  async newDevice({ schoolUrl }, use, testInfo) {
    const devices: Device[] = [];
    const closers: (() => unknown)[] = [];
    await use(async (size) => {
      const device = await openDevice(schoolUrl, size, closers);
      devices.push(device);
      return device;
    });
    try {
      for (const [index, device] of devices.entries()) {
        if (testInfo.status !== testInfo.expectedStatus) {
          await writeFile(testInfo.outputPath(`device-${index}.png`), await device.capture());
          await writeFile(testInfo.outputPath(`device-${index}.log`), device.log());
        }
        expect.soft(await device.takeTroubles()).toEqual([]);
      }
    } finally {
      for (const close of closers.reverse()) await close();
    }
  },

  phone: async ({ newDevice }, use) => use(await newDevice(PHONE)),
});

/** Leaves the browser as a login would, on a blank page: open a screen next. */
export function logIn(device: Device, { session: { parent, accessToken, refreshToken } }: Family) {
  return device.store({ accessToken, refreshToken, parent: JSON.stringify(parent) });
}
