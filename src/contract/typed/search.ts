/**
 * What a search ignores, after NFKD: accents, invisible characters, and the spaces, apostrophes, dashes, dots and
 * commas that one person writes in a name and the next leaves out. PostgreSQL reads this pattern too.
 */
export const PASSED_OVER = `[${[
  '\\u0300-\\u036f\\ufe00-\\ufe0f',
  '\\u00ad\\u200b-\\u200f\\u202a-\\u202e\\u2060-\\u2069\\ufeff',
  " \\t\\n\\r'`‘’ʻʼ′",
  '\\u2010-\\u2015−.。·•‧・,、-',
].join('')}]`;

/** Letters that NFKD leaves whole, as they are typed on a keyboard that lacks them. */
export const RESPELLED = Object.entries({ ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe', ς: 'σ' });

const PASSED_OVER_ANYWHERE = new RegExp(PASSED_OVER, 'g');

/** `Zoë O’Dell` is `zoeodell`. */
export function searchKey(text: string): string {
  const bare = text.normalize('NFKD').replace(PASSED_OVER_ANYWHERE, '').toLowerCase();
  return RESPELLED.reduce((key, [letter, spelling]) => key.replaceAll(letter, spelling), bare);
}

export function searchWords(typed: string): string[] {
  return typed
    .split(/[\s,，、]+/)
    .map(searchKey)
    .filter(Boolean);
}

/** Whether each typed word occurs in one of the texts. */
export function matchesSearch(texts: string[], typed: string): boolean {
  const keys = texts.map(searchKey);
  return searchWords(typed).every((word) => keys.some((key) => key.includes(word)));
}
