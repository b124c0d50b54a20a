import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { ENDPOINTS, type Call } from '../../src/contract/api.ts';
import type { Endpoint } from '../../src/contract/endpoint.ts';
import { digestOf } from '../support/digest.ts';
import { expectExactAnswers } from '../support/hostile-values.ts';
import { fileForm, photo } from '../support/photos.ts';
import { addHousehold, fieldsOf, sampleInput, withValue, type Household } from '../support/sample-inputs.ts';
import { useSchool } from '../support/school.ts';

const school = useSchool();
const TABLE = Object.entries(ENDPOINTS) as [Call, Endpoint][];
const callsFor = (...access: Endpoint['access'][]) =>
  TABLE.filter(([, endpoint]) => access.includes(endpoint.access)).map(([call]) => call);
const takesBody = (call: Call) => /^(POST|PUT)/.test(call) && !('upload' in ENDPOINTS[call]);

let victim: Household;
let intruder: Household;
beforeAll(async () => {
  victim = await addHousehold(school, 'Vera');
  intruder = await addHousehold(school, 'Ivy');
});

async function changingNothing(calls: () => Promise<void>) {
  const before = await digestOf(school.db);
  await calls();
  expect(await digestOf(school.db)).toEqual(before);
}

test('the public calls are exactly these', () => {
  expect(callsFor('public').sort()).toEqual([
    'GET /course/samples',
    'GET /demo/checkout',
    'GET /email/sendAuthOtp',
    'GET /health',
    'GET /mobile/findAllCountryCode',
    'GET /recharge/wechatPay',
    'GET /rechargeCard/findAllPublished',
    'GET /rechargeCard/findById',
    'GET /school/featuredCourse',
    'GET /school/featuredTeacher',
    'GET /school/home',
    'GET /school/info',
    'GET /school/page',
    'GET /sms/sendAuthOtp',
    'GET /zoneId/findAvailable',
    'GET /zoneId/findNamed',
    'POST /console/auth/code',
    'POST /console/auth/link',
    'POST /console/auth/sendCode',
    'POST /demo/classroom',
    'POST /demo/clock',
    'POST /demo/finish',
    'POST /demo/pay',
    'POST /device/pairing',
    'POST /feedback',
    'POST /notice/unsubscribe',
    'POST /parent/auth/email-otp',
    'POST /parent/auth/logout',
    'POST /parent/auth/mobile-otp',
    'POST /parent/auth/refresh',
    'POST /parent/auth/wechat',
    'POST /parent/auth/wechat/start',
    'POST /recharge/wechatPay/order',
  ]);
});

describe.each(callsFor('public', 'learner', 'parent'))('%s', (call) => {
  test('refuses malformed input by name, and changes nothing', () =>
    changingNothing(async () => {
      const sample = sampleInput(call, intruder);
      const send = (input: unknown, headers = {}) => intruder.family.send(call, input, headers);
      const refusal = { status: 400, success: false, message: expect.stringMatching(/\w/) };

      for (const field of fieldsOf(call)) {
        const naming = { ...refusal, data: { field: expect.stringContaining(field.path.join('.')) } };
        // In a query every value is a string, so the wrong shape is a repeated key.
        const misshapen = takesBody(call) ? [[{ deep: [] }]] : field.kind === 'studentIds' ? [''] : ['1', '2'];
        expect(await send(withValue(sample, field, misshapen)), field.kind).toMatchObject(naming);
        if (field.required) expect(await send(withValue(sample, field, undefined)), field.kind).toMatchObject(naming);
      }
      if (/^(POST|PUT)/.test(call)) {
        for (const body of ['{"id":', '[]', 'null', '{"__proto__":{}}'])
          expect(await send(body), body).toMatchObject(refusal);
        expect(await send('<id/>', { 'Content-Type': 'application/xml' })).toMatchObject(refusal);
        expect(await send({ ...sample, padding: 'x'.repeat(70_000) })).toMatchObject({
          status: 413,
          code: 'TOO_LARGE',
        });
      }
    }));
});

test.each(callsFor('learner', 'parent'))("%s treats another family's record as one that does not exist", (call) =>
  changingNothing(async () => {
    const own = sampleInput(call, intruder);
    const ownedFields = fieldsOf(call).filter(({ kind }) => kind in victim.own);
    for (const field of ownedFields) {
      const answer = await intruder.family.send(call, withValue(own, field, victim.own[field.kind]));
      expect(answer, field.kind).toEqual(await intruder.family.send(call, withValue(own, field, randomUUID())));
      expect(answer, field.kind).toMatchObject(
        answer.success ? { data: { objects: [], total: 0 } } : { status: 200, data: null },
      );
    }
  }),
);

/** A preview finds nothing once its change has removed the record. */
const previewsFirst = (a: Call, b: Call) => Number(b.endsWith('/preview')) - Number(a.endsWith('/preview'));

// These change things, so they come last. They also show that the samples above were refused for the right reason.
test.each(callsFor('learner', 'parent').sort(previewsFirst))(
  "%s serves a parent her own records, and nothing of another's",
  async (call) => {
    const sample = sampleInput(call, intruder);
    const input =
      'upload' in ENDPOINTS[call] ? Object.assign(fileForm(await photo().png().toBuffer()), { query: sample }) : sample;
    const unfiltered = call.endsWith('/list') ? [{ size: 100 }] : [];
    const elsewhere = call.startsWith('GET /teachingTimeSlots')
      ? [{ id: victim.shared.teacherId, teacherId: victim.shared.teacherId }]
      : [];
    for (const each of [input, ...unfiltered, ...elsewhere]) {
      const answer = await intruder.family.send(call, each);
      expect([answer.status, answer.code]).toEqual([
        200,
        answer.success ? undefined : expect.not.stringMatching('NOT_FOUND'),
      ]);
      expect(victim.secrets.filter((secret) => JSON.stringify(answer).includes(secret))).toEqual([]);
    }
  },
);

test.each(callsFor('public', 'learner', 'parent').filter((call) => fieldsOf(call).length > 0))(
  '%s gives each hostile value its exact answer',
  async (call) => {
    const values = ['a\u0000b', "\ud800'; --", 'x'.repeat(3000), '0000-01-01', 2 ** 53 - 1, -1];
    for (const field of fieldsOf(call))
      await expectExactAnswers(intruder.family, call, field, values, () => sampleInput(call, intruder));
  },
);

test.each([
  ['/api/nothing', 404, 'NO_SUCH_PATH'],
  ['/api/images/x', 404, 'NO_SUCH_PATH'],
  ['/api/avatars/none.svg', 404, 'NO_SUCH_PATH'],
  ['/assets/gone.js', 404, 'NO_SUCH_PATH'],
  ['/api/%zz', 400, 'MALFORMED'],
])('%s is answered in the envelope', async (path, status, code) => {
  const response = await fetch(school.url + path);
  expect([response.status, await response.json()]).toEqual([status, expect.objectContaining({ success: false, code })]);
});
