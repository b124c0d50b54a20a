import { mkdir, writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { addressesFor } from '../browser/support/routes.ts';
import { Family } from '../support/family.ts';
import { PHONE } from './support/device.ts';
import { logIn, test } from './support/fixtures.ts';
import { eventually } from './support/locator.ts';

const LEARN = { learn: ['', 'week', 'stars', 'homework', 'check'].map((screen) => `/learn/${screen}`) };

test('every screen opens in Chinese, and fits a phone', async ({ phone, schoolUrl }) => {
  test.slow();
  const family = await Family.logIn(schoolUrl, { email: 'parent@example.com' });
  family.session.parent.locale = (await family.call('PUT /parent/updateLocale', { locale: 'zh-CN' })).locale;
  const [child] = (await family.call('GET /learn/family')).children;
  await phone.store({ learner: child!.id });
  await logIn(phone, family);

  for (const [name, addresses] of Object.entries({ ...(await addressesFor(family)), ...LEARN }))
    for (const [index, address] of addresses.entries())
      await test.step(address, async () => {
        await phone.open(address);
        await eventually(async () => expect(await phone.body.evaluate(isDrawn)).toBe(true));
        const directory = process.env.SCREENSHOT_DIR && `${process.env.SCREENSHOT_DIR}/webkit`;
        if (directory) {
          await mkdir(directory, { recursive: true });
          await writeFile(`${directory}/${name}-${index}.png`, await phone.capture());
        }
        await phone.css('html[lang=zh-CN]').has('scrollWidth', PHONE.width);
        expect(await phone.body.evaluate(stretchedGroups)).toEqual([]);
        expect(await phone.takeTroubles()).toEqual([]);
      });
});

/** Groups of fields that are taller than what they hold. */
function stretchedGroups() {
  const bottom = (element: Element) => element.getBoundingClientRect().bottom;
  return [...document.querySelectorAll('fieldset')]
    .filter((group) => bottom(group) - bottom(group.lastElementChild!) > 1)
    .map((group) => group.querySelector('legend')?.textContent);
}

function isDrawn() {
  return Boolean(
    document.querySelector('h1') &&
    document.querySelector('aside button, #learn') &&
    !document.querySelector('[role=progressbar]:not([aria-valuenow])') &&
    [...document.images].every((image) => image.complete || image.getBoundingClientRect().top > innerHeight),
  );
}
