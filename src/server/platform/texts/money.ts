import type { Currency, Language } from '../../../contract/enums.ts';

/** In Taiwan a bare $ is the local dollar, so each language's own currency symbols are used. */
export function sayMoney(cents: number, currency: Currency, language: Language): string {
  return new Intl.NumberFormat(language, { style: 'currency', currency }).format(cents / 100);
}
