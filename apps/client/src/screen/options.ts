/** How the big screen is shown. It has no controls, so these come in its address. */
export interface ScreenOptions {
  readonly delaySeconds: number;
  readonly isTransparent: boolean;
}

export const MOST_DELAY_SECONDS = 600;

/** Null if the delay is no number in range: showing the room live instead would give it away. */
export function parseScreenQuery(query: string): ScreenOptions | null {
  const parameters = new URLSearchParams(query);
  const delay = parameters.get('delay') ?? '0';
  if (!/^\d+$/.test(delay) || Number(delay) > MOST_DELAY_SECONDS) return null;
  return { delaySeconds: Number(delay), isTransparent: parameters.has('transparent') };
}

export function makeScreenLink(roomLink: string, options: ScreenOptions): string {
  const parts = [
    options.delaySeconds > 0 && `delay=${options.delaySeconds}`,
    options.isTransparent && 'transparent',
  ].filter(Boolean);
  return `${roomLink}/screen${parts.length > 0 ? '?' : ''}${parts.join('&')}`;
}
