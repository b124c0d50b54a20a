import { beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import type { Access } from '../../src/contract/access.ts';
import { ENDPOINTS, type Call } from '../../src/contract/api.ts';
import type { Endpoint } from '../../src/contract/endpoint.ts';
import { Client } from '../support/client.ts';
import { consoleInput } from '../support/console-inputs.ts';
import { logInAs } from '../support/console.ts';
import { pairDevice } from '../support/devices.ts';
import { digestOf } from '../support/digest.ts';
import { expectExactAnswers } from '../support/hostile-values.ts';
import { addHousehold, fieldsOf, type Household } from '../support/sample-inputs.ts';
import { useSchool } from '../support/school.ts';
import { addTeacher } from '../support/staff.ts';
import { meetingOf } from '../support/teaching.ts';

const school = useSchool();
const TABLE = Object.entries(ENDPOINTS) as [Call, Endpoint][];
const callsFor = (...access: Access[]) =>
  TABLE.filter(([, endpoint]) => access.includes(endpoint.access))
    .map(([call]) => call)
    .sort();
const STAFF_CALLS = callsFor('teacher', 'staff', 'owner').filter((call) => call !== 'POST /console/auth/logout');
const namesRecord = (kind: string) => kind.endsWith('Id') && !['zoneId', 'planId'].includes(kind);

/** Written out, and not taken from the code that it tests. */
const MAY_CALL = {
  visitor: [],
  forger: [],
  device: ['learner'],
  parent: ['learner', 'parent'],
  teacher: ['teacher'],
  advisor: ['teacher', 'staff'],
  owner: ['teacher', 'staff', 'owner'],
} satisfies Record<string, Access[]>;

let household: Household;
let people: Record<keyof typeof MAY_CALL, Client>;
let colleague: Client;
let ids: Record<string, string>;

beforeAll(async () => {
  household = await addHousehold(school, 'Vera');
  const { own, shared, family } = household;
  people = {
    visitor: school.visitor,
    forger: new Client(school.url, 'forged'),
    device: await pairDevice(family),
    parent: family,
    teacher: await logInAs(school, 'TEACHER', shared.teacherId),
    advisor: await logInAs(school, 'ADVISOR', await addTeacher(school, [])),
    owner: await logInAs(school, 'OWNER', await addTeacher(school, [])),
  };
  colleague = await logInAs(school, 'TEACHER', await addTeacher(school, []));
  const away = { teacherId: shared.teacherId, firstDate: '2027-04-01', lastDate: '2027-04-01' };
  ids = {
    ...{ ...own, ...shared, familyId: family.id, cardId: shared.rechargeCardId },
    meetingId: await meetingOf(school, { id: own.arrangementId! }),
    timeOffId: (await people.teacher.call('POST /console/timeOff', away)).id,
    noteId: await addNote(),
  };
});

async function addNote() {
  const input = consoleInput('POST /console/pupil/note', household.own);
  return (await people.teacher.call('POST /console/pupil/note', input as never)).id;
}

test('only the owner changes prices, pay, settings and staff, imports, and decides refunds', () => {
  expect(callsFor('owner')).toEqual([
    'DELETE /console/pay/adjustment',
    'DELETE /console/teacher/payRate',
    'GET /console/brand/preview',
    'GET /console/home',
    'GET /console/pages',
    'GET /console/pay/rates',
    'GET /console/pay/summary',
    'GET /console/settings',
    'GET /console/staff',
    'GET /console/wechatTemplates',
    'POST /console/audit/list',
    'POST /console/card',
    'POST /console/coupon',
    'POST /console/currency',
    'POST /console/currency/preview',
    'POST /console/home/picture',
    'POST /console/home/preview',
    'POST /console/import',
    'POST /console/import/preview',
    'POST /console/logo',
    'POST /console/pay/adjustment',
    'POST /console/staff',
    'POST /console/teacher/payRate',
    'POST /console/teacher/payRate/preview',
    'POST /console/teacher/payRate/remove/preview',
    'POST /console/wechatTemplate/preview',
    'PUT /console/card',
    'PUT /console/coupon',
    'PUT /console/home',
    'PUT /console/home/confirm',
    'PUT /console/page',
    'PUT /console/pay/close',
    'PUT /console/refund/approve',
    'PUT /console/refund/decline',
    'PUT /console/settings',
    'PUT /console/staff',
    'PUT /console/wechatTemplate',
  ]);
});

test('a paired device reaches only lessons and homework, and no answer to it has a field for money or an address', () => {
  for (const call of callsFor('learner')) {
    expect(call).toMatch(/^\w+ \/((learn|classroom|homework|slides?)\/|arrangement\/slides$)/);
    expect(JSON.stringify(z.toJSONSchema(ENDPOINTS[call].output)), call).not.toMatch(
      /"\w*(balance|credit|cost|price|amount|charge|coupon|email|mobile|promoteCode)\w*":/i,
    );
  }
});

test.for(Object.entries<Access[]>(MAY_CALL))(
  'the %s is refused every call outside her role, and changes nothing',
  async ([who, allowed]) => {
    const refusal =
      allowed.length === 0 ? { status: 401, code: 'UNAUTHENTICATED' } : { status: 403, code: 'FORBIDDEN' };
    const before = await digestOf(school.db);
    for (const [call, { access }] of TABLE) {
      if (access === 'public' || allowed.includes(access)) continue;
      expect(await people[who as keyof typeof people].send(call, consoleInput(call, ids)), call).toMatchObject({
        ...refusal,
        data: null,
      });
    }
    expect(await digestOf(school.db)).toEqual(before);
  },
);

test("a teacher finds nothing of a colleague's, and no family's contacts or balance in her own", async () => {
  const before = await digestOf(school.db);
  const naming = callsFor('teacher').filter((call) => fieldsOf(call).some(({ kind }) => namesRecord(kind)));
  expect(naming.length).toBeGreaterThan(10);
  for (const call of naming)
    expect(await colleague.send(call, consoleInput(call, ids)), call).toMatchObject({ code: 'NOT_FOUND', data: null });
  expect(await digestOf(school.db)).toEqual(before);

  for (const call of callsFor('teacher').filter((each) => each.startsWith('GET'))) {
    const answer = JSON.stringify(await people.teacher.call(call, consoleInput(call, ids) as never));
    expect(answer, call).not.toMatch(new RegExp(`${household.family.email}|"Vera"|Wang Xiaoli|balance`, 'i'));
  }
});

// These change things, so they come last.
test.for(['teacher', 'advisor', 'owner'] as const)(
  'the %s is admitted to every call of her role, and each change is in the audit log',
  async (who) => {
    const OWN_AFFAIRS = ['PUT /console/me', 'GET /console/me/calendarFeed'];
    const countEntries = async () => (await school.db.selectFrom('auditEntries').select('id').execute()).length;

    for (const call of STAFF_CALLS.filter((each) => (MAY_CALL[who] as Access[]).includes(ENDPOINTS[each].access))) {
      const { audit, upload } = ENDPOINTS[call] as Endpoint;
      const [entries, before] = [await countEntries(), who === 'owner' && !audit && (await digestOf(school.db))];
      const answer = await people[who].send(call, upload ? new FormData() : consoleInput(call, ids));
      expect(answer.status, `${call}: ${answer.message}`).toBe(upload ? 400 : 200);
      expect(await countEntries(), call).toBe(entries + (audit && answer.success ? 1 : 0));
      if (before && !OWN_AFFAIRS.includes(call)) expect(await digestOf(school.db), call).toEqual(before);
    }
  },
);

test("the console's calls give each hostile value its exact answer", async () => {
  const values = ['a\u0000\ud800', '0000-01-01', 2 ** 53 - 1, -1];
  // The calls above removed the first.
  ids.noteId = await addNote();
  // An upload needs a file, so its query is tried in import-files.test.ts.
  for (const call of STAFF_CALLS.filter((each) => !('upload' in ENDPOINTS[each]))) {
    for (const field of fieldsOf(call).filter(
      ({ kind }) => !/^(page|size|sorts|searcher)$/.test(kind) && !namesRecord(kind),
    ))
      await expectExactAnswers(people.owner, call, field, values, () => consoleInput(call, ids));
  }
});
