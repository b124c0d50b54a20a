// REPORT_DIR keeps Lighthouse's own reports.
// THROTTLING=devtools really slows the browser, where Lighthouse by default computes a slow load from a fast one.
import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import lighthouse, { type Result } from 'lighthouse';
import { findChromium } from '../scripts/find-programs.js';
import { logIn } from '../tests/browser/support/fixtures.ts';
import type { Family } from '../tests/support/family.ts';
import { freePort } from '../tests/support/server-process.ts';
import { judge, median, printTable } from './report.ts';

const throttlingMethod = process.env.THROTTLING === 'devtools' ? 'devtools' : 'simulate';

interface Subject {
  name: string;
  url: string;
  family?: Family;
  /** Times the bare page's LCP. */
  atMost?: number;
}

/** The pages take turns, so that a busy minute slows them all. The first is the floor. */
export async function compareInLighthouse(subjects: Subject[], runs: number, scratch: string): Promise<void> {
  const pages = subjects.map((subject) => ({ ...subject, reports: [] as Result[] }));
  for (let run = 1; run <= runs; run++) {
    for (const page of pages) {
      const report = await loadCold(page, await mkdtemp(join(scratch, 'profile-')));
      page.reports.push(report);
      if (process.env.REPORT_DIR)
        await writeFile(join(process.env.REPORT_DIR, `${page.name} ${run}.json`), JSON.stringify(report));
    }
  }

  const floor = medianOf(pages[0]!.reports, 'largest-contentful-paint');
  printTable(
    `Cold pages in Lighthouse's mobile profile (${throttlingMethod}), median of ${runs}`,
    pages.map(({ name, atMost, reports }) => {
      const lcp = medianOf(reports, 'largest-contentful-paint');
      const score = Math.round(100 * median(reports.map(({ categories }) => categories.performance!.score!)));
      const shift = medianOf(reports, 'cumulative-layout-shift');
      return {
        Page: name,
        'LCP, ms': Math.round(lcp),
        'Of the bare page': atMost ? judge(lcp / floor, { atMost }) : '',
        Score: `${score}${score >= 95 ? '' : ' (missed)'}`,
        CLS: `${shift.toFixed(3)}${shift < 0.02 ? '' : ' (missed)'}`,
        'Blocking, ms': Math.round(medianOf(reports, 'total-blocking-time')),
        kB: Math.round(medianOf(reports, 'total-byte-weight') / 1000),
        'Largest paint': largestPaint(reports[0]!),
      };
    }),
  );
}

/** In a new browser, which holds nothing but the family's login. */
async function loadCold({ name, url, family }: Subject, profile: string): Promise<Result> {
  const port = await freePort();
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    args: [`--remote-debugging-port=${port}`],
    viewport: null,
  });
  try {
    if (family) await logIn(browser.pages()[0]!, family);
    const { lhr } = (await lighthouse(url, { port, throttlingMethod, onlyCategories: ['performance'] }))!;
    if (lhr.runtimeError) throw new Error(`${name}: ${lhr.runtimeError.message}`);
    if (lhr.finalDisplayedUrl !== new URL(url).href) throw new Error(`${name} led to ${lhr.finalDisplayedUrl}.`);
    return lhr;
  } finally {
    await browser.close();
  }
}

function medianOf(reports: Result[], audit: string): number {
  return median(reports.map(({ audits }) => audits[audit]!.numericValue!));
}

/** The element's text, which shows that the time is that of the content and not of a placeholder. */
function largestPaint({ audits }: Result): string {
  const details = audits['largest-contentful-paint-element']?.details as
    { items: { items: { node: { nodeLabel: string } }[] }[] } | undefined;
  return details?.items[0]?.items[0]?.node.nodeLabel.replace(/\s+/g, ' ') ?? '';
}
