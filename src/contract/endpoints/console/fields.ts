import { z } from 'zod';
import { MAX_LINK_LENGTH, WEB_ADDRESS } from '../../field-rules.ts';
import { text } from '../../fields.ts';

/** A text in the three languages, as it is stored. One that is left empty falls back to English. */
export const localized = z.object({ en: z.string(), 'zh-CN': z.string().optional(), 'zh-TW': z.string().optional() });
export type LocalizedText = z.infer<typeof localized>;

/** A text in the three languages, as it is entered. */
export function localizedText(maxLength: number, { required = true } = {}): z.ZodType<LocalizedText, LocalizedText> {
  const translation = text(maxLength).optional();
  return z.object({ en: text(maxLength).min(required ? 1 : 0), 'zh-CN': translation, 'zh-TW': translation });
}

/** What `POST /console/image` answered, or one of the built-in pictures. */
export const picture = z.string().regex(/^\/api\/[\w./-]{1,200}$/);

export const link = text(MAX_LINK_LENGTH).regex(WEB_ADDRESS);

/** Made by the form, so that a request that is sent twice is carried out once. */
export const requestId = z.string().regex(/^[\w-]{8,64}$/);
