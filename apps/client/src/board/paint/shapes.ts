/** The board's drawings, as SVG paths in a square of this side. The toolbar uses them too. */
export const SHAPE_SIDE = 24;

export const SHAPES = {
  pennant: 'M8.6 4.2 19 8.8 8.6 13.4z',
  pole: 'M8.6 4.4V18M6 18.2h6',
  mine: 'M12 6.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11z',
  spikes: 'M12 4.5v15M4.5 12h15M6.9 6.9l10.2 10.2M17.1 6.9 6.9 17.1',
  glint: 'M10.2 8.8a1.4 1.4 0 1 0 0 2.8 1.4 1.4 0 0 0 0-2.8z',
  cross: 'M5.5 5.5l13 13M18.5 5.5l-13 13',
  tick: 'M6.5 12l4 4 7-8.5',
  warning: 'M12 6v6.5M12 17v.1',
  target: 'M12 6.5a5 5 0 1 0 0 10 5 5 0 0 0 0-10zM12 11.4v.2',
};
