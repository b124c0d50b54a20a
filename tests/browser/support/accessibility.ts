import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** WCAG 2.5.3. Axe calls it experimental, so the tags alone leave it out. */
const LABEL_IN_NAME = 'label-content-name-mismatch';

export async function expectAccessible(page: Page) {
  // Left alone, the builder sends the page all of axe's source twice for each look, even if the page has it.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? 'undefined' : undefined;
  // The app has no frames, so axe need not open a second page to join their results.
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], rules: { [LABEL_IN_NAME]: { enabled: true } } })
    .withTags(WCAG_22_AA)
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
