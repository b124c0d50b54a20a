import { defineConfig } from '@playwright/test';
import { findLightestChromium } from './scripts/find-programs.js';

/** The main journeys, which `npm test` takes. Every other spec is in `npm run test:all`. */
const MAIN = ['journey', 'enrollments', 'schedule', 'first-load', 'console-families', 'console-teaching'].map(
  (name) => `${name}.spec.ts`,
);

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/support/seed-demo.ts',
  projects: [
    { name: 'main', testMatch: MAIN },
    { name: 'rest', testIgnore: MAIN },
    // Playwright only runs these. They drive their browser by WebDriver.
    { name: 'webkit', testDir: 'tests/webkit', timeout: 240_000 },
  ],
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    locale: 'en-GB',
    timezoneId: 'Asia/Shanghai',
    // Requests that pass through a service worker cannot be watched or failed by a test.
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findLightestChromium() },
  },
});
