import type { Currency, Language } from '../../../contract/enums.ts';
import type { Refusal } from '../refusal.ts';
import { fill, m } from './messages.ts';

export function explain({ code, data }: Refusal, language: Language): string {
  return fill(m[`refusal_${code}`], language, { ...moneyWords(data ?? {}, language), ...data });
}

/** A refusal that has a `currency` may also show that currency's name, and its `min` or `max` as an amount of it. */
function moneyWords(
  { currency, min, max }: { currency?: Currency; min?: number; max?: number },
  locale: Language,
): object {
  if (!currency) return {};
  return {
    currencyName: m.currency_name({ currency }, { locale }),
    limit: m.currency_amount({ currency, amount: min ?? max ?? 0 }, { locale }),
  };
}
