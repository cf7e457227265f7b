import type { RoomView } from '@sappers/protocol';
import { html, type TemplateResult } from 'lit';
import { remember } from '../../app/storage.ts';
import { dialogs } from '../../strings/dialogs.ts';
import { site } from '../../strings/site.ts';
import { closeDialog } from '../../ui/dialog.ts';
import { withSubmitted } from '../../ui/fields.ts';
import { nameAt } from '../people.ts';
import { request } from '../signals.ts';
import { textField, type Sheet } from './sheet.ts';

export function renameSheet(view: RoomView): Sheet {
  const { title, label } = dialogs.rename;
  return { title, content: renameForm(view, { label, isMain: true, saved: closeDialog }) };
}

interface FormOptions {
  readonly label: string;
  /** Whether its dialog is for this alone, and so gives it the focus. */
  readonly isMain: boolean;
  readonly saved: () => void;
}

export function renameForm(view: RoomView, { label, isMain, saved }: FormOptions): TemplateResult {
  const name = nameAt(view, view.seat);
  const save = withSubmitted(async (field) => {
    // The field may show a generated name in this player's language, which is not theirs to keep.
    const isSame = field.value.trim() === name;
    if (!isSame && !(await request(field, { type: 'rename', name: field.value })).ok) return;
    remember('named', 'yes');
    saved();
  });
  return html`<form class="joined" @submit=${save}>
    ${textField(label, name, view.limits.nameLength, isMain)}
    <button class="button ${isMain ? 'primary' : ''}">${site.save}</button>
  </form>`;
}
