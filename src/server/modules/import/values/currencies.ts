// How a school's spreadsheet writes currencies.
import { CURRENCIES, type Currency } from '../../../../contract/enums.ts';
import { plain } from '../../../../contract/typed/characters.ts';
import { Unreadable } from '../findings.ts';

const OWN_MARKS: Record<Currency, RegExp> = {
  USD: /usd|us\$|\bus dollars?|美元|美金/gi,
  CNY: /cny|rmb|cn¥|¥|yuan|人民[币幣]/gi,
  HKD: /hkd|hk\$|\b(hk|hong kong) dollars?|港[币幣元]/gi,
  SGD: /sgd|(?<![a-z])sg?\$|singapore dollars?|新加坡[币幣元]|[新坡][币幣元]/gi,
  CAD: /(?<![a-z])(cad(?![a-z])|ca?\$)|canadian dollars?|加拿大元|加[币幣元]/gi,
  AUD: /(?<![a-z])(aud(?![a-z])|au?\$)|australian dollars?|澳[币幣元]/gi,
  GBP: /gbp|£|(british )?pounds?|英[镑鎊]/gi,
  EUR: /(?<![a-z])eur(os?)?(?![a-z])|€|[欧歐]元/gi,
};

/** Marks that several currencies use, the usual one first. */
const SHARED_MARKS: [RegExp, [Currency, ...Currency[]]][] = [
  [/\$|dollars?/gi, ['USD', 'HKD', 'SGD', 'CAD', 'AUD']],
  [/(?<!日)元/g, ['CNY', 'HKD', 'SGD']],
];

/** Other currencies that are written with the marks above, or whose name could head a column of such cells. */
const OTHER_MONEY = /\b[a-z]{1,3}\$|₩|\b(twd|ntd|nzd|jpy|yen)\b|[台臺日韩韓][币幣元]|[万萬千]元/i;

/**
 * A shared mark, such as `$`, means a currency that the text also names, else the school's, else the mark's usual one.
 */
export function currenciesIn(text: string, schoolCurrency: Currency): Currency[] {
  const named = CURRENCIES.filter((currency) => plain(text).search(OWN_MARKS[currency]) >= 0);
  const implied = SHARED_MARKS.filter(([mark]) => withoutOwnMarks(text).search(mark) >= 0).map(
    ([, users]) => [...named, schoolCurrency].find((currency) => users.includes(currency)) ?? users[0],
  );
  return [...new Set([...named, ...implied])];
}

export function namesOtherMoney(heading: string): boolean {
  return OTHER_MONEY.test(withoutOwnMarks(heading));
}

export function readCurrency(text: string, schoolCurrency: Currency): Currency {
  const [currency, other] = currenciesIn(text, schoolCurrency);
  if (!currency || other || /[\p{L}\d]/u.test(withoutCurrency(text)))
    throw new Unreadable('badCurrency', { known: CURRENCIES.join(', ') });
  return currency;
}

export function withoutCurrency(text: string): string {
  return SHARED_MARKS.reduce((rest, [mark]) => rest.replace(mark, ''), withoutOwnMarks(text)).trim();
}

function withoutOwnMarks(text: string): string {
  return Object.values(OWN_MARKS).reduce((rest, mark) => rest.replace(mark, ''), plain(text));
}
