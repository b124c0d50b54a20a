// The built-in sections make claims about teachers and refunds that only the school can know to be true.
import { sql } from 'kysely';
import type { EditedSection, HomeClaim } from '../../../contract/api.ts';
import { LANGUAGES, type Language } from '../../../contract/enums.ts';
import { inNearestLanguage } from '../../../contract/home-rules.ts';
import type { Context } from '../../platform/context.ts';
import { DEFAULT_SECTIONS } from './default-sections.ts';
import { getSections, isShownIn } from './sections.ts';

const CLAIMING = DEFAULT_SECTIONS.filter(({ id }) => id === 'teachers' || id === 'payment');
const CLAIMED_WORDS = new Set(CLAIMING.flatMap((section) => LANGUAGES.flatMap((each) => wordsOf(section, each))));

/**
 * Compares each text by itself, since a section that is reworded in one language still makes its claims in the others.
 */
export async function listOpenClaims(ctx: Context): Promise<HomeClaim[]> {
  const { confirmedWords } = await ctx.db.selectFrom('school').select('confirmedWords').executeTakeFirstOrThrow();
  const isOpen = (words: string): boolean => CLAIMED_WORDS.has(words) && !confirmedWords.includes(words);
  return (await getSections(ctx))
    .filter((section) => CLAIMING.some(({ id }) => id === section.id))
    .map((section) => {
      const openIn = (language: Language): string[] =>
        isShownIn(section, language) ? wordsOf(section, language).filter(isOpen) : [];
      return { sectionId: section.id, words: { en: openIn('en'), 'zh-CN': openIn('zh-CN'), 'zh-TW': openIn('zh-TW') } };
    })
    .filter(({ words }) => Object.values(words).flat().length > 0);
}

/** Confirms only the words that the owner saw. If other built-in words are restored later, the owner is asked again. */
export async function confirmClaims(ctx: Context, words: string[]): Promise<void> {
  const claimed = words.filter((each) => CLAIMED_WORDS.has(each));
  await ctx.db
    .updateTable('school')
    .set({ confirmedWords: sql`array(select distinct unnest(confirmed_words || ${claimed}::text[]) order by 1)` })
    .execute();
}

function wordsOf({ name, points }: EditedSection, language: Language): string[] {
  return [name, ...points.flatMap((point) => [point.name, point.text])]
    .map((text) => inNearestLanguage(text, language))
    .filter(Boolean);
}
