import type { Language } from '../../../contract/enums.ts';
import type { Refusal } from '../refusal.ts';
import { say, translated } from './localized.ts';
import en from './refusals.en.ts';
import simplified from './refusals.zh-cn.ts';
import traditional from './refusals.zh-tw.ts';

export function explain({ code, data }: Refusal, language: Language): string {
  return say(translated(en[code], simplified[code], traditional[code]), language, data);
}
