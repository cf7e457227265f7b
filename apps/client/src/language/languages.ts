/** Each by its BCP 47 tag, with its own name for itself. */
export const LANGUAGES = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  'pt-BR': 'Português (Brasil)',
  ru: 'Русский',
  ar: 'العربية',
  ja: '日本語',
  'zh-Hans': '简体中文',
  ko: '한국어',
} as const;
export type Language = keyof typeof LANGUAGES;

const isLanguage = (tag: string): tag is Language => tag in LANGUAGES;
export const LANGUAGE_TAGS = Object.keys(LANGUAGES).filter(isLanguage);

export const directionOf = (language: Language): 'ltr' | 'rtl' =>
  language === 'ar' ? 'rtl' : 'ltr';

const withoutRegion = (tag: string): string => tag.toLowerCase().replace(/-.*/, '');

/** Whether two tags differ in region or script at most, like `de` and `de-CH`. */
export const isSameLanguage = (a: string, b: string): boolean =>
  withoutRegion(a) === withoutRegion(b);

/** The first of the wanted languages that the page has, or else English. */
export function bestLanguage(wanted: readonly string[]): Language {
  const found = wanted.flatMap((tag) => LANGUAGE_TAGS.filter((own) => isSameLanguage(tag, own)));
  return found[0] ?? 'en';
}
