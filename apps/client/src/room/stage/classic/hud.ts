import { html, nothing, type TemplateResult } from 'lit';
import { room } from '../../../strings/room.ts';
import { icon } from '../../../ui/icons.ts';
import { nextCommand } from '../../commands.ts';
import { sends } from '../../signals.ts';
import { endingOf } from '../ending.ts';
import { countersOf, type StageState } from '../stage-state.ts';
import { counter } from './counter.ts';
import { face, type Expression } from './face.ts';
import './hud.css';

/** The Classic theme's row over the board: two counters with the face between them. */
export function classicHud(state: StageState, tool: unknown): TemplateResult {
  const { flagsLeft, elapsedMs } = countersOf(state);
  const { reading } = state.panel;
  return html`<div class="classic-hud">
    <dl class="own-reading ${reading.urgent ? 'urgent' : ''}" title=${reading.label}>
      <dt>${icon(reading.icon)}<span class="visually-hidden">${reading.label}</span></dt>
      <dd>${reading.value}</dd>
    </dl>
    ${labelledCounter(room.hud.flagsLeft, flagsLeft)} ${faceButton(state)}
    ${labelledCounter(room.hud.time, Math.floor(elapsedMs / 1000))} ${tool}
  </div>`;
}

function labelledCounter(label: string, value: number): TemplateResult {
  return html`<dl title=${label}>
    <dt class="visually-hidden">${label}</dt>
    <dd>${counter(value)}<span class="visually-hidden">${value}</span></dd>
  </dl>`;
}

/** It does what F2 does. The style sheet shows its tense face while a cell is held down. */
function faceButton(state: StageState): TemplateResult {
  const command = nextCommand(state.view);
  const expression = expressionOf(state);
  const mayTense = expression === 'calm' && state.isPlaying;
  return html`<button
    class="face"
    aria-label=${room.hud.restart}
    title=${room.hud.restart}
    ?disabled=${!command}
    @click=${command ? sends(command) : nothing}
  >
    ${face(expression)}${mayTense ? face('tense') : nothing}
  </button>`;
}

function expressionOf({ view, frozenFor }: StageState): Expression {
  const { result } = view.round;
  if (!result) return frozenFor > 0 ? 'lost' : 'calm';
  const { mood } = endingOf(view, result);
  return mood === 'plain' ? 'calm' : mood;
}
