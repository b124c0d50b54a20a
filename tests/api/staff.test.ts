import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { ENDPOINTS, type Input } from '../../src/contract/api.ts';
import type { Endpoint } from '../../src/contract/endpoint.ts';
import { CURRENCIES } from '../../src/contract/enums.ts';
import { PAY_CURRENCIES } from '../../src/contract/pay.ts';
import { seedStaff } from '../../src/server/demo/staff.ts';
import { appointOwner } from '../../src/server/flows/staff/staff-log-in.ts';
import { noteChange } from '../../src/server/modules/staff/audit.ts';
import { nameChoice, nameField } from '../../src/server/views/console/words.ts';
import { Client } from '../support/client.ts';
import { logInAs } from '../support/console.ts';
import { useSchool } from '../support/school.ts';
import { addTeacher } from '../support/staff.ts';

const school = useSchool();

async function change(owner: Client, staffId: string, changes: Partial<Input<'PUT /console/staff'>>) {
  const member = (await owner.call('GET /console/staff')).find(({ id }) => id === staffId)!;
  return owner.refusal('PUT /console/staff', { ...member, staffId, ...changes });
}

test('the last active owner stays, even when two owners remove each other at once', async () => {
  let owner = await logInAs(school, 'OWNER');
  expect(await change(owner, owner.id, { role: 'ADVISOR' })).toBe('LAST_OWNER');
  expect(await change(owner, owner.id, { active: false })).toBe('LAST_OWNER');

  for (let round = 0; round < 5; round++) {
    const rival = await logInAs(school, 'OWNER');
    const remove = (by: Client, { id, email }: typeof owner) =>
      by.refusal('PUT /console/staff', {
        staffId: id,
        email,
        name: 'Gone',
        role: 'OWNER',
        teacherId: null,
        active: false,
      });
    const answers = await Promise.all([remove(owner, rival), remove(rival, owner)]);
    expect(answers.filter(Boolean)).toEqual([expect.stringMatching(/^(LAST_OWNER|UNAUTHENTICATED)$/)]);
    if (answers[0]) owner = rival;
    expect((await owner.call('GET /console/staff')).filter(({ active }) => active)).toMatchObject([{ id: owner.id }]);
  }
});

test('a teacher needs a teacher, and has one login', async () => {
  const owner = await logInAs(school, 'OWNER');
  const teacherId = await addTeacher(school, []);
  const hannah = {
    name: 'Hannah',
    email: 'Hannah@Example.com',
    role: 'TEACHER',
    teacherId,
    requestId: randomUUID(),
  } as const;
  const addAnother = (fields: object) =>
    owner.send('POST /console/staff', { ...hannah, email: 'other@example.com', requestId: randomUUID(), ...fields });

  const { id } = await owner.call('POST /console/staff', hannah);
  expect(await owner.call('POST /console/staff', hannah)).toEqual({ id });
  expect(await owner.call('GET /console/staff')).toContainEqual(
    expect.objectContaining({ id, email: 'hannah@example.com', teacherName: 'Hannah' }),
  );
  expect(await addAnother({})).toMatchObject({
    code: 'TEACHER_HAS_LOGIN',
    message: expect.stringContaining('hannah@example.com'),
  });
  expect((await addAnother({ teacherId: null })).code).toBe('TEACHER_REQUIRED');
  expect((await addAnother({ teacherId: randomUUID() })).code).toBe('NOT_FOUND');
  expect((await addAnother({ role: 'ADVISOR', teacherId: null, email: hannah.email })).code).toBe('ADDRESS_IN_USE');
  expect(await change(owner, id, { teacherId: null })).toBe('TEACHER_REQUIRED');
  expect(await change(owner, owner.id, { teacherId })).toBe('TEACHER_HAS_LOGIN');
});

test('a new role holds at once, and deactivation or a new address ends sessions for good', async () => {
  const owner = await logInAs(school, 'OWNER');
  const [colleague, moved] = [await logInAs(school, 'OWNER'), await logInAs(school, 'ADVISOR')];
  await change(owner, colleague.id, { role: 'ADVISOR', name: 'Emma' });
  expect(await colleague.call('GET /console/me')).toMatchObject({ role: 'ADVISOR', name: 'Emma' });
  expect(await colleague.refusal('GET /console/staff')).toBe('FORBIDDEN');

  const link = await appointOwner(await school.context(), colleague.email);
  await change(owner, colleague.id, { active: false });
  await change(owner, colleague.id, { active: true });
  expect(await colleague.refusal('GET /console/me')).toBe('UNAUTHENTICATED');
  expect(await school.visitor.refusal('POST /console/auth/link', { token: link.split('=')[1]! })).toBe('LINK_EXPIRED');

  await change(owner, moved.id, { email: 'moved@example.com' });
  expect(await moved.refusal('GET /console/me')).toBe('UNAUTHENTICATED');
  await change(owner, owner.id, { email: 'myself@example.com' });
  expect((await owner.call('GET /console/me')).email).toBe('myself@example.com');
});

test("the demo's logins work for one visitor after another, and no visitor can break them", async () => {
  await seedStaff(await school.context(), await addTeacher(school, []));
  const owner = await logInAs(school, 'OWNER');
  const offered = (await school.visitor.call('GET /school/info')).demo!.staff;
  expect(offered.map(({ role }) => role)).toEqual(['OWNER', 'ADVISOR', 'TEACHER']);

  for (const { role, email } of [...offered, ...offered]) {
    await school.visitor.call('POST /console/auth/sendCode', { email });
    const { demoCode } = await school.visitor.call('POST /console/auth/sendCode', { email });
    const { token } = await school.visitor.call('POST /console/auth/code', { email, otp: demoCode! });
    const me = await new Client(school.url, token).call('GET /console/me');
    expect(me.role).toBe(role);
    expect(await change(owner, me.id, { active: false })).toBe('DEMO_LOGIN_FIXED');
  }
});

test('the audit log says who changed what, in words, and leaves out what was refused', async () => {
  const owner = await logInAs(school, 'OWNER');
  const advisor = await logInAs(school, 'ADVISOR');
  const family = await school.signUp();
  const log = (request: Input<'POST /console/audit/list'>) => owner.call('POST /console/audit/list', request);

  school.setClock(60);
  await change(owner, advisor.id, { name: 'Emma', active: false });
  expect(await owner.refusal('PUT /console/settings', { zoneId: 'Nowhere' })).toBe('UNKNOWN_ZONE');
  school.setClock(60);
  await owner.call('PUT /console/settings', { noticeHours: 24, name: { en: 'Owl', 'zh-CN': '猫头鹰' } });
  school.setClock(60);
  const input = {
    studentId: family.childId,
    arrangementId: 'Lily, 2027-01-12 11:00 UTC',
    index: 39,
    remark: 'x'.repeat(300),
  };
  await noteChange(await school.context(), { staffId: null, call: 'chalkbird import', input });

  const byOwner = { filters: { staffId: owner.id }, size: 1 };
  expect(await log(byOwner)).toMatchObject({
    total: 2,
    objects: [
      {
        at: '2027-01-06T10:02:00+08:00',
        staffName: 'owner',
        what: 'Changed the settings',
        family: null,
        details: [
          { label: 'Name', was: expect.stringContaining('Chalkbird'), value: 'Owl / 猫头鹰' },
          { label: 'Cutoff (hours)', was: '12', value: '24' },
        ],
      },
    ],
  });
  expect((await log({ size: 1 })).objects).toMatchObject([
    {
      staffName: null,
      what: 'Imported families',
      family: { id: family.id, name: family.email },
      details: [
        { label: 'Child', value: 'Lily' },
        { label: 'Lesson', value: 'Lily, 2027-01-12 19:00' },
        { label: 'Time', value: '19:30' },
        { label: 'Remark', value: `${'x'.repeat(200)}…` },
      ],
    },
  ]);

  await owner.call('PUT /console/me', { locale: 'zh-CN' });
  const { what, details } = (await log({ ...byOwner, page: 2 })).objects[0]!;
  expect([what, ...details.map(({ label, value }) => `${label} ${value}`)]).toEqual([
    '修改了员工账号',
    '账号 advisor',
    '名称 Emma',
    `邮箱 ${advisor.email}`,
    '角色 顾问',
    '允许登录 否',
  ]);
});

test('the audit log has words for every field and choice that a change can carry', () => {
  const [fields, choices] = [new Set<string>(), new Set<string>()];
  for (const { audit, long, input } of Object.values<Endpoint>(ENDPOINTS)) {
    // A long call writes its own entry, which is not its input.
    if (!audit || long) continue;
    z.toJSONSchema(input, {
      io: 'input',
      override({ jsonSchema: { properties = {}, enum: values = [] } }) {
        // A text in three languages is shown without their names.
        if (!('en' in properties)) for (const field of Object.keys(properties)) fields.add(field);
        for (const value of values) if (value) choices.add(String(value));
      },
    });
  }
  for (const unlogged of ['requestId', 'planId', 'expectedCurrency', 'was']) fields.delete(unlogged);
  for (const currency of [...CURRENCIES, ...PAY_CURRENCIES]) choices.delete(currency);

  expect([...fields]).toContain('classroomUrl');
  expect({
    fields: [...fields].filter((field) => !/\p{Script=Han}/u.test(nameField(field, 'zh-CN'))),
    choices: [...choices].filter((choice) => nameChoice(choice, 'zh-CN') === choice),
  }).toEqual({ fields: [], choices: [] });
});
