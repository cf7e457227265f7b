// Numbers, lists and dates, as the language that is shown writes them.
import { isSameLanguage, type Language } from './languages.ts';
import { perLanguage } from './translated.ts';

/** Digits are those of the board in every language, and the English texts are British. */
const localeOf = (language: Language): string =>
  `${language === 'en' ? 'en-GB' : language}-u-nu-latn`;

/** Making a formatter takes a hundred times as long as using it, so each is made once. */
function forEachLanguage<Format>(make: (locale: string) => Format): () => Format {
  return perLanguage((language) => make(localeOf(language)));
}

function numberFormat(options?: Intl.NumberFormatOptions): (value: number) => string {
  const format = forEachLanguage((locale) => new Intl.NumberFormat(locale, options));
  return (value) => format().format(value);
}

/** `1,234` */
export const figure = numberFormat();
/** `1.50` */
export const hundredths = numberFormat({ minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** The point or the comma in `1.5`. */
export const decimalSign = (): string => figure(1.5).charAt(1);

const percentFormat = numberFormat({ style: 'percent' });

/** `99%` for 0.999: rounded down, so that only a whole is 100%. */
export const percent = (share: number): string =>
  percentFormat(Math.floor(share * 100 + 1e-9) / 100);

export const pluralRules = forEachLanguage((locale) => ({
  plural: new Intl.PluralRules(locale),
  selectordinal: new Intl.PluralRules(locale, { type: 'ordinal' }),
}));

const listFormat = forEachLanguage((locale) => new Intl.ListFormat(locale));

/** `Ada, Bo and Cleo` */
export const allOf = (items: readonly string[]): string => listFormat().format(items);

/** A formatter that follows the device's region too, if the device is set to this language. */
export function dateFormat(options: Intl.DateTimeFormatOptions): (at: number) => string {
  const format = forEachLanguage((locale) => {
    const device = new Intl.DateTimeFormat().resolvedOptions().locale;
    const regional = isSameLanguage(device, locale) ? device : locale;
    return new Intl.DateTimeFormat(regional, { ...options, numberingSystem: 'latn' });
  });
  return (at) => format().format(at);
}
