import type { BotStrength } from '@sappers/protocol';
import { counted, isolated } from './game.ts';

const strengths: Record<BotStrength, { label: string; detail: string }> = {
  easy: { label: 'Easy', detail: 'Takes its time, and sees only the simple moves.' },
  medium: { label: 'Medium', detail: 'A steady player who knows the patterns.' },
  hard: { label: 'Hard', detail: 'Quick, and weighs every case.' },
};

export const dialogs = {
  save: 'Save',
  atMost: (length: number) => `At most ${length} characters`,

  menu: {
    roomSettings: 'Room settings',
    resign: 'Give up this round',
    stop: 'End this round for everyone',
    leave: 'Leave the room',
    retention: (days: number) =>
      `This room keeps its link and its score. If nobody visits, it is kept for ${counted(days, 'day')}.`,
  },

  invite: {
    title: 'Invite players',
    watchTitle: 'Invite watchers',
    code: 'Room code',
    codeHelp: 'Scan the picture, or type this code on the home page.',
    qr: 'QR code of the link',
    share: 'Share…',
    watchHelp: 'This one lets people watch, but not play or chat.',
  },

  rename: { title: 'Your name', label: 'Name' },

  game: {
    action: 'Set up the round',
    endAndChange: 'End this round and change',
  },

  bot: {
    text: 'A bot sees what a player sees, and moves at a human pace.',
    strengths,
  },

  room: {
    title: 'Room name',
    capacity: 'Most players',
    saved: 'Saved.',
    public: { label: 'Public', detail: 'Listed on the home page, and open to quick play.' },
    locked: { label: 'Locked', detail: 'Nobody new can join. Those with a seat always can.' },
    lookahead: {
      label: 'Look-ahead',
      detail: 'A cell that logic has proven safe opens at once, even on a slow connection.',
    },
    replaceLinks: 'Replace the links',
    replaced: 'The links are replaced. Send the new one to whoever should have it.',
    resetScore: 'Reset the score',
    scoreReset: 'The score is back to zero.',
    removed: 'Removed players',
    undo: 'Let back in',
    letBackIn: (name: string) => `Let back in: ${isolated(name)}`,
    undone: 'They have their seat again, and the room’s link lets them in.',
  },

  member: {
    handOver: 'Make host',
    mute: 'Mute in chat',
    unmute: 'Unmute',
    clearFlags: 'Clear their flags',
    remove: 'Remove from the room',
    dismiss: 'Dismiss this bot',
    gone: 'This player has left.',
  },

  removed: {
    title: 'Keep them out?',
    text: 'They were removed, but in a private window they could come back as someone new.',
    keptOut: 'They were removed. While the room is locked, they can’t come back as someone new.',
    lock: 'Lock the room',
    locked: 'The room is locked.',
  },

  share: {
    title: 'Share your result',
    help: 'It gives nothing of the board away.',
    heading: (day: string) => `Sappers daily ${day}`,
    cleared: (time: string) => `🚩 Cleared in ${time}`,
    missed: (share: string) => `💥 Got ${share} of the way`,
    flawless: 'no mines hit',
    streak: (days: number) => `🔥 ${days}-day streak`,
  },
};
