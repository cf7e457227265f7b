import type { RoomView } from '@sappers/protocol';
import { html, nothing } from 'lit';
import { challengeShare } from '../../challenge/challenge-share.ts';
import { challengeText } from '../../strings/challenge.ts';
import { toast } from '../../ui/toast.ts';
import { mayRename } from '../permissions.ts';
import { renameForm } from './rename.ts';
import type { Sheet } from './sheet.ts';

const text = challengeText.share;

/** The link shows the player's name, which may still be the one that they were given. */
export function challengeSheet(view: RoomView, replay: string): Sheet {
  const saved = (): void => toast(text.renamed);
  const naming = html`<hr />
    ${renameForm(view, { label: text.name, isMain: false, saved })}`;
  const content = html`${challengeShare(replay)} ${mayRename(view) ? naming : nothing}`;
  return { title: text.title, content };
}
