import { html, type TemplateResult } from 'lit';

const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18';

/** Strokes on a grid of 24. */
const PATHS = {
  back: 'm14.5 6-6 6 6 6',
  bolt: 'M13 3 5 13.5h6L11 21l8-10.5h-6z',
  bomb: 'M10 8a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M8 8V6h4v2M10 6c0-4 5-4 6.5-1.5M20 2.5v.01M21 6.5v.01M18 8v.01M6.5 14.5A3.5 3.5 0 0 1 9 11.3',
  bot: 'M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3M12 8V4M9 13v2M15 13v2',
  bulb: 'M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4',
  calendar:
    'M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 10h16M8 3v4M16 3v4',
  chart: 'M5 20v-7M12 20V4M19 20V9',
  chat: 'M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  clock: `${RING}M12 7.5V12l3 2`,
  close: 'M6 6l12 12M18 6 6 18',
  copy: 'M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2M15 5a2 2 0 0 0-2-1H6a2 2 0 0 0-2 2v7a2 2 0 0 0 1 2',
  crown: 'M5 18 3 7l5.5 4L12 5l3.5 6L21 7l-2 11z',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
  flag: 'M7 21V4l12 5-12 5M4 21h7',
  forward: 'm9.5 6 6 6-6 6',
  ghost: 'M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1',
  grid: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  heart: 'M12 20C5 15.5 3 12 3 9a4.6 4.6 0 0 1 9-1.5A4.6 4.6 0 0 1 21 9c0 3-2 6.5-9 11',
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .6-1.5 1-1.5 2M12 17v.01`,
  leave: 'M10 4H6a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h4M10 12h11m-4-4 4 4-4 4',
  link: 'M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  menu: 'M4 7h16M4 12h16M4 17h16',
  mine: 'M12 6.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M12 3v3M12 18v3M3 12h3M18 12h3M6 6l2 2M16 16l2 2M18 6l-2 2M8 16l-2 2',
  more: 'M5 11.5v1M12 11.5v1M19 11.5v1',
  pause: 'M8 5v14M16 5v14',
  pencil: 'm4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  people:
    'M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20c.5-6.5 12.5-6.5 13 0M16 5c3.5 1 3.5 5 0 6M18.5 15.5c2 1 2.8 2.5 3 4.5',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 21c.5-7.5 14.5-7.5 15 0',
  play: 'M7 5v14l12-7z',
  restart: 'M4.5 13A7.5 7.5 0 1 0 7 6.5L4 9M4 4v5h5',
  send: 'M12 19V5m-6 6 6-6 6 6',
  signal: 'M5 19v-3M10 19v-7M15 19v-.01M20 19v-.01',
  sliders: 'M4 7h9M17 7h3M4 17h3M11 17h9M17 4v6M7 14v6',
  snow: 'M12 3v18M4 7.5l16 9M20 7.5l-16 9M9.5 4.5 12 7l2.5-2.5M9.5 19.5 12 17l2.5 2.5',
  stop: 'M6 6h12v12H6z',
  target: `${RING}M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 12v.01`,
  trophy:
    'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 4 1.5 5 3.5 5M17 6h3.5c0 4-1.5 5-3.5 5M12 15v5M8 20h8',
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" data-icon=${name} viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}
