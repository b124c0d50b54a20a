import { expect } from '@playwright/test';
import { Key } from 'selenium-webdriver';
import sharp from 'sharp';
import { Family } from '../support/family.ts';
import { logIn, test } from './support/fixtures.ts';
import { quartersOf, sidewaysPhoto, UPRIGHT } from './support/photos.ts';

test('a phone’s photo stays upright, and is cropped as she framed it', async ({ phone, schoolUrl }) => {
  const { body, sheet, button, role } = phone;
  const family = await Family.signUp(schoolUrl);
  await logIn(phone, family);
  await phone.open(`/student/profile/${family.childId}`);

  async function saveAvatar(frame: () => Promise<void>) {
    await phone.choosePhoto(await sidewaysPhoto());
    await role('application').shows();
    await frame();
    await button('Use this photo').tap();
    await role('dialog', 'Crop the photo').counts(0);
    await sheet.button('Save').tap();
    await role('dialog').counts(0);
    const { avatar } = await family.call('GET /student/findById', { id: family.childId });
    await phone.css(`main img[src$="${avatar}"]`).has('naturalWidth', 300);
    const stored = Buffer.from(await (await fetch(new URL(avatar, schoolUrl))).arrayBuffer());
    expect(await sharp(stored).metadata()).toMatchObject({ width: 300, height: 300 });
    return quartersOf(stored);
  }

  await button('Change avatar').tap();
  await phone.choosePhoto(Buffer.from('Not a picture, whatever its name.'));
  await body.shows('That file is not a picture');
  expect(await saveAvatar(() => Promise.resolve())).toEqual(UPRIGHT);

  await button('Change avatar').tap();
  const topLeft = await saveAvatar(async () => {
    await role('slider', 'Zoom').type(Key.END);
    await role('slider', 'Zoom').has('value', '4');
    await role('application').drag(180, 250);
  });
  expect(topLeft).toEqual(['red', 'red', 'red', 'red']);
});
