// Seeded matches in which people come, go and lose the server, checked against a tally of their own.
import { expect, test } from 'vitest';
import { openEvening } from '../../../../test/support/evening.ts';
import { LAST_SAFE_CELLS } from '../../../../test/support/play.ts';
import { seeded } from '../../../../test/support/seeded.ts';

const SEEDS = 30;
const MOST_STEPS = 1500;

/** Knows the rules of a match, and of the room only its stored rounds and who has a seat. */
class Tally {
  rounds = 0;
  /** By player or team. */
  rows = new Map();
  hasBegun = false;

  constructor({ format, rounds }) {
    Object.assign(this, { isKnockout: format === 'knockout', length: rounds });
  }

  get isTieBreak() {
    return !this.isKnockout && this.rounds >= this.length;
  }

  enter(key) {
    const isOpen = this.isKnockout ? !this.hasBegun : !this.isTieBreak;
    if (isOpen && !this.rows.has(key)) this.rows.set(key, { key, points: 0, out: Infinity });
  }

  /** Those who may play the next round. `seated` are the keys that still have a seat. */
  field(seated) {
    const rows = [...this.rows.values()].filter(({ key }) => seated.has(key));
    const top = Math.max(...rows.map(({ points }) => points));
    return rows.filter(
      ({ out, points }) => out === Infinity && (!this.isTieBreak || points === top),
    );
  }

  /** `places` has the place of each who played, and `quitters` those who gave up. */
  count(places, quitters, field) {
    const placeOf = ({ key }) => places.get(key) ?? Infinity;
    const { isKnockout, isTieBreak } = this;
    this.rounds++;
    for (const row of this.rows.values()) {
      if (row.out === Infinity) row.lastPlace = placeOf(row);
      if (!isTieBreak) row.points += [...places.values()].filter((p) => p > placeOf(row)).length;
      if (isKnockout && row.out === Infinity && !field.includes(row)) row.out = this.rounds;
    }
    if (!isKnockout && !isTieBreak) return;
    const played = field.filter(({ key }) => places.has(key));
    const stay = isTieBreak ? 1 : Math.ceil(played.length / 2);
    let losers = played.filter((row) => placeOf(row) > stay || quitters.includes(row.key));
    const worst = Math.max(...played.map(placeOf));
    if (losers.length === 0 && worst > 1) losers = played.filter((row) => placeOf(row) === worst);
    for (const row of field)
      if (losers.includes(row) || !played.includes(row)) row.out = this.rounds;
  }

  /** Each key's place and points. */
  standings(seated) {
    const meritsOf = ({ key, points, out, lastPlace = Infinity }) =>
      this.isKnockout
        ? [out, out < Infinity || seated.has(key), -lastPlace]
        : [seated.has(key), points, out, out < Infinity ? -lastPlace : 0];
    const beats = (a, b) => {
      const nth = a.findIndex((merit, index) => merit !== b[index]);
      return nth >= 0 && a[nth] > b[nth];
    };
    const rows = [...this.rows.values()];
    const placeOf = (row) =>
      1 + rows.filter((other) => beats(meritsOf(other), meritsOf(row))).length;
    return Object.fromEntries(rows.map((row) => [row.key, [placeOf(row), row.points]]));
  }
}

class Evening {
  happened = new Set();
  #counted = 0;
  #field = [];

  constructor(random, request) {
    const names = Array.from({ length: 4 + random(6) }, (_, nth) => `p${nth}`);
    Object.assign(this, { random, request }, openEvening(['host', ...names], request));
    // The host stays throughout, so that the room is never empty.
    this.host = this.players.shift();
    this.host.send({ type: 'sitOut', sittingOut: true });
    this.tally = new Tally(request.match);
  }

  get view() {
    return this.host.view;
  }

  keyOf({ id, team }) {
    return this.request.teams ? team : id;
  }

  get seated() {
    return new Set(this.view.members.map((member) => this.keyOf(member)));
  }

  /** Brings the tally up to what the room has stored. Call it after everything that happens. */
  follow() {
    const { tally, view } = this;
    for (const { json } of this.stage.store.finished.slice(this.#counted)) {
      this.#counted++;
      const { cast, result } = JSON.parse(json);
      if (result.void) this.happened.add('void');
      if (result.void) continue;
      const rows = result.teams ?? result.standings;
      const keyOf = ({ seat, team }) => team ?? cast.find((one) => one.seat === seat).id;
      const quitters = rows.filter(({ gaveUp }) => gaveUp).map(keyOf);
      if (tally.isTieBreak) this.happened.add('tie-break');
      tally.count(new Map(rows.map((row) => [keyOf(row), row.place])), quitters, this.#field);
    }
    if (view.round.phase !== 'lobby' && view.round.phase !== 'ended') return;
    const now = this.stage.clock.now();
    for (const member of view.members) {
      const { awaySince = now } = this.players.find(({ id }) => id === member.id) ?? {};
      const isThere = member.online || now - awaySince < 15_000;
      if (isThere && !member.sittingOut && this.keyOf(member)) tally.enter(this.keyOf(member));
    }
    this.#field = tally.field(this.seated);
  }

  step() {
    const { random, stage, players } = this;
    const player = players[random(players.length)];
    const dice = random(160);
    const act = (name, action) => this.happened.add(name) && action();
    if (dice === 0) act('join', () => players.push(stage.enter(`late${players.length}`)));
    else if (dice === 1) act('outage', () => this.#outage());
    else if (dice === 2) this.host.send({ type: 'stop' });
    else if (dice < 25) stage.advance(random(4000));
    else if (player.connection) this.#play(player, dice);
    else if (!player.hasLeft && dice < 50) player.connect().awaySince = undefined;
  }

  #play(player, dice) {
    const { random, stage, view } = this;
    if (dice === 25) {
      this.happened.add('leave');
      player.hasLeft = true;
      player.send({ type: 'leave' });
    } else if (dice < 28) {
      this.happened.add('drop');
      player.awaySince = stage.clock.now();
      player.disconnect();
    } else if (dice === 28) player.send({ type: 'resign' });
    else if (view.round.phase !== 'running' || view.round.pause) stage.advance(900);
    else player.reveal(...LAST_SAFE_CELLS.slice(0, random(7)));
  }

  #outage() {
    const { random, stage } = this;
    const online = [this.host, ...this.players].filter(({ connection }) => connection);
    for (const player of this.players) player.awaySince &&= -Infinity;
    stage[random(2) ? 'crash' : 'restart'](60_000 + random(600_000));
    for (const player of online) player.connect();
  }
}

async function play(request, seed) {
  const evening = new Evening(seeded(`${JSON.stringify(request)} ${seed}`), request);
  evening.follow();
  evening.host.send({ type: 'start' });
  evening.tally.hasBegun = true;
  for (let step = 0; step < MOST_STEPS && !evening.view.match.ending; step++) {
    if (evening.view.round.phase === 'preparing') await evening.stage.boardArrives();
    evening.step();
    evening.follow();
  }
  evening.stage.room.close();
  return evening;
}

test.each([
  { match: { format: 'series', rounds: 3 } },
  { match: { format: 'knockout' } },
  { match: { format: 'series', rounds: 4 }, teams: 3, mode: 'contest' },
  { match: { format: 'knockout' }, teams: 4 },
])('every match ends with the standings of the tally: %j', async (request) => {
  const happened = new Set();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const evening = await play(request, seed);
    const { tally, view, seated } = evening;
    const { ending, entrants, played } = view.match;
    expect(ending, `seed ${seed}`).not.toBeNull();

    const shown = entrants.map(({ team, players, place, points }) => [
      team ?? players[0].id,
      [place, points],
    ]);
    expect([played, Object.fromEntries(shown)], `seed ${seed}`).toEqual([
      tally.rounds,
      tally.standings(seated),
    ]);
    expect(entrants.filter(({ won, left, place }) => won && (left || place > 1))).toEqual([]);
    for (const name of [...evening.happened, ending.reason]) happened.add(name);
  }
  // Or else the run has shown little.
  expect([...happened]).toEqual(
    expect.arrayContaining(['join', 'leave', 'drop', 'outage', 'void', 'decided']),
  );
});
