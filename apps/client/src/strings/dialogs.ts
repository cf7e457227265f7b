import { msg } from '@lit/localize';
import type { BotStrength } from '@sappers/protocol';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';

const strengths: Record<BotStrength, { label: string; detail: string }> = translated(() => ({
  easy: { label: msg('Easy'), detail: msg('Takes its time, and sees only the simple moves.') },
  medium: { label: msg('Medium'), detail: msg('A steady player who knows the patterns.') },
  hard: {
    label: msg('Hard', { id: 'hard-bot', desc: 'A bot’s strength, after Easy and Medium' }),
    detail: msg('Quick, and weighs every case.'),
  },
}));

export const dialogs = translated(() => ({
  menu: {
    roomSettings: msg('Room settings'),
    resign: msg('Give up this round'),
    stop: msg('End this round for everyone'),
    leave: msg('Leave the room'),
  },

  invite: {
    title: msg('Invite players'),
    watchTitle: msg('Invite watchers'),
    code: msg('Room code'),
    codeHelp: msg('Scan the picture, or type this code on the home page.'),
    qr: msg('QR code of the link'),
    share: msg('Share…'),
    watchHelp: msg('This one lets people watch, but not play or chat.'),
  },

  rename: { title: msg('Your name'), label: msg('Name') },

  game: {
    action: msg('Set up the round'),
    endAndChange: msg('End this round and change'),
  },

  bot: {
    text: msg('A bot sees what a player sees, and moves at a human pace.'),
    strengths,
  },

  room: {
    title: msg('Room name'),
    capacity: msg('Most players'),
    saved: msg('Saved.'),
    public: {
      label: msg('Public'),
      detail: msg('Listed on the home page, and open to quick play.'),
    },
    locked: {
      label: msg('Locked'),
      detail: msg('Nobody new can join. Those with a seat always can.'),
    },
    lookahead: {
      label: msg('Look-ahead'),
      detail: msg('A cell that logic has proven safe opens at once, even on a slow connection.'),
    },
    retention: (days: number) =>
      fill(
        msg(
          'This room keeps its link and its score. If nobody visits, it is kept for {days, plural, one {# day} other {# days}}.',
        ),
        { days },
      ),
    replaceLinks: msg('Replace the links'),
    replaced: msg('The links are replaced. Send the new one to whoever should have it.'),
    resetScore: msg('Reset the score'),
    scoreReset: msg('The score is back to zero.'),
    removed: msg('Removed players'),
    undo: msg('Let back in'),
    letBackIn: (name: string) => fill(msg('Let back in: {name}'), { name }),
    undone: msg('They have their seat again, and the room’s link lets them in.'),
  },

  member: {
    handOver: msg('Make host'),
    mute: msg('Mute in chat'),
    unmute: msg('Unmute'),
    clearFlags: msg('Clear their flags'),
    remove: msg('Remove from the room'),
    dismiss: msg('Dismiss this bot'),
    gone: msg('This player has left.'),
  },

  removed: {
    title: msg('Keep them out?'),
    text: msg('They were removed, but in a private window they could come back as someone new.'),
    keptOut: msg(
      'They were removed. While the room is locked, they can’t come back as someone new.',
    ),
    lock: msg('Lock the room'),
    locked: msg('The room is locked.'),
  },
}));
