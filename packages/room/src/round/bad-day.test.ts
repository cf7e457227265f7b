// The same seeded evening is played twice: on a good day, and with outages and clock steps.
import { cellCount, layFixedStart, MODE_NAMES } from '@sappers/model';
import { expect, test } from 'vitest';
import { seeded } from '../../../../test/support/seeded.ts';
import { stagedRound } from '../../../../test/support/staged-room.ts';

/** Such that some rounds are played out, and others are cut short. */
const sizeFor = (mode) =>
  mode === 'race' ? { width: 7, height: 6, mines: 9 } : { width: 12, height: 10, mines: 31 };
const NAMES = ['ada', 'bob', 'cy', 'dee'];
const SEEDS = 60;
const YEAR_MS = 365 * 24 * 3600 * 1000;

const pick = (random, list) => list[random(list.length)];

/** What the players do, each at a time on the round's clock. */
function scriptOf(random, size) {
  const rare = ['resign', 'leave', 'away', 'away', 'back', 'back', 'stop', 'remove', 'think'];
  let at = 0;
  return Array.from({ length: 140 }, () => {
    const does = random(14) === 0 ? pick(random, rare) : random(12) === 0 ? 'guess' : 'move';
    at += 1 + random(does === 'think' ? 100_000 : 1500);
    return { at, does, who: random(4), other: 1 + random(3), cell: random(cellCount(size)) };
  });
}

class Evening {
  gaveUp = new Set();

  constructor(stage, players, rows) {
    Object.assign(this, { stage, players, signs: rows.join('') });
    this.watcher = stage.enter('watcher', { key: stage.keys.watch });
  }

  get round() {
    return this.watcher.round;
  }

  get online() {
    return [...this.players, this.watcher].filter(({ connection }) => connection);
  }

  waitUntil(at) {
    const { startedAt, result } = this.round;
    if (!result) this.stage.advance(Math.max(startedAt + at - this.stage.clock.now(), 0));
  }

  /** `isHere` is whether the player takes themselves for connected. */
  perform({ does, who, other, cell }, isHere = (player) => player.connection) {
    const player = this.players[who];
    const [host] = this.players;
    if (does === 'back' && !player.connection && !player.hasGone) player.connect();
    if (does === 'stop' && host.connection) host.send({ type: 'stop' });
    if (does === 'remove' && host.connection) {
      this.players[other].hasGone = true;
      host.send({ type: 'remove', seat: other + 1 });
    }
    if (!isHere(player)) return;
    // With nobody there a co-op clock stands still, and the script could not go on.
    const isLast = this.players.filter(isHere).length === 1;
    if (does === 'away' && !isLast) player.disconnect();
    if (does === 'resign' || (does === 'leave' && !isLast)) this.#giveUp(player, does);
    if (does === 'move' || does === 'guess') this.#move(player, does === 'guess' ? cell : null);
  }

  #giveUp(player, type) {
    const progress = this.round.players.find(({ seat }) => seat === player.view.seat);
    if (progress?.status === 'playing') this.gaveUp.add(player.id);
    player.hasGone = type === 'leave';
    player.send({ type });
  }

  #move(player, guess) {
    const { boards, state } = player.round;
    const wanted = state.mode === 'hunt' ? '*' : '.';
    const known = boards[0]?.cells.findIndex(
      (face, cell) => face === 9 && this.signs[cell] === wanted,
    );
    player.send({
      type: 'reveal',
      cell: guess ?? Math.max(known ?? 0, 0),
      turn: state.turn?.number,
    });
  }

  /** The server goes down, `meanwhile` happens, and everybody comes back in any order. */
  outage(random, meanwhile) {
    const { stage, online } = this;
    const downMs = pick(random, [500, 35_000, 125_000, 86_400_000]);
    const skewMs = pick(random, [0, 0, -60_000, -2 * YEAR_MS, 2 * YEAR_MS]);
    // After a crash a waiting move counts up to a heartbeat early, so its freeze would end early too.
    const kind = meanwhile ? 'restart' : pick(random, ['crash', 'restart', 'freeze']);
    if (kind === 'freeze') {
      stage.clock.freeze(downMs + 15_000);
      stage.flush();
    } else {
      stage[kind](downMs, skewMs);
      meanwhile?.((player) => online.includes(player));
      while (online.length > 0) {
        online.splice(random(online.length), 1)[0].connect();
        if (this.round.settings.mode !== 'coop' && online.length > 0) stage.advance(random(2000));
      }
    }
    for (let second = 0; second < 10 && this.round.pause?.until === null; second++)
      stage.advance(1000);
    if (this.round.pause) stage.advance(this.round.pause.until - stage.clock.now());
    expect(this.round.pause).toBeNull();
  }
}

async function play(mode, seed, hasFaults) {
  const random = seeded(`${mode} ${seed}`);
  const faults = seeded(`faults ${seed}`);
  const rows = layFixedStart(sizeFor(mode), random).minefield.toRows();
  const request = { mode, rows, lives: null, suddenDeath: random(4) === 0 };
  const { stage, players } = await stagedRound(NAMES, request);
  const evening = new Evening(stage, players, rows);
  if (mode === 'coop') players[0].send({ type: 'reveal', cell: rows.join('').indexOf('.') });

  let before = 0;
  let outages = 0;
  for (const step of scriptOf(random, sizeFor(mode))) {
    const fault = hasFaults ? faults(12) : null;
    evening.waitUntil(before + faults(step.at - before));
    before = step.at;
    if (evening.round.result) break;
    if (fault === 0) stage.clock.step(pick(faults, [-30_000, 2 * YEAR_MS]));
    if (fault === 1) evening.outage(faults);
    evening.waitUntil(step.at);
    if (evening.round.result) break;
    const isInFlight = fault === 2 && step.does === 'move';
    if (isInFlight) evening.outage(faults, (isHere) => evening.perform(step, isHere));
    else evening.perform(step);
    outages += Number(fault === 1 || isInFlight);
  }
  stage.advance(240_000);
  if (mode === 'coop') {
    for (const player of players.filter(({ hasGone }) => !hasGone))
      player.connect().send({ type: 'resign' });
  }
  return { evening, outages };
}

function outcomeOf({ round, watcher: { view } }) {
  const { reason, standings } = round.result;
  return {
    reason,
    isVoid: round.result.void,
    standings: standings.map(({ seat, place, score, hits }) => ({ seat, place, score, hits })),
    winners: view.history[0].winners,
    points: [...view.members, ...view.former].map(({ id, points }) => [id, points]),
  };
}

test.each(MODE_NAMES)(
  'in %s, outages and clock steps change no ranking, every round ends, and giving up never wins',
  async (mode) => {
    const reasons = new Set();
    let allOutages = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { evening: good } = await play(mode, seed, false);
      const { evening: bad, outages } = await play(mode, seed, true);
      expect([good.round.phase, bad.round.phase], `seed ${seed}`).toEqual(['ended', 'ended']);

      const outcome = outcomeOf(bad);
      expect(outcome, `seed ${seed}`).toEqual(outcomeOf(good));
      const gainers = outcome.points.filter(([, points]) => points > 0).map(([id]) => id);
      expect([...outcome.winners, ...gainers].filter((id) => bad.gaveUp.has(id))).toEqual([]);
      if (outcome.isVoid) expect(gainers).toEqual([]);
      reasons.add(outcome.reason);
      allOutages += outages;
    }
    // Or else the run has shown little.
    expect(allOutages).toBeGreaterThan(SEEDS);
    expect(reasons.size).toBeGreaterThan(mode === 'coop' ? 1 : 3);
  },
);
