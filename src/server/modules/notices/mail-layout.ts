import { EDITIONS } from '../../../contract/editions.ts';
import type { Language } from '../../../contract/enums.ts';
import { brandOf } from '../../platform/brand.ts';
import type { Context } from '../../platform/context.ts';
import { escapeMarkup } from '../../platform/texts/markup.ts';

export interface Paragraph {
  text: string;
  isHeading?: boolean;
  link?: { label: string; url: string };
}

interface Letter {
  language: Language;
  school: string;
  /** Shown large, to be read at a glance: a code. */
  highlight?: string;
  paragraphs: Paragraph[];
  footer?: Paragraph;
}

/** Styles are inline, since mail readers drop the rest. Only the logo is fetched, and the name is under it in text. */
export function layOutMail(ctx: Context, { language, school, highlight, paragraphs, footer }: Letter): string {
  const { logo, shades, companyName } = brandOf(ctx.settings);
  const ink = shades?.ink ?? EDITIONS.school.brandColor;
  const mark = logo
    ? `<img src="${escapeMarkup(ctx.publicUrl + logo.url)}" width="${logo.width}" height="${logo.height}" alt="" style="display:block;margin-bottom:8px">`
    : '';
  const smallPrint = [footer, companyName ? { text: companyName } : undefined].filter((each) => each !== undefined);
  const large = highlight
    ? `<p style="margin:16px 0 0;font-size:32px;font-weight:bold;letter-spacing:4px">${escapeMarkup(highlight)}</p>`
    : '';
  return `<!doctype html>
<html lang="${language}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head>
<body style="margin:0;padding:24px 16px;background:#faf8f4;color:#211f35;font:16px/1.5 system-ui,sans-serif">
<div style="max-width:440px;margin:auto;padding:24px;border-radius:18px;background:#ffffff">
${mark}<p style="margin:0;color:${ink};font-size:20px;font-weight:bold">${escapeMarkup(school)}</p>
${large}${paragraphs.map((paragraph) => layOut(paragraph, 'margin:16px 0 0', `color:${ink};font-weight:bold`)).join('\n')}
</div>
${smallPrint.map((each) => layOut(each, 'margin:16px 0 0;color:#625f75;font-size:13px;text-align:center', 'color:#625f75')).join('\n')}
</body>
</html>`;
}

/** The same letter, for a reader that shows no HTML. */
export function layOutText(paragraphs: Paragraph[]): string {
  return paragraphs
    .map(({ text, link }) => [text, link && `${link.label}: ${link.url}`].filter(Boolean).join('\n'))
    .join('\n\n');
}

function layOut({ text, isHeading, link }: Paragraph, style: string, linkStyle: string): string {
  const lines = escapeMarkup(text).replace(/\r\n|[\n\r\u2028\u2029]/g, '<br>');
  if (isHeading) return `<h1 style="${style};font-size:18px">${lines}</h1>`;
  const anchor = link && `<a href="${escapeMarkup(link.url)}" style="${linkStyle}">${escapeMarkup(link.label)}</a>`;
  return `<p style="${style}">${[lines, anchor].filter(Boolean).join('<br>')}</p>`;
}
