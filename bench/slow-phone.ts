import type { Browser } from '@playwright/test';
import { logIn } from '../tests/browser/support/fixtures.ts';
import type { Family } from '../tests/support/family.ts';

/** Lighthouse's mobile profile, applied for real: 150 ms to each request, 1.6 Mbit/s and a quarter of the processor. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWDOWN = 4;

export interface SlowLoad {
  url: string;
  family?: Family;
  texts: string[];
}

/** The milliseconds from the start of a cold load until each text has been painted. */
export async function timeTexts(browser: Browser, { url, family, texts }: SlowLoad): Promise<number[]> {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, isMobile: true, locale: 'en-GB' });
  try {
    const page = await context.newPage();
    // Either way the load starts from a page of its own site, so that none waits for a new process.
    await (family ? logIn(page, family) : page.goto(new URL('/api/health', url).href));
    await page.addInitScript(`window.paintTimes = Promise.all(${JSON.stringify(texts)}.map(${WATCH_TEXT}))`);
    const devtools = await context.newCDPSession(page);
    await devtools.send('Network.enable');
    await devtools.send('Network.clearBrowserCache');
    await devtools.send('Network.emulateNetworkConditions', NETWORK);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    await page.goto(url, { waitUntil: 'commit' });
    return await page.evaluate<number[]>('window.paintTimes');
  } finally {
    await context.close();
  }
}

/** Runs in the page. A message posted from an animation frame arrives once that frame has been painted. */
const WATCH_TEXT = `(text) => new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error('The page never showed: ' + text)), 30000);
  const observer = new MutationObserver(() => {
    if (!document.body?.textContent.includes(text)) return;
    observer.disconnect();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    requestAnimationFrame(() => port2.postMessage(''));
  });
  observer.observe(document, { childList: true, characterData: true, subtree: true });
})`;
