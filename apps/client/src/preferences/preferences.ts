import * as z from 'zod/mini';

export const THEMES = ['system', 'light', 'dark', 'classic'] as const;
export const LONG_PRESS_MS = { min: 150, max: 800 };
export const CELL_SIZE = { min: 16, max: 64 };

const STORAGE_KEY = 'sappers.preferences';

const between = ({ min, max }: typeof CELL_SIZE): z.ZodMiniNumber =>
  z.number().check(z.gte(min), z.lte(max));

/** A setting that is missing or damaged falls back by itself, and the others are kept. */
const schema = z.object({
  theme: z.catch(z.enum(THEMES), 'system'),
  /** A BCP 47 tag. Null follows the browser. */
  language: z.catch(z.nullable(z.string()), null),
  sound: z.catch(z.boolean(), true),
  chordOnClick: z.catch(z.boolean(), true),
  flagOnNumber: z.catch(z.boolean(), false),
  questionMarks: z.catch(z.boolean(), false),
  swapButtons: z.catch(z.boolean(), false),
  longPressMs: z.catch(between(LONG_PRESS_MS), 350),
  /** In CSS pixels. Null fits the board to the screen. */
  cellSize: z.catch(z.nullable(between(CELL_SIZE)), null),
});
export type Preferences = Readonly<z.infer<typeof schema>>;

const changes = new EventTarget();
const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
let current = load();

export const preferences = (): Preferences => current;

export function setPreferences(change: Partial<Preferences>): void {
  current = schema.parse({ ...current, ...change });
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(current));
  } catch {
    // Storage is blocked or full. The settings still hold until the page is closed.
  }
  apply();
}

/** Calls back when a setting changes, here or in another tab, or the system changes its theme. */
export function watchPreferences(listener: () => void, signal: AbortSignal): void {
  changes.addEventListener('change', listener, { signal });
}

function load(): Preferences {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}'));
  } catch {
    return schema.parse({});
  }
}

function apply(): void {
  const system = systemIsDark.matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = current.theme === 'system' ? system : current.theme;
  changes.dispatchEvent(new Event('change'));
}

systemIsDark.addEventListener('change', apply);
window.addEventListener('storage', ({ key }) => {
  if (key !== STORAGE_KEY) return;
  current = load();
  apply();
});
apply();
