import { expect } from 'vitest';
import { buttonOf, visit } from '../../support/browser.ts';
import { patternsFor } from '../../support/translations.ts';
import { CONNECTION_LOST, signedInAs } from '../rooms.ts';

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

/** What players type on the tour. No word of it could be taken for English, or the pseudo-language. */
export const TYPED = {
  own: 'Zoë',
  friend: 'Jörg',
  arabic: 'سارة',
  long: 'Gwenaëlle Mühlhäuser',
  title: 'Fünf Brüder üben für Köln',
  chat: 'Schön: B9!',
};

/** Somebody on the tour. The steps name each text in English, whatever language is shown. */
export class Tourist {
  page = null;

  /** `look(page, name)` is called at each stop. The other options are those of `visit`. */
  constructor({ translations, look, ...options }) {
    this.patternOf = patternsFor(translations);
    this.look = look;
    this.options = options;
  }

  /** Opens a tab of their own. With `as`, they are the same player as that client of the sdk. */
  async arrive(url, { as, ...options } = {}) {
    this.page = await visit(url, {
      ...SMALL_PHONE,
      expected: [CONNECTION_LOST, /status of 4/],
      beforeLoad: as && signedInAs(as),
      ...this.options,
      ...options,
    });
  }

  /** The control of this role and name. An open dialog leaves only its own. */
  async find(role, english) {
    const dialog = this.page.locator('dialog[open]').last();
    const scope = (await dialog.count()) > 0 ? dialog : this.page;
    const name = new RegExp(`^(${this.patternOf(english).source})`);
    const whole = new RegExp(`${name.source}$`);
    await scope.getByRole(role, { name }).first().waitFor();
    const exact = scope.getByRole(role, { name: whole });
    return ((await exact.count()) > 0 ? exact : scope.getByRole(role, { name })).first();
  }

  /** With no pointer and no key, since the page takes two quick ones of those for a double press. */
  async press(english, role = 'button') {
    await (await this.find(role, english)).dispatchEvent('click');
  }

  async type(english, text, role = 'textbox') {
    await (await this.find(role, english)).fill(text);
  }

  /** Waits for a message, or for an element if it is given as `{ css }`. */
  async see(sign) {
    const { page } = this;
    const found = sign.css ? page.locator(sign.css) : page.getByText(this.patternOf(sign));
    await found.filter({ visible: true }).first().waitFor();
  }

  /** Stops to look, once the sign that the page is ready has come. */
  async stop(name, sign) {
    if (sign) await this.see(sign);
    await this.look(this.page, name);
  }

  /** Presses these buttons, each of which opens a dialog. Stops at the last, and closes them all. */
  async dialog(name, ...buttons) {
    for (const button of buttons) await this.open(button);
    await this.stop(name);
    await this.closeDialogs();
  }

  async open(english) {
    const labels = () =>
      this.page.locator('dialog[open]').evaluateAll((all) => all.at(-1)?.ariaLabel);
    const before = await labels();
    await this.press(english);
    await expect.poll(async () => (await labels()) ?? before).not.toBe(before);
  }

  async closeDialogs() {
    const dialogs = this.page.locator('dialog');
    for (let left = await dialogs.count(); left > 0; left--) {
      await this.page.keyboard.press('Escape');
      await dialogs.nth(left - 1).waitFor({ state: 'detached' });
    }
  }

  /** Stops at each tab of a room's panel. A wide screen has no tab for the players. */
  async panel(name, tabs) {
    const toggle = this.page.locator('.panel-toggle');
    const wasShut = (await toggle.getAttribute('aria-pressed')) === 'false';
    if (wasShut) await toggle.dispatchEvent('click');
    await this.see({ css: 'aside' });
    for (const [tab, css] of Object.entries(tabs)) {
      const button = buttonOf(this.page.locator('aside > .segments'), this.patternOf(tab));
      if ((await button.count()) > 0) await button.first().dispatchEvent('click');
      await this.stop(`${name}: ${tab.toLowerCase()}`, { css });
    }
    if (wasShut) await toggle.dispatchEvent('click');
  }
}
