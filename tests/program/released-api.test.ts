import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { findBreakingChanges } from '../support/breaking-changes.ts';

const RELEASES = 'tests/fixtures/releases';
const current = () => JSON.parse(readFileSync('docs/openapi.json', 'utf8'));
type Document = ReturnType<typeof current>;

test.each(readdirSync(RELEASES))('a program written against release %s keeps working', (release) => {
  const released = JSON.parse(gunzipSync(readFileSync(`${RELEASES}/${release}/openapi.json.gz`)).toString());
  expect(findBreakingChanges(released, current())).toEqual([]);
});

const cancel = (api: Document) => api.paths['/api/arrangement/cancel'].put;
const request = (api: Document) => cancel(api).requestBody.content['application/json'].schema;
const answer = (api: Document) => cancel(api).responses[200].content['application/json'].schema.properties.data;

test.each<[string, (api: Document) => unknown]>([
  ['cancel is gone', (api) => delete api.paths['/api/arrangement/cancel']],
  ['health needs a token', (api) => (api.paths['/api/health'].get.security = cancel(api).security)],
  ['acceptCharge is now required', (api) => request(api).required.push('acceptCharge')],
  ['cancelReason lost the value OTHERS', (api) => request(api).properties.cancelReason.enum.pop()],
  ['id takes less', (api) => (request(api).properties.id.maxLength = 10)],
  ['remark is gone', (api) => delete answer(api).properties.remark],
  ['id may be missing', (api) => answer(api).required.shift()],
  ['cost changed its type', (api) => (answer(api).properties.cost = { anyOf: [{ type: 'number' }, { type: 'null' }] })],
])('control: "%s" is found', (fault, change) => {
  const changed = current();
  change(changed);
  expect(findBreakingChanges(current(), changed)).toEqual([expect.stringContaining(fault)]);
});

test('additions are no break', () => {
  const changed = current();
  request(changed).properties.note = { type: 'string' };
  answer(changed).properties.status.enum.push('POSTPONED');
  expect(findBreakingChanges(current(), changed)).toEqual([]);
});
