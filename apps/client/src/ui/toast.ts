import './toast.css';
import { topDialog } from './top-dialog.ts';

const SHOWN_MS = 4000;

/** A short notice that goes by itself. A new one takes the place of the last. */
export function toast(text: string): void {
  document.querySelector('.toast')?.remove();
  const notice = document.createElement('p');
  notice.className = 'toast';
  notice.setAttribute('role', 'alert');
  notice.textContent = text;
  // Nothing outside an open dialog is read aloud.
  (topDialog() ?? document.body).append(notice);
  setTimeout(() => notice.remove(), SHOWN_MS);
}
