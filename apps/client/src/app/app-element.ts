import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { followLanguage } from '../language/language.ts';
import { watchPreferences } from '../preferences/preferences.ts';
import { site } from '../strings/site.ts';
import { ignoreDoublePresses } from '../ui/double-press.ts';
import { LightElement } from '../ui/light-element.ts';
import { loading } from '../ui/message.ts';
import { isOutdated, prepareForOffline } from './offline.ts';
import { currentPath, hideRoomAddress, isRoomPath, watchVisits } from './router.ts';
import { pageAt } from './routes.ts';
import { concealTypedKeys } from './typed-keys.ts';

/** Shows the page that the address names. */
@customElement('sappers-app')
export class AppElement extends LightElement {
  @state() private page: { visit: number; content: () => TemplateResult } | null = null;
  #visits = 0;
  #firstLanguage: Promise<void> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    ignoreDoublePresses();
    concealTypedKeys(this.whileConnected);
    watchVisits(() => void this.#visit());
    watchPreferences(tintBrowser, this.whileConnected);
    tintBrowser();
    this.#firstLanguage = followLanguage(this.whileConnected);
    void this.#visit();
  }

  protected override willUpdate(): void {
    // A page with a title of its own sets that next.
    if (this.page) document.title = site.title;
  }

  protected override render(): unknown {
    return this.page ? keyed(this.page.visit, this.page.content()) : loading();
  }

  async #visit(): Promise<void> {
    // A change of page is the time to pick up a deploy, unless an opened file would be lost by it.
    if (isOutdated() && currentPath() !== 'replay') {
      location.reload();
      return;
    }
    const visit = ++this.#visits;
    // Back may have just returned to a room's address.
    hideRoomAddress();
    // Some dialogs, like Preferences, belong to no page, and so would outlast this one.
    for (const dialog of document.querySelectorAll('dialog')) {
      if (!this.contains(dialog)) dialog.close();
    }
    const [content] = await Promise.all([pageAt(currentPath()), this.#firstLanguage]);
    if (visit !== this.#visits) return;
    this.page = { visit, content };
    // A room needs the network for itself, and does this once a round has ended.
    if (!isRoomPath(currentPath())) prepareForOffline();
    if (visit === 1) return;
    await this.updateComplete;
    window.scrollTo(0, 0);
    // A screen reader hears of the new page, and Tab goes on from its start.
    this.querySelector('main')?.focus({ preventScroll: true });
  }
}

function tintBrowser(): void {
  const paper = getComputedStyle(document.documentElement).getPropertyValue('--paper');
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', paper);
}
