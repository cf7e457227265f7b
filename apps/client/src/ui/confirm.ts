import { html, type TemplateResult } from 'lit';
import { site } from '../strings/site.ts';
import { closeDialog, dialog } from './dialog.ts';
import { topDialog } from './top-dialog.ts';

const CONFIRMED = 'confirmed';

/** What is asked before something that can't be undone. */
export interface Question {
  readonly title: string;
  /** What will happen, in whole sentences. */
  readonly effects: readonly string[];
  /** The label of the button that goes ahead. */
  readonly action: string;
}

/**
 * Asks, and calls back once the dialog has closed. The focus starts on the title, so a key that is
 * still down from the press that led here confirms nothing.
 */
export function confirmDialog(
  { title, effects, action }: Question,
  answered: (isConfirmed: boolean) => void,
): TemplateResult {
  const confirm = (): void => topDialog()?.close(CONFIRMED);
  const closed = ({ target }: Event): void =>
    answered(target instanceof HTMLDialogElement && target.returnValue === CONFIRMED);
  const content = html`<p id="question">${effects.join(' ')}</p>
    <div class="row choices">
      <button class="button" @click=${closeDialog}>${site.cancel}</button>
      <button class="button primary" @click=${confirm}>${action}</button>
    </div>`;
  return dialog(title, content, closed, 'question');
}
