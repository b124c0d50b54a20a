// RUNS sets how many times each page is loaded.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { chromium, type Browser } from '@playwright/test';
import fastify, { type FastifyInstance } from 'fastify';
import { build } from 'vite';
import { findChromium } from '../scripts/find-programs.js';
import { precompressPlugin } from '../scripts/vite/precompress-plugin.ts';
import { weighScripts } from '../tests/browser/support/script-weight.ts';
import { Family } from '../tests/support/family.ts';
import { CURRENT } from './builds.ts';
import { compareInLighthouse } from './lighthouse.ts';
import { inBench, withServer } from './processes.ts';
import { judge, median, printTable } from './report.ts';
import { timeTexts, type SlowLoad } from './slow-phone.ts';

const RUNS = Number(process.env.RUNS ?? 5);
/** A day on which the demo family has a lesson, so that the schedule has one to show. */
const DEMO_NOW = '2027-01-06T10:00:00+08:00';
const SCRIPT_TARGET_KB = 110;

export async function measurePages(): Promise<void> {
  if (!Number.isInteger(RUNS) || RUNS < 1)
    throw new Error(`RUNS is "${process.env.RUNS}". Give a whole number from 1.`);
  const scratch = await mkdtemp(join(tmpdir(), 'chalkbird-pages-'));
  const bare = await serveBarePage(join(scratch, 'bare'));
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    await withServer([CURRENT.cli, 'demo'], { DATA_DIR: join(scratch, 'demo'), DEMO_NOW }, async ({ url }) => {
      const family = await Family.logIn(url, { email: 'parent@example.com' });
      await compareScripts(browser, bare.listeningOrigin, `${url}/home`);
      await compareOnSlowPhone(browser, bare.listeningOrigin, family);
      const pages = [
        { name: 'Bare React', url: bare.listeningOrigin },
        { name: "A visitor's home", url: `${url}/home`, atMost: 1.3 },
      ];
      await compareInLighthouse(pages, RUNS, scratch);
    });
  } finally {
    await browser.close();
    await bare.close();
    await rm(scratch, { recursive: true });
  }
}

async function serveBarePage(outDir: string): Promise<FastifyInstance> {
  await build({
    configFile: false,
    root: inBench('bare-page'),
    logLevel: 'warn',
    plugins: [precompressPlugin()],
    build: { outDir, emptyOutDir: true },
  });
  const server = fastify();
  await server.register(fastifyStatic, { root: outDir, preCompressed: true });
  await server.listen({ host: '127.0.0.1', port: 0 });
  return server;
}

async function compareScripts(browser: Browser, bareUrl: string, homeUrl: string): Promise<void> {
  const weigh = async (url: string, lastDrawn: string): Promise<number> => {
    const page = await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block' });
    const bytes = await weighScripts(page, url, page.getByText(lastDrawn));
    await page.close();
    return bytes / 1000;
  };
  const floor = await weigh(bareUrl, 'A bare React page');
  const home = await weigh(homeUrl, 'Privacy');
  printTable("Gzipped JavaScript of a visitor's home, once it is whole", [
    {
      'Bare React, kB': floor.toFixed(1),
      [`Home, kB (≤ ${SCRIPT_TARGET_KB})`]: `${home.toFixed(1)}${home <= SCRIPT_TARGET_KB ? '' : ' (missed)'}`,
    },
  ]);
}

/** Each page is timed to what she came to read, and to a control that only the running app draws. */
async function compareOnSlowPhone(browser: Browser, bareUrl: string, family: Family): Promise<void> {
  const [next] = (await family.call('GET /parent/home', {})).nextLessons;
  const texts = [`${next!.studentNickname} · ${next!.courseName}`, 'Join class'];
  const loads: (SlowLoad & { name: string })[] = [
    { name: 'Bare React', url: bareUrl, texts: ['A bare React page', 'A bare React page'] },
    { name: 'Schedule', url: `${family.url}/schedule`, family, texts },
    { name: "A family's home", url: `${family.url}/home`, family, texts },
    { name: "A visitor's home", url: `${family.url}/home`, texts: ['The lesson your child', 'Sign up and get'] },
  ];
  const times = loads.map((): number[][] => []);
  // The pages take turns, so that a busy minute slows them all.
  for (let run = 0; run < RUNS; run++)
    for (const [index, load] of loads.entries()) times[index]!.push(await timeTexts(browser, load));

  const medianAt = (page: number, text: number): number => median(times[page]!.map((run) => run[text]!));
  const floor = medianAt(0, 0);
  printTable(
    `Cold pages on a really slowed browser, median of ${RUNS}`,
    loads.map(({ name }, page) => ({
      Page: name,
      'Readable, ms': Math.round(medianAt(page, 0)),
      'Of the bare page (≤ 1.4)': page > 0 ? judge(medianAt(page, 0) / floor, { atMost: 1.4 }) : '',
      'Usable, ms': Math.round(medianAt(page, 1)),
      'Of the bare page': page > 0 ? (medianAt(page, 1) / floor).toFixed(2) : '',
    })),
  );
}
