// The build writes this into index.html, where it runs before the bundle has arrived.
import { askEarly, peekEarly } from '../../shared/api-request.ts';
import { applyShades, servedBrand } from '../../shared/brand.ts';
import { currentLanguage } from '../../shared/locale.ts';
import { browserZone, hasOwnHome, isLoggedIn, storedParent } from '../../shared/session.ts';
import { lessonOfHome, lessonOfWeek, paintBanner, paintFailure, paintLesson, type EarlyLesson } from './early-paint.ts';

declare const __BUNDLE__: string;
declare const __SCREEN_FILES__: [name: string, files: string[]][];

/** A tab in the background paints nothing. */
const PAINT_TIMEOUT_MS = 500;
/** A bundle that is here sooner draws the whole screen, and a lesson painted before it would only flash. */
const QUICK_BUNDLE_MS = 250;

const pathName = /\w+/.exec(location.pathname)?.[0] ?? 'home';
const screenName = pathName === 'home' && hasOwnHome() !== false ? 'family-home' : pathName;
const parsed = new Promise((resolve) => document.addEventListener('readystatechange', resolve, { once: true }));
let isBundlePending = true;

if (screenName === 'home') {
  askEarly('GET /school/home', {});
  void parsed.then(paintBanner).then(nextPaint).finally(runBundle);
} else {
  preload(__BUNDLE__);
  void parsed.then(runBundle);
}
if (screenName === 'family-home') void showWhileLoading(askForFamilyHome());
if (screenName === 'schedule' && isLoggedIn()) void showWhileLoading(askForSchedule());
new Map(__SCREEN_FILES__).get(screenName)?.forEach(preload);
if (screenName === 'family-home' || (screenName === 'schedule' && isLoggedIn())) askForFamily();

const brand = servedBrand();
// The server knew her browser's language, but not one that she chose in the app.
document.title = brand.names?.[currentLanguage()] ?? document.title;
applyShades(brand);
// The first use of Intl is slow. After the first paint there is nothing to do but wait for the bundle.
requestAnimationFrame(() => setTimeout(browserZone));

function preload(href: string): void {
  const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
  document.head.append(Object.assign(document.createElement('link'), kind, { href, crossOrigin: '' }));
}

function runBundle(): void {
  const script = Object.assign(document.createElement('script'), { type: 'module', src: __BUNDLE__, crossOrigin: '' });
  script.onload = () => (isBundlePending = false);
  script.onerror = () => {
    isBundlePending = false;
    paintFailure();
  };
  document.head.append(script);
}

function nextPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: 'paint' });
    setTimeout(resolve, PAINT_TIMEOUT_MS);
  });
}

async function showWhileLoading(answer: Promise<EarlyLesson | undefined>): Promise<void> {
  const [lesson] = await Promise.all([answer, parsed, new Promise((resolve) => setTimeout(resolve, QUICK_BUNDLE_MS))]);
  if (lesson && isBundlePending) paintLesson(lesson);
}

/** What app/home.tsx will ask. */
async function askForFamilyHome(): Promise<EarlyLesson | undefined> {
  const home = await peekEarly('GET /parent/home', {});
  return home && lessonOfHome(home);
}

/** What features/schedule/open-schedule.ts will ask. */
async function askForSchedule(): Promise<EarlyLesson | undefined> {
  const date = new URLSearchParams(location.search).get('date') ?? undefined;
  const answer = peekEarly('GET /arrangement/findWeek', { date });
  askEarly('GET /leave/findUpcoming', {});
  const week = await answer;
  // A link to a date is about that day, and not about her next lesson.
  return week && !date ? lessonOfWeek(week) : undefined;
}

function askForFamily(): void {
  const { id, zoneId = browserZone() } = storedParent();
  askEarly('GET /school/info', { zoneId });
  askEarly('GET /parent/findById', { id });
  askEarly('GET /parent/creditStop', {});
  askEarly('GET /notice/countUnread', {});
}
