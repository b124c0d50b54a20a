import { expect } from '@playwright/test';
import { Client } from '../support/client.ts';
import { test } from './support/fixtures.ts';

test('a parent signs up, picks weekly times, pays, starts, and moves a lesson', async ({ phone, schoolUrl }) => {
  const { body, sheet, button, link, tab, radio, field, role } = phone;

  await test.step('sign up and add a child', async () => {
    await phone.open('/');
    await link(/^Sign up/)
      .nth(0)
      .tap();
    await field('Mobile number').type('13912345678');
    await button('Send code').tap();
    const demoCode = /(?<=Demo code: ?)\d{6}/;
    await field('Verification code').type(demoCode.exec(await body.shows(demoCode))![0]);
    await button('Log in').tap();

    await field('Your nickname').type('Wei');
    await field('Your name').type('李薇');
    await button('Next').tap();
    await radio('Rabbit').tap();
    await field('English nickname').type('Amy');
    await field('Full name').type('Li Mei');
    await radio('Girl').tap();
    await field('Birthday').pickDate('2018-09-24');
    await button('Finish').tap();
    await body.shows('You are signed up!');
  });

  const parent = new Client(schoolUrl, await body.evaluate(() => localStorage.getItem('accessToken')!));
  const me = async () => parent.call('GET /parent/findById', { id: await body.evaluate(storedParentId) });
  async function bookedTimes() {
    const { objects } = await parent.call('POST /arrangement/list', { filters: { status: 'BOOKED' }, size: 100 });
    return objects.map(({ startDateTime }) => startDateTime.slice(0, 16)).sort();
  }
  expect(await me()).toMatchObject({ name: '李薇', zoneId: 'Asia/Shanghai' });
  expect(await parent.call('GET /student/findByParentId')).toMatchObject([
    { nickname: 'Amy', gender: 'GIRL', birthday: '2018-09-24' },
  ]);

  await test.step('enroll, and choose a teacher', async () => {
    await button('Choose a course').tap();
    await link(/Story Time/).tap();
    await button('Enroll').tap();
    await sheet.button(/Amy/).tap();
    await link('Arrange lesson time').tap();
    await field('Country').select('US');
    await field('Level').select('Gold');
    await role('list', 'Teachers').role('link').counts(2);
    await link(/Hannah/).tap();
  });

  await test.step('pick two weekly times, and be refused for want of credit', async () => {
    await tab(/^Tue/).tap();
    await button('19:00 Available').tap();
    await button('19:00 Booked').shows();
    await tab(/^Thu/).tap();
    await button('19:30 Available').tap();
    await button('19:30 Booked').shows();
    await body.shows(/First lesson: Tue,? 12 Jan, 19:00/);
    await button('Start').tap();
    await sheet.shows('Your balance is insufficient');
    expect(await bookedTimes()).toEqual([]);
  });

  await test.step('pay with the scholarship, and start', async () => {
    await sheet.link('Add Funds').tap();
    await radio(/24 \+ 2 lessons/).has('checked', true);
    await button(/Apply/).tap();
    await field('Email for the receipt').type('wei@example.com');
    await body.shows('$575.00');
    await button('Pay').tap();
    await role('heading', 'Sandbox payment').shows();
    await button('Pay').tap();
    await body.shows('We added 26 lessons');
    await button('Continue booking').tap();
    await button('Start').tap();
    await button('Suspend').shows();

    const { objects } = await parent.call('POST /recharge/list', {});
    expect(objects).toMatchObject([{ status: 'COMPLETED', paid: 575, lessons: 26 }]);
    expect((await bookedTimes()).slice(0, 2)).toEqual(['2027-01-12T19:00', '2027-01-14T19:30']);
  });

  await test.step('move the first lesson to Wednesday', async () => {
    const [, ...others] = await bookedTimes();
    await link('Schedule').tap();
    await button('Next week').tap();
    await tab(/^Tue/).tap();
    await role('listitem').shows(/19:00.*19:25.*Story Time/);
    await role('listitem').role('link').nth(0).tap();
    await link('Move to another time').tap();
    await radio(/^Wed,? 13 Jan/).tap();
    await radio('20:00').tap();
    await button(/^Move to Wed,? 13 Jan, 20:00/).tap();
    await role('tab', /^Wed/).has('ariaSelected', 'true');
    await role('listitem').shows(/20:00.*20:25.*Story Time/);
    expect(await bookedTimes()).toEqual(['2027-01-13T20:00', ...others]);
  });
});

const storedParentId = () => (JSON.parse(localStorage.getItem('parent')!) as { id: string }).id;
