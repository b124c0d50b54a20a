import { sourcesFor, type TemplatePurpose } from '../../../contract/wechat-templates.ts';
import { previewTemplate } from '../../modules/notices/wechat-preview.ts';
import { readTemplates, removeTemplate, storeTemplate, type Template } from '../../modules/notices/wechat-templates.ts';
import type { Context } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';

/** The caller has locked the school. An empty id removes the template. */
export async function editTemplate(ctx: Context, purpose: TemplatePurpose, changes: Partial<Template>): Promise<void> {
  const stored = (await readTemplates(ctx))[purpose];
  const { templateId = '', fields = [] } = { ...stored, ...changes };
  if (!templateId && !stored && fields.length > 0) throw new Refusal('TEMPLATE_ID_INVALID');
  if (templateId) {
    refuseUnfitFields(ctx, purpose, fields);
    await storeTemplate(ctx, purpose, { templateId, fields });
  } else await removeTemplate(ctx, purpose);
  // Clear the warning that WeChat refused the old template. It is raised again if WeChat refuses the new one.
  await ctx.db
    .deleteFrom('warnings')
    .where('kind', '=', 'WECHAT_TEMPLATE_REFUSED')
    .where('subject', '=', stored?.templateId ?? '')
    .execute();
}

function refuseUnfitFields(ctx: Context, purpose: TemplatePurpose, fields: Template['fields']): void {
  if (fields.length === 0) throw new Refusal('TEMPLATE_HAS_NO_FIELDS');
  const filled = previewTemplate(ctx, purpose, fields, 'zh-CN');
  for (const [place, { name, label, source, text }] of fields.entries()) {
    const value = filled[place]?.value ?? null;
    const field = label || name;
    if (source === 'FIXED' && value !== text) throw new Refusal('TEMPLATE_TEXT_UNFIT', { field });
    if (value === null || !sourcesFor(name).includes(source)) throw new Refusal('TEMPLATE_FIELD_UNFIT', { field });
  }
}
