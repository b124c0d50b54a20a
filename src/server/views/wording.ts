import type { ParentContext } from '../modules/accounts/sessions.ts';
import type { Language } from '../../contract/enums.ts';
import { say, type Localized } from '../platform/texts/localized.ts';
import { m } from '../platform/texts/messages.ts';
import { formatInstant } from '../platform/zones.ts';

/** An instant with the viewer's offset, so that the app need not know the zone's rules. */
export function shown(ctx: ParentContext, instant: Date): string;
export function shown(ctx: ParentContext, instant: Date | null | undefined): string | null;
export function shown(ctx: ParentContext, instant: Date | null | undefined): string | null {
  return instant ? formatInstant(instant, ctx.viewer.zoneId) : null;
}

export function courseFullName(names: { serieName: Localized; courseName: Localized }, language: Language): string {
  return `${say(names.serieName, language)} · ${say(names.courseName, language)}`;
}

export function lessonFullName(
  lesson: { lessonNumber: number | null; lessonName: Localized | null },
  language: Language,
): string {
  return lesson.lessonName
    ? m.lesson_full_name(
        { number: String(lesson.lessonNumber), name: say(lesson.lessonName, language) },
        { locale: language },
      )
    : '';
}
