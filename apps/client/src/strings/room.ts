import { msg } from '@lit/localize';
import type { Line } from '@sappers/protocol';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';
import { listed } from './game.ts';

const notices: Record<Exclude<Line['kind'], 'chat'>, (name: string, cell: string) => string> = {
  joined: (name) => fill(msg('{name} joined'), { name }),
  left: (name) => fill(msg('{name} left'), { name }),
  removed: (name) => fill(msg('{name} was removed'), { name }),
  hit: (name, cell) =>
    cell
      ? fill(msg('{name} hit a mine at {cell}'), { name, cell })
      : fill(msg('{name} hit a mine'), { name }),
};

export const room = translated(() => ({
  joining: msg('Joining the room…'),
  unreachable: msg('The server doesn’t answer. Still trying: check your connection.'),
  reconnecting: msg('Reconnecting…'),
  reconnectingWithMoves: msg('Reconnecting… Your moves are kept.'),
  weakLink: (ms: number) => fill(msg('Weak connection: an answer takes {ms} ms.'), { ms }),
  roundTrip: (ms: number) => fill(msg('{ms} ms'), { ms }),
  newHost: (name: string) => fill(msg('{name} is now the host.'), { name }),
  youHost: msg('You are now the host.'),
  daily: msg('Daily board'),
  challenge: msg('Challenge'),
  noGuess: msg('No guessing'),
  hard: msg('Hard, no guessing'),
  guessing: msg('May need guesses'),
  known: msg('Known board'),
  suddenDeath: msg('Sudden death'),
  openBoards: msg('Open boards'),
  locked: msg('Locked'),
  public: msg('Public'),
  watching: msg('Watching'),
  changeGame: msg('Change game'),
  menu: msg('Menu'),
  panel: msg('Players and chat'),
  unread: msg('new messages'),
  addBot: msg('Add a bot'),
  botJoined: (name: string) => fill(msg('{name}, a bot, has joined you.'), { name }),
  botOffer: msg('Nobody has come yet.'),

  invite: {
    action: msg('Invite'),
    title: msg('Better with friends'),
    text: msg('Whoever opens this link joins you.'),
    locked: msg('The room is locked, so nobody new can join yet.'),
    playLink: msg('Invite link'),
    watchLink: msg('Watch link'),
    hidden: msg('Hidden in streamer mode'),
    lanOnly: msg('Same network only.'),
    loopback: msg('This link works on this computer only.'),
    container: msg(
      'This link works on this computer only. Set PUBLIC_URL on the server to invite others.',
    ),
  },

  lobby: {
    start: msg('Start'),
    ready: msg('I’m ready'),
    readyCount: (ready: number, all: number) => fill(msg('{ready} of {all} ready'), { ready, all }),
    needsPlayers: msg('This takes two. Send the link, or add a bot.'),
    tooManyRacers: (most: number) =>
      fill(
        msg(
          'A board this large has copies for {most, plural, one {# racer} other {# racers}} at most. Choose a smaller one.',
        ),
        { most },
      ),
    startsIn: (seconds: number) => fill(msg('It starts by itself in {seconds} s.'), { seconds }),
    botsFillIn: msg('If nobody else comes, you play against bots.'),
    queue: (names: string[]) =>
      fill(msg('{names} play next. The winner stays on.'), { names: listed(names) }),
    inQueue: (place: number) => fill(msg('Place {place} in the queue'), { place }),
    waitingFor: (host?: string) =>
      host === undefined
        ? msg('Waiting for the host to start.')
        : fill(msg('Waiting for {host} to start.'), { host }),
  },

  preparing: {
    title: msg('Laying the mines…'),
    text: msg('A board like this takes a moment to check for guesses.'),
  },

  hold: {
    offline: {
      title: msg('No connection'),
      text: msg(
        'You can’t move until it is back. If the server is down, the round is paused for everyone.',
      ),
    },
    waiting: {
      title: msg('Paused'),
      text: msg(
        'The server was away, so the clocks stand still. Play goes on once the players are back, or in a few seconds.',
      ),
    },
    resuming: {
      title: msg('Play goes on'),
      text: msg('The server was away, and the clocks stood still.'),
    },
  },

  hud: {
    flagsLeft: msg('Mines left'),
    time: msg('Time'),
    lives: msg('Lives'),
    unlimited: '∞',
    closesIn: msg('Ends in'),
    cleared: msg('Cleared', { id: 'share-cleared', desc: 'Over how much of the board is open' }),
    points: msg('Points'),
    contestRule: (penalty: number) =>
      fill(msg('A point for each cell you open. A mine costs {penalty}.'), { penalty }),
    turn: msg('Turn ends in'),
    restart: msg('Restart'),
    hint: msg('Hint'),
    bomb: msg('Bomb'),
    bombRule: msg('One bomb, on your turn, while you are behind.'),
    hasBomb: msg('has a bomb'),
    isFrozen: msg('frozen'),
    standings: msg('Standings'),
    goTo: (name: string) => fill(msg('Go to {name} on the board'), { name }),
    frozen: (seconds: number) => fill(msg('Frozen for {seconds} s'), { seconds }),
  },

  prompt: {
    countdown: msg('Get ready…'),
    go: msg('Go!'),
    startMarked: msg('Open the marked cell to begin.'),
    startAnywhere: msg('Open any cell to begin: the first is safe.'),
    minesChanged: (mines: number) =>
      fill(
        msg(
          'This board has {mines, plural, one {# mine} other {# mines}}, the nearest count that works.',
        ),
        { mines },
      ),
    watching: msg('You are watching.'),
    nobodyHere: msg('The clock stands still until a player is back.'),
    latecomer: msg('This round began without you. You are in the next one.'),
    queueing: msg('You are in the queue: the winner stays on.'),
    out: msg('You are out, and watch the rest of this round.'),
    finished: msg('Cleared! The others are still racing.'),
    frozen: msg('That was a mine. Look ahead while you thaw.'),
    boardsSecret: msg('The boards stay secret until the race ends.'),
    yourTurn: msg('Your turn: find a mine.'),
    turnOf: (name: string) => fill(msg('It is {name}’s turn.'), { name }),
    aiming: msg('Choose where the 5×5 bomb lands.'),
    thinking: msg('Thinking…'),
    showMove: msg('Show me'),
    previous: msg('Previous'),
    next: msg('Next'),
  },

  lines: {
    notices,
    saidToTeam: (name: string, text: string) =>
      fill(msg('{name}, to your team: {text}'), { name, text }),
    said: (name: string, text: string) => fill(msg('{name}: {text}'), { name, text }),
  },
}));
