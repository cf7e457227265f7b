import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { dialog } from './dialog.ts';
import { LightElement } from './light-element.ts';
import { topDialog } from './top-dialog.ts';

/** A function, since the dialog is drawn again when the language changes. */
type Draw = () => { readonly title: string; readonly content: unknown };

@customElement('sappers-dialog')
class DialogElement extends LightElement {
  constructor(private readonly draw: Draw) {
    super();
  }

  protected override render(): TemplateResult {
    const { title, content } = this.draw();
    return dialog(title, content, () => this.remove());
  }
}

/** Opens a dialog that belongs to no element, unless one is open already. */
export function openDialog(draw: Draw): void {
  if (!topDialog()) document.body.append(new DialogElement(draw));
}
