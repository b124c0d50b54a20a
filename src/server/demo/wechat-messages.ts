import { readTemplateText, TEMPLATE_PURPOSES, type TemplatePurpose } from '../../contract/wechat-templates.ts';
import { storeTemplate } from '../modules/notices/wechat-templates.ts';
import { changeSettings } from '../modules/school/school.ts';
import type { Context } from '../platform/context.ts';
import { storeQrCode } from './qr-code.ts';

/** Invented, in the manner of WeChat's library, whose labels are always Chinese. */
export const DEMO_TEMPLATES: Record<TemplatePurpose, string> = {
  REMINDER: '学员姓名 {{thing1.DATA}} 课程名称 {{thing2.DATA}} 上课时间 {{time3.DATA}} 授课老师 {{thing4.DATA}}',
  CHANGE: '变动类型 {{thing1.DATA}} 学员姓名 {{thing2.DATA}} 课程名称 {{thing3.DATA}} 上课时间 {{time4.DATA}}',
  REPORT: '反馈类型 {{thing1.DATA}} 学员姓名 {{thing2.DATA}} 上课时间 {{time3.DATA}} 反馈内容 {{thing4.DATA}}',
  PAYMENT: '交易类型 {{thing1.DATA}} 交易金额 {{thing2.DATA}} 交易时间 {{time3.DATA}}',
  BALANCE: '账户状态 {{thing1.DATA}} 学员姓名 {{thing2.DATA}} 剩余课时 {{number3.DATA}}',
  ANNOUNCEMENT: '通知事项 {{thing1.DATA}} 通知内容 {{thing2.DATA}} 发布时间 {{time3.DATA}}',
  COUPON: '奖励类型 {{thing1.DATA}} 奖励金额 {{amount2.DATA}} 到账时间 {{time3.DATA}}',
};

export async function seedWeChatMessages(ctx: Context): Promise<void> {
  await changeSettings(ctx, { wechatQrCode: await storeQrCode(ctx, 'https://wechat.example/school') });
  for (const purpose of TEMPLATE_PURPOSES)
    await storeTemplate(ctx, purpose, {
      templateId: `demo-${purpose.toLowerCase()}`,
      fields: readTemplateText(DEMO_TEMPLATES[purpose]),
    });
}
