import { html, type TemplateResult } from 'lit';
import { site } from '../../strings/site.ts';
import { closeDialog } from '../../ui/dialog.ts';
import { icon, type IconName } from '../../ui/icons.ts';
import { toast } from '../../ui/toast.ts';
import type { CommandRequest } from '../commands.ts';
import { request } from '../signals.ts';

/** What one of a room's dialogs shows. */
export interface Sheet {
  readonly title: string;
  readonly content: unknown;
}

/** Sends a command, and closes the dialog unless it is refused. */
export async function sendAndClose(
  from: EventTarget | null,
  command: CommandRequest,
  done?: string,
): Promise<void> {
  const answer = await request(from, command);
  if (!answer.ok) return;
  closeDialog();
  if (done) toast(done);
}

export function sendsAndCloses(command: CommandRequest, done?: string): (event: Event) => void {
  return ({ target }) => void sendAndClose(target, command, done);
}

export function menuItem(
  shape: IconName,
  label: string,
  press: (event: Event) => void,
  look: 'danger' | '' = '',
): TemplateResult {
  return html`<button class="button quiet ${look}" @click=${press}>${icon(shape)}${label}</button>`;
}

/** `pattern` counts code points as the server does, where `maxlength` would count an emoji twice. */
export function textField(
  label: string,
  value: string,
  most: number,
  required = false,
): TemplateResult {
  return html`<label class="labelled">
    ${label}
    <input
      class="field"
      dir="auto"
      autocomplete="off"
      pattern=".{0,${most}}"
      title=${site.atMost(most)}
      ?required=${required}
      .value=${value}
    />
  </label>`;
}
