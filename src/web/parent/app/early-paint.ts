// What the early script paints, from markup that first-paint.tsx drew in the build. The app's first screen removes it.
import type { Arrangement, FamilyHome, Week } from '../../../contract/api.ts';
import type { Language } from '../../../contract/enums.ts';
import { servedBrand } from '../../shared/brand.ts';
import { formatDayTime } from '../../shared/dates.ts';
import { currentLanguage } from '../../shared/locale.ts';
import { isLoggedIn } from '../../shared/session.ts';

type Part = 'banner' | 'lesson' | 'failure';
declare const __FIRST_PAINTS__: Record<Language, Record<Part, string>>;

export type EarlyLesson = Pick<Arrangement, 'startDateTime'> & Partial<Arrangement>;

export function lessonOfHome({ nextLessons }: FamilyHome): EarlyLesson | undefined {
  return nextLessons[0];
}

/** The first booked lesson that has not ended, as on home. Of one in a later week, the answer gives only the time. */
export function lessonOfWeek({ arrangements, now, nextLessonDateTime }: Week): EarlyLesson | undefined {
  const lesson = arrangements.find(
    ({ status, endTime }) => status === 'BOOKED' && Date.parse(endTime) > Date.parse(now),
  );
  return lesson ?? (nextLessonDateTime ? { startDateTime: nextLessonDateTime } : undefined);
}

export function paintBanner(): void {
  paint('banner');
  const signUp = document.querySelector<HTMLAnchorElement>('#first-paint a');
  const promoteCode =
    /^\/home\/(\w+)/.exec(location.pathname)?.[1] ?? new URLSearchParams(location.search).get('promoteCode');
  if (isLoggedIn()) signUp?.remove();
  // Only the app stores a friend's code, and she may tap before it has run.
  else if (signUp && promoteCode) signUp.search = new URLSearchParams({ promoteCode }).toString();
}

export function paintLesson({ startDateTime, studentNickname, courseName }: EarlyLesson): void {
  paint('lesson');
  fill('[data-time]', formatDayTime(startDateTime));
  fill('[data-subject]', [studentNickname, courseName].filter(Boolean).join(' · '));
}

export function paintFailure(): void {
  paint('failure');
  document.querySelector('#first-paint button')?.addEventListener('click', () => location.reload());
}

function paint(part: Part): void {
  const language = currentLanguage();
  document.documentElement.lang = language;
  document.getElementById('first-paint')?.remove();
  document.body.insertAdjacentHTML('beforeend', __FIRST_PAINTS__[language][part]);
  // The build drew the edition's name and logo. They are replaced before anything is painted.
  const { names, logo } = servedBrand();
  if (names?.[language]) fill('strong', names[language]);
  if (logo) Object.assign(document.querySelector('#first-paint img') ?? {}, logo, { src: logo.url });
}

function fill(selector: string, text: string): void {
  document.querySelector(`#first-paint ${selector}`)?.replaceChildren(text);
}
