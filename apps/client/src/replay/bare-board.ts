import { Board, type Layout } from '@sappers/model';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { replayStrings as text } from '../strings/replay.ts';
import { toggle } from '../ui/fields.ts';
import { LightElement } from '../ui/light-element.ts';
import './replay-board.ts';

/** A board with no game on it. Its mines stay hidden until asked for, so as not to spoil it. */
@customElement('sappers-bare-board')
export class BareBoard extends LightElement {
  @property({ attribute: false }) layout: Layout | null = null;
  @state() private showsMines = false;

  protected override render(): TemplateResult {
    const board = this.layout && new Board(this.layout.minefield);
    if (this.showsMines) board?.showMines();
    return html`<sappers-replay-board
        .board=${board}
        .label=${text.kind.board}
      ></sappers-replay-board>
      ${toggle(text.showMines, this.showsMines, (checked) => (this.showsMines = checked))}`;
  }
}
