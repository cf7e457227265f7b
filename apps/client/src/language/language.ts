// Shows the page in the player's language: the one that they chose, or else their browser's.
import { configureLocalization, LOCALE_STATUS_EVENT, type LocaleModule } from '@lit/localize';
import { preferences, watchPreferences } from '../preferences/preferences.ts';
import { site } from '../strings/site.ts';
import { toast } from '../ui/toast.ts';
import { loadServerWords } from './from-server.ts';
import { bestLanguage, directionOf, LANGUAGE_TAGS } from './languages.ts';
import { translateTables } from './translated.ts';

const loadTexts = (tag: string): Promise<LocaleModule> => import(`../locales/${tag}.xlf`);

const { setLocale } = configureLocalization({
  sourceLocale: 'en',
  targetLocales: LANGUAGE_TAGS,
  loadLocale: async (tag) => (await Promise.all([loadTexts(tag), loadServerWords()]))[0],
});

/** Resolves once the first language is shown, or has failed to load and left the page as it is. */
export function followLanguage(signal: AbortSignal): Promise<void> {
  const follow = (): void => void showWantedLanguage();
  watchPreferences(follow, signal);
  window.addEventListener('languagechange', follow, { signal });
  return showWantedLanguage();
}

let wanted = 'en';

async function showWantedLanguage(): Promise<void> {
  const language = bestLanguage([preferences().language ?? '', ...navigator.languages]);
  if (language === wanted) return;
  wanted = language;
  await setLocale(language).catch(() => toast(site.languageMissing));
}

// This listener is the first, so elements that draw themselves again find the new texts.
window.addEventListener(LOCALE_STATUS_EVENT, ({ detail }) => {
  if (detail.status !== 'ready') return;
  const language = bestLanguage([detail.readyLocale]);
  document.documentElement.lang = language;
  document.documentElement.dir = directionOf(language);
  translateTables(language);
});
