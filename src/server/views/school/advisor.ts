import type { School } from '../../../contract/api.ts';
import type { Language } from '../../../contract/enums.ts';
import { findAdvisorOf } from '../../modules/families/advisors.ts';
import type { Context } from '../../platform/context.ts';
import { say } from '../../platform/texts/localized.ts';

/**
 * The family's own advisor, or else the school's. Contacts are never mixed, so that a QR code and a number lead to one
 * person.
 */
export async function viewAdvisor(ctx: Context, language: Language, parentId?: string): Promise<School['advisor']> {
  const { advisor } = ctx.settings;
  const own = parentId === undefined ? undefined : await findAdvisorOf(ctx, parentId);
  if (!own) return { ...advisor, name: say(advisor.name, language), viaSchool: false };
  return (own.email ?? own.phone ?? own.qrCode)
    ? { ...own, viaSchool: false }
    : { ...advisor, name: own.name, viaSchool: true };
}
