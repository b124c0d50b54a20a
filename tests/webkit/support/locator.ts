import { expect } from '@playwright/test';
import { By, type WebDriver, type WebElement } from 'selenium-webdriver';

type Name = string | RegExp;
type Step = ({ role: string; name?: Name } | { label: Name } | { css: string }) & { index?: number };
type Point = { x: number; y: number };

const RETRYING = { timeout: 45_000, intervals: [50, 100, 200] };

/** Tries `check` until it no longer throws. */
export async function eventually<Result>(check: () => Promise<Result>, what?: string) {
  let result!: Result;
  await expect(async () => void (result = await check()), what).toPass(RETRYING);
  return result;
}

/** A way to an element, followed anew at each use, like Playwright's. `in-page.js` follows it. */
export class Locator {
  readonly driver: WebDriver;
  readonly #steps: Step[];

  constructor(driver: WebDriver, steps: Step[] = []) {
    this.driver = driver;
    this.#steps = steps;
  }

  role = (role: string, name?: Name) => this.#then({ role, name });
  button = (name: Name) => this.role('button', name);
  link = (name: Name) => this.role('link', name);
  tab = (name: Name) => this.role('tab', name);
  radio = (name: Name) => this.role('radio', name);
  field = (label: Name) => this.#then({ label });
  /** For what has no role. */
  css = (css: string) => this.#then({ css });
  /** A negative index counts from the end. */
  nth = (index: number) => new Locator(this.driver, this.#steps.with(-1, { ...this.#steps.at(-1)!, index }));

  /** With the mouse, since WebKitGTK's driver has no finger. */
  async tap() {
    await this.driver
      .actions({ async: true })
      .move({ ...(await this.#aim()), duration: 0 })
      .press()
      .release()
      .perform();
  }

  /** From its middle, by so many pixels. */
  async drag(across: number, down: number) {
    const { x, y } = await this.#aim();
    const at = (share: number) => ({
      x: Math.round(x + across * share),
      y: Math.round(y + down * share),
      duration: 0,
    });
    await this.driver.actions({ async: true }).move(at(0)).press().move(at(0.5)).move(at(1)).release().perform();
  }

  /** Also gives a file input the file at this path. */
  async type(keys: string) {
    await (await this.#element()).sendKeys(keys);
  }

  /** As `2018-09-24`. An iPhone's picker sets the whole value at once too. */
  async pickDate(date: string) {
    await this.#element();
    await this.#run(`TestingLibraryDom.fireEvent.input(webkitTests.find(steps), { target: { value: '${date}' } })`);
  }

  async select(option: string) {
    const picker = await this.#element();
    await (await picker.findElement(By.xpath(`.//option[.="${option}"]`))).click();
  }

  /** `read` runs in the page, and so can use no variable of the test's. */
  evaluate<Target extends Element, Result>(read: (element: Target) => Result) {
    return eventually(() => this.#run<Awaited<Result>>(`(${read})(webkitTests.find(steps))`), String(this));
  }

  /** Waits until exactly one element matches, and shows this. It returns the whole text. */
  shows(text: Name = '') {
    return eventually(async () => {
      const shown = (await this.#run<string>('webkitTests.find(steps).innerText')).replace(/\s+/g, ' ').trim();
      expect(shown).toMatch(text);
      return shown;
    }, String(this));
  }

  /** Waits for a property, or an expression that begins with one, to have this value. */
  async has(property: string, value: unknown) {
    const read = () => this.#run(`webkitTests.find(steps).${property}`);
    await eventually(async () => expect(await read()).toEqual(value), `${this}, its ${property}`);
  }

  async counts(count: number) {
    await eventually(async () => expect(await this.#run('webkitTests.findAll(steps).length')).toBe(count), `${this}`);
  }

  toString() {
    return this.#steps.map((step) => Object.values(step).join(' ').trim()).join(' > ');
  }

  #then(step: Step) {
    return new Locator(this.driver, [...this.#steps, step]);
  }

  #aim() {
    return eventually(() => this.#run<Point>('webkitTests.aim(steps)'), String(this));
  }

  #element() {
    return eventually(() => this.#run<WebElement>('webkitTests.find(steps)'), String(this));
  }

  #run<Result>(expression: string) {
    const steps = JSON.stringify(this.#steps, (_key, value) =>
      value instanceof RegExp ? { source: value.source, flags: value.flags } : value,
    );
    return this.driver.executeScript<Result>(`const steps = ${steps}; return ${expression}`);
  }
}
