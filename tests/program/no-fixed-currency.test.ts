import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** A code, a name or a sign. `$` counts before a figure or a message's blank, or as a string of its own. */
const IN_ANY_TEXT =
  /\b(USD|CNY|HKD|SGD|CAD|AUD|GBP|EUR|RMB|dollars?|yuan|euros?)\b|_DOLLARS|[¥￥£€]|美[元金]|人民[币幣]|港[元币幣]|[\d}] ?元/i;
const IN_CODE = /\$\$\{(?!values)|['"`] ?\$(\d{2,}|\d\.\d\d)|['"]\$['"](?![,)])/;
/** Outside a template string, a `$` before a brace is a sign on the page. */
const IN_MARKUP = /^[^`]*(>|^)\s*\$[\d{]/;
const IN_MESSAGES = /\$ ?[\d{]/;
const COMMENT = /\/\*[^]*?\*\/|(?<!:)\/\/.*/g;

/** Where naming a currency is the point. */
const ALLOWED = [
  // The tables of all of them.
  /^src\/contract\/(enums|money|money-limits)\.ts/,
  /^src\/server\/modules\/import\/values\/(currencies|numbers)\.ts/,
  /^messages\/currencies\//,
  // What a school has until it chooses, and had before it could.
  /^src\/server\/platform\/settings\.ts/,
  /^src\/server\/platform\/database\/migrations\//,
  // What a provider takes.
  /^src\/server\/platform\/payments\/(obstacles|stripe\/setup|alipay|wechat-pay)/,
  /^src\/server\/(cli\/doctor\/examine-payments|modules\/notices\/wechat-fields)\.ts/,
  /"(refusal_PROVIDER_WRONG_CURRENCY|school_service_yuan)"/,
  // Teachers are paid in their own.
  /^src\/server\/demo\/pay\.ts/,
  // A payment in a second currency, so that the demo shows them kept apart.
  /^src\/server\/demo\/wallet-history\.ts/,
];

function namingLines(file: string, text: string): string[] {
  const isMessages = file.endsWith('.json');
  const patterns = [IN_ANY_TEXT, isMessages ? IN_MESSAGES : IN_CODE, ...(file.endsWith('.tsx') ? [IN_MARKUP] : [])];
  return (isMessages ? text : text.replace(COMMENT, ''))
    .split('\n')
    .filter((line) => patterns.some((pattern) => pattern.test(line)));
}

test('no code or message names a currency of its own', () => {
  const files = ['src', 'messages']
    .flatMap((root) => readdirSync(root, { recursive: true, encoding: 'utf8' }).map((file) => `${root}/${file}`))
    .filter((file) => /\.(tsx?|json)$/.test(file) && !file.includes('/paraglide/'));
  expect(files.length).toBeGreaterThan(500);
  const found = files.flatMap((file) =>
    namingLines(file, readFileSync(file, 'utf8')).map((line) => `${file}: ${line.trim()}`),
  );
  expect(found.filter((line) => !ALLOWED.some((allowed) => allowed.test(line)))).toEqual([]);
});

test('no picture is one of the emoji that bear the sign of a currency', () => {
  expect(readdirSync('assets/art').filter((file) => /money|dollar|banknote|currency/.test(file))).toEqual([]);
});

test.each([
  ['a.ts', "currency ?? 'USD'"],
  ['a.ts', 'return `$${amount}`;'],
  ['a.ts', "const label = '$' + amount;"],
  ['a.tsx', '<strong>${total}</strong>'],
  ['a.json', '"offer": "Get a ${amount} coupon"'],
  ['a.json', '"least": "Minimum {min} dollars"'],
  ['a.json', '"least": "最低 {min} 元"'],
])('it would find, in %s, %s', (file, line) => {
  expect(namingLines(file, line)).toEqual([line]);
});
