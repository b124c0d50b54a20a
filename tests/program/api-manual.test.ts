import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ENDPOINTS } from '../../src/contract/api.ts';
import { ERROR_STATUS } from '../../src/contract/error-codes.ts';
import { useSchool } from '../support/school.ts';

const school = useSchool();

test('docs/openapi.json is what the server generates (`npm run openapi` rewrites it)', async () => {
  const document = await (await fetch(`${school.url}/api/openapi.json`)).json();
  const calls = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods as object).map((method) => `${method.toUpperCase()} ${path.slice('/api'.length)}`),
  );
  expect(calls.sort()).toEqual(Object.keys(ENDPOINTS).sort());
  expect(document.paths['/api/parent/auth/refresh'].post['x-addition']).toBe(true);
  expect(
    document.paths['/api/recharge/checkout/user'].post.requestBody.content['application/json'].schema.properties.amount[
      'x-addition'
    ],
  ).toBe(true);
  await expect(`${JSON.stringify(document, null, 1)}\n`).toMatchFileSnapshot('../../docs/openapi.json');
});

test('the API page lists every error code', () => {
  const page = readFileSync('docs/api.md', 'utf8');
  expect(Object.keys(ERROR_STATUS).filter((code) => !page.includes(`\`${code}\``))).toEqual([]);
});
