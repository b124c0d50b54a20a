import { setTimeout } from 'node:timers/promises';
import { expect, type Locator, type Page } from '@playwright/test';

/** The ways a parent acts on a screen, so that one journey can be taken by touch and by keyboard. */
export interface Hands {
  press(control: Locator): Promise<void>;
  type(field: Locator, text: string): Promise<void>;
  /** As `2018-09-24`. */
  typeDate(field: Locator, date: string): Promise<void>;
  select(picker: Locator, label: string): Promise<void>;
}

/** A person needs this long to read a new screen. A quicker tap on the same spot is a double tap, which the app drops. */
const READING_MS = 550;

export function touch(): Hands {
  let ready = Promise.resolve();
  return {
    async press(control) {
      // A radio is hidden under its label, which is what a finger lands on.
      const isRadio = (await control.getAttribute('type')) === 'radio';
      await ready;
      await (isRadio ? control.locator('xpath=ancestor::label') : control).tap();
      ready = setTimeout(READING_MS);
    },
    type: (field, text) => field.fill(text),
    typeDate: (field, date) => field.fill(date),
    select: async (picker, label) => void (await picker.selectOption({ label })),
  };
}

/** The taps carry their own times, so that they are a double tap however long `meanwhile` takes. */
export async function doubleTap(control: Locator, meanwhile: () => Promise<void>) {
  await control.tap({ trial: true });
  const { x, y, width, height } = (await control.boundingBox())!;
  const finger = await control.page().context().newCDPSession(control.page());
  async function tapAt(timestamp: number) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await finger.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.05 });
  }
  const seconds = Date.now() / 1000;
  await tapAt(seconds);
  await meanwhile();
  await tapAt(seconds + 0.45);
}

const MAX_KEYS = 150;

/** Never focuses anything by script: a control that Tab and the arrows cannot reach fails the test. */
export function keyboard(page: Page): Hands {
  async function reach(control: Locator) {
    await expect(control).toBeEnabled();
    for (let keys = 0; keys < MAX_KEYS; keys++) {
      const key = await control.evaluate(keyTowards);
      if (!key) return;
      await page.keyboard.press(key);
    }
    throw new Error(`The keyboard cannot reach ${control}.`);
  }

  return {
    async press(control) {
      await reach(control);
      await page.keyboard.press((await control.getAttribute('type')) === 'radio' ? 'Space' : 'Enter');
    },
    async type(field, text) {
      await reach(field);
      await page.keyboard.type(text);
    },
    async typeDate(field, date) {
      await reach(field);
      // The order of the parts follows the browser's own language, which a test cannot set. This date reads the same in both.
      const [year, month, day] = date.split('-');
      expect(day).toBe(month);
      await page.keyboard.type(`${day}${month}${year}`);
    },
    async select(picker, label) {
      await reach(picker);
      await page.keyboard.type(label);
    },
  };
}

function keyTowards(target: Element) {
  const focused = document.activeElement!;
  if (focused === target) return undefined;
  const areRadios = target.matches('[type=radio]') && focused.getAttribute('name') === target.getAttribute('name');
  const areTabs = target.matches('[role=tab]') && focused.parentElement === target.parentElement;
  return areRadios || areTabs ? 'ArrowRight' : 'Tab';
}
