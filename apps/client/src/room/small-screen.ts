/** A screen on which the side panel can't stand beside the board. The style sheets use the same query. */
export const smallScreen = matchMedia('(width < 56rem), (height < 32rem)');
