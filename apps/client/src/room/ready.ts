import type { RoomView } from '@sappers/protocol';
import { html, nothing } from 'lit';
import { room } from '../strings/room.ts';
import { icon } from '../ui/icons.ts';
import { memberAt, willing } from './people.ts';
import { sends } from './signals.ts';

export function readyCount(view: RoomView): string {
  const guests = willing(view).filter(({ seat, bot }) => !bot && seat !== view.room.host);
  const ready = guests.filter((guest) => guest.ready);
  return guests.length > 0 ? room.lobby.readyCount(ready.length, guests.length) : '';
}

export function readyButton(view: RoomView, look: string): unknown {
  const me = memberAt(view, view.seat);
  if (!me || me.sittingOut) return nothing;
  return html`<button
    class="button ${me.ready ? '' : 'primary'} ${look}"
    aria-pressed=${me.ready}
    @click=${sends({ type: 'ready', ready: !me.ready })}
  >
    ${icon('check')}${room.lobby.ready}
  </button>`;
}
