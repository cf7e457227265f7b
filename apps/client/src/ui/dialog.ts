import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { site } from '../strings/site.ts';
import { icon } from './icons.ts';
import { topDialog } from './top-dialog.ts';
import './dialog.css';

/** A modal dialog, open for as long as it is rendered. On a phone it is a sheet from below. */
export function dialog(
  title: string,
  content: unknown,
  onClose: (event: Event) => void,
  /** For a dialog that asks something: the id of the element that holds the question. */
  questionId?: string,
): TemplateResult {
  return html`<dialog
    role=${questionId ? 'alertdialog' : nothing}
    aria-label=${title}
    aria-describedby=${questionId ?? nothing}
    closedby="any"
    ${ref(open)}
    @close=${onClose}
    @click=${dismissWithoutClosedBy}
  >
    <div class="dialog-head">
      <h2 tabindex="-1" autofocus>${title}</h2>
      <button class="button quiet icon-only" aria-label=${site.close} @click=${closeDialog}>
        ${icon('close')}
      </button>
    </div>
    <div class="dialog-body stack">${content}</div>
  </dialog>`;
}

/** Closes the dialog that is on top, which gives the focus back to what opened it. */
export function closeDialog(): void {
  topDialog()?.close();
}

function open(element?: Element): void {
  // Lit calls a `ref` before its element is in the page, where `showModal` would throw.
  if (element instanceof HTMLDialogElement) queueMicrotask(() => element.showModal());
}

/** Safari doesn't know `closedby`. A click on the backdrop has the dialog itself as its target. */
function dismissWithoutClosedBy({ target }: Event): void {
  if (target instanceof HTMLDialogElement && !Reflect.has(target, 'closedBy')) target.close();
}
