import type { TemplateField, TemplatePurpose } from '../../../contract/wechat-templates.ts';
import type { Context } from '../../platform/context.ts';

export interface Template {
  templateId: string;
  fields: TemplateField[];
}

export type Templates = Partial<Record<TemplatePurpose, Template>>;

export async function readTemplates({ db }: Pick<Context, 'db'>): Promise<Templates> {
  const rows = await db.selectFrom('wechatTemplates').selectAll().execute();
  return Object.fromEntries(rows.map(({ purpose, ...template }) => [purpose, template]));
}

/** Empty for a school that has no service account. The demo has a stand-in for one. */
export async function readUsableTemplates(ctx: Context): Promise<Templates> {
  return ctx.wechat || ctx.isDemo ? readTemplates(ctx) : {};
}

export async function storeTemplate(ctx: Context, purpose: TemplatePurpose, template: Template): Promise<void> {
  const values = { templateId: template.templateId, fields: JSON.stringify(template.fields) };
  await ctx.db
    .insertInto('wechatTemplates')
    .values({ purpose, ...values })
    .onConflict((conflict) => conflict.column('purpose').doUpdateSet(values))
    .execute();
}

export async function removeTemplate(ctx: Context, purpose: TemplatePurpose): Promise<void> {
  await ctx.db.deleteFrom('wechatTemplates').where('purpose', '=', purpose).execute();
}
