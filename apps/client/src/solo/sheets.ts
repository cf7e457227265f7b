// What Solo's dialogs show.
import type { Settings } from '@sappers/model';
import type { Limits, RoomView, SettingsRequest } from '@sappers/protocol';
import { html, nothing, type TemplateResult } from 'lit';
import { showPreferences } from '../app/site-page.ts';
import { challengeShare } from '../challenge/challenge-share.ts';
import '../room/dialogs/dialogs.css';
import { menuItem, sendAndClose, type Sheet } from '../room/dialogs/sheet.ts';
import { isUnderWay } from '../room/people.ts';
import '../room/side/archive.ts';
import { opens, raises } from '../room/signals.ts';
import '../settings/settings-form.ts';
import { challengeText } from '../strings/challenge.ts';
import { dialogs } from '../strings/dialogs.ts';
import { resultText } from '../strings/result-card.ts';
import { room } from '../strings/room.ts';
import { site } from '../strings/site.ts';
import { solo } from '../strings/solo.ts';
import { closeDialog } from '../ui/dialog.ts';
import { icon } from '../ui/icons.ts';
import { sendWaitingRounds } from './uploads.ts';

export function gameSheet(view: RoomView, limits: Limits): Sheet {
  const choose = ({ target, detail }: CustomEvent<SettingsRequest>): Promise<void> => {
    const { width, height, mines, noGuess } = detail;
    const settings = { width, height, mines, noGuess, lives: 1 };
    return sendAndClose(target, { type: 'next', settings });
  };
  const content = html`<sappers-settings-form
    .initial=${view.round.settings}
    .limits=${limits}
    .kinds=${kinds}
    .action=${isUnderWay(view) ? dialogs.game.endAndChange : solo.start}
    @settings-chosen=${choose}
  ></sappers-settings-form>`;
  return { title: room.changeGame, content };
}

function kinds(draft: Settings, change: (change: Partial<Settings>) => void): TemplateResult {
  const choices = [false, true].map((noGuess) => {
    const { label, detail } = noGuess ? solo.noGuess : solo.guessing;
    return html`<label class="choice">
      <input
        type="radio"
        name="kind"
        .checked=${draft.noGuess === noGuess}
        @change=${() => change({ noGuess })}
      />
      <b>${label}</b> <small>${detail}</small>
    </label>`;
  });
  return html`<fieldset>
    <legend class="eyebrow">${solo.kind}</legend>
    <div class="boards">${choices}</div>
    <p class="soft rule">${solo.rule}</p>
  </fieldset>`;
}

export function menuSheet({ round }: RoomView): Sheet {
  const openPreferences = (): void => {
    closeDialog();
    showPreferences();
  };
  const content = html`<div class="menu">
    ${menuItem('grid', room.changeGame, opens('game'))}
    ${round.result ? menuItem('chart', resultText.details, raises('show-result', null)) : nothing}
    ${menuItem('sliders', site.preferences, openPreferences)}
    <a class="button quiet" href="me">${icon('person')}${site.me}</a>
    <a class="button quiet" href="how-to-play">${icon('help')}${site.howToPlay}</a>
  </div>`;
  return { title: room.menu, content };
}

export function challengeSheet(replay: string): Sheet {
  return { title: challengeText.share.title, content: challengeShare(replay, sendWaitingRounds) };
}

export function resultSheet(view: RoomView): Sheet {
  const content = html`<sappers-archive .view=${view} shown="result"></sappers-archive>`;
  return { title: resultText.details, content };
}
