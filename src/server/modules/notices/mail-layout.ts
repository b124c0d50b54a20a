import type { Language } from '../../../contract/enums.ts';
import { escapeMarkup } from '../../platform/texts/markup.ts';

interface Letter {
  language: Language;
  school: string;
  text: string;
  /** Shown large, to be read at a glance: a code. */
  highlight?: string;
}

/** Styles are inline and nothing is fetched, since mail readers drop the rest. */
export function layOutMail({ language, school, text, highlight }: Letter): string {
  const large = highlight
    ? `<p style="margin:0 0 16px;font-size:32px;font-weight:bold;letter-spacing:4px">${escapeMarkup(highlight)}</p>`
    : '';
  return `<!doctype html>
<html lang="${language}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head>
<body style="margin:0;padding:24px 16px;background:#faf8f4;color:#211f35;font:16px/1.5 system-ui,sans-serif">
<div style="max-width:440px;margin:auto;padding:24px;border-radius:18px;background:#ffffff">
<p style="margin:0 0 16px;color:#5143d9;font-size:20px;font-weight:bold">${escapeMarkup(school)}</p>
${large}<p style="margin:0">${escapeMarkup(text)}</p>
</div>
</body>
</html>`;
}
