import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/find-programs.js';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/support/seed-demo.ts',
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
    launchOptions: { executablePath: findChromium() },
  },
});
