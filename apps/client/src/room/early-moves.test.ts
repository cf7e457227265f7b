import { FLAG } from '@sappers/model';
import { expect, test } from 'vitest';
import { EarlyMoves } from './early-moves.ts';

const SETTINGS = { mode: 'coop', width: 9, height: 9, mines: 10 };
const REVEAL = { type: 'reveal', cell: 40 };
const MARK = { type: 'mark', cell: 0, mark: 'flag' };

const viewOf = (id, phase, settings) => ({
  seat: 1,
  round: { id, phase, settings: { ...SETTINGS, ...settings } },
});

/** Ada has pressed F2 in round 1, and has made two moves since. */
function afterF2(settings) {
  const sent = [];
  let onChange;
  let answer;
  const client = {
    view: viewOf(1, 'running', settings),
    on: (_, listener) => (onChange = listener),
    send: (command) => sent.push(command),
    reveal: (cell) => sent.push({ type: 'reveal', cell }),
  };
  const early = new EarlyMoves(client, () => {});
  const answered = early.expectNext(client.view.round, new Promise((settle) => (answer = settle)));
  const kept = [REVEAL, MARK].map((move) => early.keep(client.view, move));
  const serverSays = async (view, ok = true) => {
    client.view = view;
    onChange();
    answer({ ok });
    await answered;
  };
  return { early, client, sent, kept, serverSays };
}

test('moves after F2 are drawn on a blank board, and made in order once the round runs', async () => {
  const { early, client, sent, serverSays } = afterF2();
  expect(early.shown(client.view).round).toMatchObject({ id: 2, phase: 'preparing' });
  expect(early.predictionFor(client.view)).toMatchObject({
    reveals: new Set([40]),
    marks: new Map([[0, FLAG]]),
    flagsLeft: 9,
  });

  await serverSays(viewOf(2, 'preparing'));
  expect(sent).toEqual([]);
  await serverSays(viewOf(2, 'running'));
  await serverSays(viewOf(2, 'running'));
  expect(sent).toEqual([REVEAL, MARK]);
  expect(early.predictionFor(client.view)).toBeNull();
  expect(early.keep(client.view, REVEAL)).toBe(false);
});

test('they are dropped if the restart is refused, and the old board is back', async () => {
  const { early, client, sent, serverSays } = afterF2();
  await serverSays(viewOf(1, 'running'), false);
  expect(early.shown(client.view)).toBe(client.view);
  await serverSays(viewOf(2, 'running'));
  expect(sent).toEqual([]);
});

test.each([{ width: 30 }, { mode: 'contest' }])(
  'they are dropped if the next round has %o',
  async (settings) => {
    const { sent, serverSays } = afterF2();
    await serverSays(viewOf(2, 'running', settings));
    expect(sent).toEqual([]);
  },
);

test('a competitive round keeps none, and nor is a chat line kept', () => {
  expect(afterF2({ mode: 'race' }).kept).toEqual([false, false]);
  const { early, client } = afterF2();
  expect(early.keep(client.view, { type: 'chat', text: 'again!' })).toBe(false);
});
