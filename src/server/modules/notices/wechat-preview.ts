import type { Language, NoticeKind } from '../../../contract/enums.ts';
import type { TemplateField, TemplatePurpose } from '../../../contract/wechat-templates.ts';
import { after, DAY, HOUR } from '../../platform/clock.ts';
import type { Context } from '../../platform/context.ts';
import { inEveryLanguage, m } from '../../platform/texts/messages.ts';
import { instantAt, dateAt, midnightOf } from '../../platform/zones.ts';
import type { NamedNotice } from './true-notices.ts';
import { fillFields, type FilledField } from './wechat-fields.ts';
import { valuesOf } from './wechat-values.ts';

const SAMPLE_ID = '5b1f0c9e-7a42-4d6b-9c35-e80a12d4f677';

/** The commonest notice of each template, filled for an invented family by the code that sends. */
export function previewTemplate(
  ctx: Context,
  purpose: TemplatePurpose,
  fields: TemplateField[],
  language: Language,
): FilledField[] {
  const { zoneId, currency } = ctx.settings;
  const happensAt = instantAt(midnightOf(dateAt(after(ctx.now, DAY), zoneId)) + 19 * HOUR, zoneId);
  const enrollment = { child: 'Lily', course: inEveryLanguage(m.sample_course), happensAt };
  const lesson = { ...enrollment, teacher: 'Hannah' };
  const samples: Record<TemplatePurpose, Partial<NamedNotice> & { kind: NoticeKind }> = {
    REMINDER: { kind: 'REMINDER', ...lesson },
    CHANGE: { kind: 'CANCELLATION', ...lesson },
    REPORT: { kind: 'COMMENT', ...lesson, star: 5, remark: m.sample_comment({}, { locale: language }) },
    PAYMENT: { kind: 'RECEIPT', paid: 120_000, currency, paidCredit: 1000 },
    BALANCE: { kind: 'LOW_CREDIT', ...enrollment },
    ANNOUNCEMENT: {
      kind: 'ANNOUNCEMENT',
      wording: { title: inEveryLanguage(m.sample_notice_title), body: inEveryLanguage(m.sample_notice_body) },
    },
    COUPON: { kind: 'COUPON', facts: { amounts: [{ cents: 5000, currency }] } },
  };
  // A sample has only what its own kind reads.
  const notice = { id: SAMPLE_ID, createdAt: ctx.now, facts: {}, paid: null, ...samples[purpose] } as NamedNotice;
  const reader = { locale: language, language, zoneId };
  return fillFields(fields, valuesOf(ctx, notice, reader, { children: ['Lily'], balance: 200 }));
}
