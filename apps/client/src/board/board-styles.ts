import { css } from 'lit';

export const boardStyles = css`
  :host {
    position: relative;
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    min-width: 0;
    min-height: 0;
    color: var(--board-ink);
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }
  :host([hidden]) {
    display: none;
  }
  .view {
    position: relative;
    flex: 1;
  }
  .surface {
    position: absolute;
    inset: 0;
    overflow: hidden;
    overflow: clip;
    touch-action: none;
  }
  .surface.scrolls {
    touch-action: pan-y;
  }
  .surface.pinging {
    cursor: crosshair;
  }
  canvas,
  [role='grid'] {
    position: absolute;
    top: 0;
    left: 0;
  }
  [role='grid'] {
    display: flex;
    flex-direction: column;
    outline: none;
    contain: strict;
    transform-origin: 0 0;
  }
  [role='grid'] div {
    display: flex;
    flex: 1;
  }
  .minimap {
    border-radius: 4px;
    outline: 2px solid var(--cell-open);
    box-shadow: 0 2px 10px 2px #0006;
    cursor: pointer;
    touch-action: none;
  }
  .toolbar .minimap {
    position: static;
    outline: 1px solid var(--board-frame);
    box-shadow: none;
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  .toolbar {
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 4px;
    padding: 4px;
  }
  button {
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 4px;
    min-width: 32px;
    min-height: 32px;
    padding: 0;
    border: 0;
    border-radius: var(--tool-radius);
    background: none;
    color: var(--board-ink-soft);
    font: 600 15px var(--font);
    cursor: pointer;
    touch-action: manipulation;
  }
  .toolbar button {
    box-shadow: var(--tool-bevel);
  }
  [data-absent] {
    visibility: hidden;
  }
  button:focus-visible {
    outline: 2px solid var(--board-focus);
    outline-offset: 1px;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--cell-pressed);
      color: var(--board-ink);
    }
  }
  .toolbar button[aria-pressed='true'] {
    box-shadow: none;
    background: var(--board-ink);
    color: var(--cell-open);
    forced-color-adjust: none;
  }
  svg {
    width: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .switch {
    display: none;
    padding: 2px;
    border: 1px solid var(--board-frame);
    border-radius: calc(var(--tool-radius) * 4 / 3);
    background: var(--cell-open);
  }
  .switch button {
    padding: 0 14px 0 10px;
  }
  .switch :last-child path {
    fill: var(--board-flag);
  }
  @media (any-pointer: coarse) {
    .switch {
      display: flex;
    }
    button {
      min-width: 44px;
      min-height: 44px;
    }
  }
  @media (pointer: coarse) {
    .switch {
      margin-left: auto;
    }
    .toolbar {
      justify-content: start;
    }
  }
  @media (pointer: coarse) and (max-width: 480px), (pointer: coarse) and (max-height: 480px) {
    .zoomIn,
    .zoomOut,
    .listKeys {
      display: none;
    }
  }
  @media (max-width: 360px) {
    .toolbar {
      gap: 0;
    }
    .switch button {
      padding: 0 8px 0 4px;
    }
  }
  /* A phone on its side has no height to spare, so the tools stand under the right thumb. */
  @media (orientation: landscape) and (max-height: 480px) {
    :host {
      flex-direction: row;
    }
    .toolbar,
    .switch {
      flex-direction: column;
    }
    .toolbar {
      width: 52px;
    }
    .switch {
      margin: auto 0 0;
    }
    .switch button {
      flex-direction: column;
      gap: 0;
      padding: 6px 2px;
      font-size: 12px;
    }
  }
`;
