import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { findMessageGaps } from '../../scripts/message-gaps.ts';
import { ENDPOINTS } from '../../src/contract/api.ts';
import type { Endpoint } from '../../src/contract/endpoint.ts';
import { ERROR_STATUS } from '../../src/contract/error-codes.ts';
import { readBuildSettings } from '../../scripts/vite/build-settings.ts';
import { filesOf, LOOKBEHIND } from '../support/built-files.ts';

const scratch = mkdtempSync(join(tmpdir(), 'chalkbird-build-'));
afterAll(() => rmSync(scratch, { recursive: true }));

test('the default build is the school edition, with no Sentry and no regex lookbehind', () => {
  const { read, scriptsWith } = filesOf('dist/web');
  expect(JSON.parse(read('manifest.webmanifest'))).toMatchObject({
    name: 'Chalkbird',
    theme_color: '#5143D9',
    display: 'standalone',
  });
  expect(scriptsWith(/accessToken/)).not.toEqual([]);
  expect(scriptsWith(/__SENTRY__/)).toEqual([]);
  // One anywhere blanks the app in WeChat before iOS 16.4.
  expect(scriptsWith(LOOKBEHIND)).toEqual([]);
});

test('neither libphonenumber nor zod is in a bundle', () => {
  expect(filesOf('dist/web').scriptsWith(/country_calling_codes|ZodError/)).toEqual([]);
});

// The build checks the app and the learning center. It cannot check the console, whose library uses both.
test("the console's own styles use no :has(), and no dvh without a fallback, since Chrome 99 has neither", () => {
  const styles = readdirSync('src/web/console', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.css'))
    .map((name) => readFileSync(join('src/web/console', name), 'utf8').replace(/@supports[^{]*/g, ''));
  const unguarded = [...styles, sourceOf('src/web')].join('').replace(/([\w-]+): \d+vh;\s*\1: \d+dvh/g, '');
  expect(unguarded.match(/.*(:has\([^)]|\d[dsl]vh).*/g)).toBeNull();
});

test("an edition's file wins over its mode's, and a bad setting is named", () => {
  const directory = mkdtempSync(join(scratch, 'env-'));
  writeFileSync(join(directory, '.env'), 'EDITION=messaging\nSENTRY_DSN=https://all@errors.example/1');
  writeFileSync(
    join(directory, '.env.staging'),
    'SENTRY_DSN=https://staging@errors.example/1\nAPI_BASE_URL=https://staging.example/api',
  );
  writeFileSync(join(directory, '.env.messaging.staging'), 'SENTRY_DSN=https://mini@errors.example/1');
  writeFileSync(join(directory, '.env.production'), 'API_BASE_URL=school.example');

  expect(readBuildSettings('staging', directory)).toMatchObject({
    sentryDsn: 'https://mini@errors.example/1',
    apiBaseUrl: 'https://staging.example/api',
  });
  expect(readBuildSettings('development', directory)).toMatchObject({
    sentryDsn: 'https://all@errors.example/1',
    apiBaseUrl: '/api',
  });
  expect(() => readBuildSettings('production', directory)).toThrow('API_BASE_URL');
  expect(() => readBuildSettings('preview', directory)).toThrow('--mode');
});

test('a message that is missing or takes other values in one language is found', () => {
  const copy = join(scratch, 'messages');
  cpSync('messages', copy, { recursive: true });
  expect(findMessageGaps(copy)).toEqual([]);

  const file = join(copy, 'common/zh-TW.json');
  writeFileSync(
    file,
    JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), back: undefined, minutes: '{n} 分鐘' }),
  );
  expect(findMessageGaps(copy)).toEqual([
    'common/zh-TW.json lacks back',
    'common/zh-TW.json: minutes takes other values than in English',
  ]);
});

function keysIn(areas: string[]) {
  return areas.flatMap((area) => Object.keys(JSON.parse(readFileSync(`messages/${area}/en.json`, 'utf8'))));
}

function sourceOf(directory: string) {
  return readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name) && !name.includes('paraglide'))
    .map((name) => readFileSync(join(directory, name), 'utf8'))
    .join('\n');
}

test('every message of the screens is used', () => {
  const used = new Set(sourceOf('src/web').match(/(?<=\bm\.)\w+/g));
  const keys = keysIn(readdirSync('messages').filter((area) => !area.startsWith('server-')));
  expect(keys.filter((key) => !used.has(key))).toEqual([]);
});

test('every message of the server is used, by its key or by its prefix', () => {
  const source = sourceOf('src/server');
  const used = new Set(source.match(/(?<=\bm\.)\w+/g));
  const prefixes = source.match(/(?<=(?:\bm\[|findText\()`)[\w ]+(?=\$\{)/g) ?? [];
  const keys = keysIn(readdirSync('messages').filter((area) => area.startsWith('server-')));
  expect(keys.filter((key) => !used.has(key) && !prefixes.some((prefix) => key.startsWith(prefix)))).toEqual([]);
});

test('each refusal and each audited change has a message, and none is left over', () => {
  const keys = keysIn(['server-refusals', 'server-console-audit']);
  const after = (prefix: string) => keys.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  const audited = Object.entries<Endpoint>(ENDPOINTS).flatMap(([call, { audit }]) => (audit ? call : []));

  expect(after('refusal_').sort()).toEqual(Object.keys(ERROR_STATUS).sort());
  expect(after('audit ').sort()).toEqual([...audited, 'chalkbird import', 'chalkbird owner'].sort());
});
