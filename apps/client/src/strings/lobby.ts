import { msg } from '@lit/localize';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';
import { listed } from './game.ts';

/** The few words on teams and players that a lobby shows. The rest stay out of its first load. */
export const lobbyText = translated(() => ({
  ready: msg('Ready'),
  bot: msg('Bot'),
  needsTeams: msg('Two teams need a player. Send the link, or fill them with bots.'),
  sitOut: msg('Sit out'),
  sitIn: msg('Stop sitting out'),
  sitters: (names: string[]) => fill(msg('Sitting out: {names}.'), { names: listed(names) }),
  name: {
    invitation: (name: string) => fill(msg('You are {name}. What should we call you?'), { name }),
    placeholder: msg('Type your name'),
  },
}));
