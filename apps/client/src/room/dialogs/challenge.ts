import type { RoomView } from '@sappers/protocol';
import { html, nothing } from 'lit';
import { challengeShare } from '../../challenge/challenge-share.ts';
import { challengeText } from '../../strings/challenge.ts';
import { site } from '../../strings/site.ts';
import { withSubmitted } from '../../ui/fields.ts';
import { toast } from '../../ui/toast.ts';
import { nameAt } from '../people.ts';
import { mayRename } from '../permissions.ts';
import { request } from '../signals.ts';
import { textField, type Sheet } from './sheet.ts';

const text = challengeText.share;

/** The link shows the player's name, which may still be the one that they were given. */
export function challengeSheet(view: RoomView, replay: string): Sheet {
  const rename = async (field: HTMLInputElement): Promise<void> => {
    const answer = await request(field, { type: 'rename', name: field.value });
    if (answer.ok) toast(text.renamed);
  };
  const naming = html`<hr />
    <form class="joined" @submit=${withSubmitted((field) => void rename(field))}>
      ${textField(text.name, nameAt(view, view.seat), view.limits.nameLength)}
      <button class="button">${site.save}</button>
    </form>`;
  const content = html`${challengeShare(replay)} ${mayRename(view) ? naming : nothing}`;
  return { title: text.title, content };
}
