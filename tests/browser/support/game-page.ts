// The game in a tab, driven as a player would and read through `window.teem`. Every wait is for a condition.
import type { ElementHandle, Frame, Page } from 'puppeteer-core';
import { expect } from 'vitest';
import { PRESSES } from '../../../src/data/presses.ts';
import type { Site } from './site.ts';

/** Far longer than anything takes, so that a busy machine fails nothing. */
export const PATIENTLY = { timeout: 90_000, interval: 40 };
/** New controls ignore presses for a little less than this, by the page's clock. */
const GUARD_MS = PRESSES.noticeMs + 20;

export class GamePage {
  /** Where the game is: set it to drive one in an iframe. */
  frame: Frame;

  constructor(
    readonly page: Page,
    readonly site: Site,
  ) {
    this.frame = page.mainFrame();
    page.setDefaultTimeout(PATIENTLY.timeout);
  }

  async visit(query = '') {
    const parameters = { quality: 'low', seed: '1', ...Object.fromEntries(new URLSearchParams(query)) };
    await this.page.goto(`${this.site.url}?${new URLSearchParams(parameters)}`);
  }

  /** Runs a function in the page. Under `?dev` it can use `teem.dev`. */
  run(action, ...values) {
    return this.frame.evaluate(action, ...values);
  }

  /** Waits until a function, run in the page, gives a truthy value that JSON can carry. */
  async until(condition, ...values) {
    await expect.poll(() => this.run(condition, ...values), { ...PATIENTLY, message: String(condition) }).toBeTruthy();
  }

  status() {
    return this.run(() => window.teem?.status());
  }

  /** Waits until that screen is drawn, and under `?dev` until the tools have come. */
  async reaches(screen: string) {
    await expect.poll(async () => (await this.status())?.screen, PATIENTLY).toBe(screen);
    await this.until(() => 'dev' in teem || !new URLSearchParams(location.search).has('dev'));
    await this.frames(1);
  }

  async frames(count: number) {
    await this.run(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Waits until the frame loop itself has played so many more ticks. */
  async plays(ticks = 5) {
    await this.until((goal) => teem.status().tick >= goal, (await this.status()).tick + ticks);
  }

  /** Call between the opening of the cards or an end screen and a press meant for it. */
  async outlastGuard() {
    await this.until((end) => performance.now() > end, (await this.run(() => performance.now())) + GUARD_MS);
  }

  /** All the text on screen, as written and not as styled. */
  text(): Promise<string> {
    return this.run(() => document.querySelector('main')?.textContent ?? '');
  }

  async shows(text: string | RegExp) {
    await expect.poll(() => this.text(), PATIENTLY).toMatch(text);
  }

  /** The first visible control whose label, or else whose text, starts with `name`. */
  async control(name: string): Promise<ElementHandle> {
    const find = (name) =>
      [...document.querySelectorAll('button, a[href], input, select, textarea')].find(
        (control) => control.offsetWidth > 0 && (control.ariaLabel ?? control.textContent).trim().startsWith(name),
      );
    return this.frame.waitForFunction(find, { polling: PATIENTLY.interval }, name).catch(async () => {
      throw new Error(`No control is named "${name}" in: ${await this.text()}`);
    });
  }

  click(name: string) {
    return this.activate(name, 'click');
  }

  tap(name: string) {
    return this.activate(name, 'tap');
  }

  /** Presses a control as soon as the game takes that for a deliberate press: a script is quicker than any player. */
  private async activate(name: string, how: 'click' | 'tap') {
    for (;;) {
      const control = await this.control(name);
      const disabled = await control.evaluate((control) => {
        window.refused = null;
        const note = (event) => Object.assign(window, { refused: event.defaultPrevented });
        addEventListener('click', note, { capture: true, once: true });
        return control.disabled;
      });
      await control[how]();
      if (disabled) return;
      // A press may load another document.
      const refused = () => this.run(() => window.refused).catch(() => false);
      if (how === 'tap') await expect.poll(refused, PATIENTLY).not.toBeNull();
      if (!(await refused())) return;
      await this.outlastGuard();
    }
  }

  /** The name of the control that has focus. */
  focused(): Promise<string> {
    return this.run(() => (document.activeElement.ariaLabel ?? document.activeElement.textContent).trim());
  }

  press(key) {
    return this.page.keyboard.press(key);
  }
}
