import {
  FormatError,
  makeBoardFile,
  makeReplayFile,
  soloSeats,
  type FileContent,
  type Replay,
} from '@sappers/formats';
import type { Layout, Seat } from '@sappers/model';
import { html, type TemplateResult } from 'lit';
import { noteText } from '../strings/file-notes.ts';
import { files } from '../strings/files.ts';
import '../ui/copy-button.ts';
import { toast } from '../ui/toast.ts';
import './exports.css';
import { save } from './save.ts';

const text = files.exports;

/** The ways to take a board to another program. */
export function boardExports(layout: Layout): TemplateResult {
  const download = (content: FileContent): TemplateResult =>
    html`<button class="button" @click=${() => save(content, `${stemOf(layout)}.mbf`)}>
      ${text.download('MBF')}
    </button>`;
  const copy = (label: string) => (content: FileContent) =>
    html`<sappers-copy-button
      .text=${String(content).trim()}
      .label=${label}
    ></sappers-copy-button>`;
  return html`<h3>${text.board}</h3>
    <ul class="exports">
      ${offer(makeBoardFile('mbf', layout), text.mbf, download)}
      ${offer(makeBoardFile('link', layout), text.link, copy(text.copyLink))}
      ${offer(makeBoardFile('tatham', layout), text.tatham, copy(text.copyTatham))}
    </ul>`;
}

/** A RAWVF file for each player who had a board to themselves. */
export function gameExports(replay: Replay, nameOf: (seat: Seat) => string): TemplateResult {
  const seats = soloSeats(replay);
  const download = (seat: Seat): void => {
    const content = makeReplayFile(replay, seat, nameOf(seat));
    if (content instanceof FormatError) toast(noteText(content));
    else save(content, `${stemOf(replay.layout)}-${nameOf(seat)}.rawvf`);
  };
  const offers = seats.map(
    (seat) =>
      html`<li>
        <button class="button" @click=${() => download(seat)}>${text.download('RAWVF')}</button>
        <bdi class="clipped">${nameOf(seat)}</bdi>
      </li>`,
  );
  return html`<h3>${text.game}</h3>
    <p class="soft">${seats.length > 0 ? text.rawvf : text.shared}</p>
    <ul class="exports">
      ${offers}
    </ul>`;
}

function offer(
  content: FileContent | FormatError,
  use: string,
  button: (content: FileContent) => TemplateResult,
): TemplateResult {
  if (content instanceof FormatError) return html`<li class="soft">${noteText(content)}</li>`;
  return html`<li>${button(content)}<span class="soft">${use}</span></li>`;
}

function stemOf({ minefield }: Layout): string {
  return `sappers-${minefield.width}x${minefield.height}-${minefield.mines}`;
}
