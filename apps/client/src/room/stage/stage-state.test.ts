import { BOMB_REACH, HIDDEN, NOBODY, unopenedBoard } from '@sappers/model';
import { describe, expect, test } from 'vitest';
import { momentOf } from './moment.ts';
import { boardPropertiesOf } from './stage-state.ts';

const ADA = 1;
const BO = 2;
const NOW = 75_000;
const SIZE = { width: 4, height: 3, mines: 3 };
const START = 5;

const boardOf = (id, flagsUsed = 0) => ({ ...unopenedBoard(SIZE), id, flagsUsed });
const playing = (seat, more) => ({ seat, status: 'playing', score: 0, frozenUntil: null, ...more });
const huntersOn = (seat) => ({
  state: { mode: 'hunt', turn: { seat, number: 1, endsAt: NOW + 9000 }, hunters: [] },
});
const PAUSE = { since: 40_000, until: null };
const RACE = { state: { mode: 'race', closesAt: null }, boards: [boardOf(ADA), boardOf(BO, 2)] };

/** Ada's board, 65 s into a co-op round with Bo, unless these say otherwise. */
function boardFor({
  round: changes = {},
  seat = ADA,
  isBoHere = true,
  watchers = 0,
  offlineSince = null,
  ...choices
}) {
  const round = {
    id: 7,
    phase: 'running',
    start: START,
    startedAt: 10_000,
    minesAsked: null,
    result: null,
    pause: null,
    state: { mode: 'coop', livesLeft: 3 },
    players: [playing(ADA), playing(BO)],
    boards: [boardOf(0)],
    ...changes,
  };
  const view = {
    seat,
    room: { watchers },
    keys: { watch: 'watch' },
    former: [],
    members: [
      { seat: ADA, name: 'Ada', online: true },
      { seat: BO, name: 'Bo', online: isBoHere },
    ],
    round: { ...round, settings: { ...SIZE, mode: round.state.mode } },
  };
  return boardPropertiesOf({
    ...momentOf(view, NOW, offlineSince),
    prediction: { marks: new Map(), numbers: new Map(), reveals: new Set(), flagsLeft: 3 },
    cursors: new Map(),
    chosenSeat: null,
    step: undefined,
    isAiming: false,
    rivalCell: null,
    ...choices,
  });
}

describe('the board', () => {
  test.each([
    ['a player', {}, { disabled: false, allowMarks: true, allowPings: true, seat: ADA }],
    [
      'a watcher',
      { seat: null },
      { disabled: true, allowMarks: false, allowPings: false, seat: NOBODY },
    ],
    ['a player alone', { isBoHere: false }, { allowPings: false }],
    ['a player with only a watcher', { isBoHere: false, watchers: 1 }, { allowPings: true }],
    ['a racer', { round: RACE }, { disabled: false, allowPings: false, ownership: 'none' }],
    [
      'a frozen player',
      { round: { players: [playing(ADA, { frozenUntil: NOW + 1 })] } },
      { disabled: true },
    ],
    [
      'a player who is out',
      { round: { players: [playing(ADA, { status: 'out' })] } },
      { disabled: true },
    ],
    [
      'a player after the round',
      { round: { phase: 'ended' } },
      { disabled: true, allowMarks: true },
    ],
    ['a racer in a pause', { round: { ...RACE, pause: PAUSE } }, { disabled: true }],
    ['a racer who is offline', { round: RACE, offlineSince: NOW }, { disabled: true }],
    ['a teammate who is offline', { offlineSince: NOW }, { disabled: false }],
    ['a hunter on turn', { round: huntersOn(ADA) }, { disabled: false, allowMarks: false, aim: 0 }],
    ['a hunter who aims', { round: huntersOn(ADA), isAiming: true }, { aim: BOMB_REACH }],
    ['a hunter who waits', { round: huntersOn(BO), rivalCell: 9 }, { disabled: true, follow: 9 }],
  ])('of %s takes only what they may do', (_, situation, expected) => {
    expect(boardFor(situation)).toMatchObject(expected);
  });

  test('reads its clocks as they stood when the pause began', () => {
    const turn = { seat: ADA, number: 1, endsAt: PAUSE.since + 9000 };
    const round = { state: { mode: 'hunt', turn, hunters: [] }, pause: PAUSE };
    expect(boardFor({ round }).scoreText).toMatch(/Time 0:30, Turn ends in 9,/);
  });

  test('marks the start until co-op’s first reveal, and throughout a race', () => {
    expect(boardFor({ round: { startedAt: null } }).start).toBe(START);
    expect(boardFor({}).start).toBeNull();
    expect(boardFor({ round: RACE }).start).toBe(START);
  });

  test('is blank while the mines are laid, and absent where none may be seen', () => {
    const { board } = boardFor({ round: { phase: 'preparing', boards: [] } });
    expect([...board.cells]).toEqual(Array(12).fill(HIDDEN));
    expect(boardFor({ seat: null, round: { ...RACE, boards: [] } }).board).toBeNull();
  });

  test('shows the moves that await their answer, and counts their flags', () => {
    const prediction = {
      marks: new Map([[0, 10]]),
      numbers: new Map(),
      reveals: new Set([1]),
      flagsLeft: 2,
    };
    expect(boardFor({ prediction })).toMatchObject({
      pendingMarks: prediction.marks,
      pendingReveals: prediction.reveals,
      scoreText: expect.stringMatching(/^\D+ 2, \D+ 1:05, \D+ 3$/),
    });
  });

  test('has no mines left once it is cleared, flags or no flags', () => {
    const won = { phase: 'ended', result: { outcome: 'won', timeMs: 1, standings: [] } };
    expect(boardFor({ round: won }).scoreText).toMatch(/^Mines left 0,/);
    expect(boardFor({ round: won }).won).toBe(true);
    expect(boardFor({ round: won, step: { board: boardOf(0) } }).won).toBe(false);
    const finished = { ...RACE, players: [playing(ADA, { status: 'finished' }), playing(BO)] };
    expect(boardFor({ round: finished }).scoreText).toMatch(/^Mines left 0,/);
    expect(boardFor({ round: finished, seat: null, chosenSeat: BO }).scoreText).toMatch(
      /^Mines left 1,/,
    );
  });

  test('is that of the racer whom a watcher chose, with that racer’s mine counter', () => {
    expect(boardFor({ seat: null, round: RACE }).board.id).toBe(ADA);
    const { board, scoreText } = boardFor({ seat: null, round: RACE, chosenSeat: BO });
    expect(board.id).toBe(BO);
    expect(scoreText).toMatch(/^\D+ 1, /);
  });

  test('keeps the cursors under a hint, and drops them for a review of an earlier board', () => {
    const cursors = new Map([[BO, 3]]);
    const hint = { highlights: new Map([[2, 'safe']]) };
    expect(boardFor({ cursors, step: hint })).toMatchObject({ cursors, ...hint });

    const review = { ...hint, board: boardOf(0) };
    const reviewed = boardFor({ cursors, step: review });
    expect(reviewed.board).toBe(review.board);
    expect(reviewed.cursors.size).toBe(0);
  });
});
