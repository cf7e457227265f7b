// A game night: teams, matches and the big screen.
import { inPhase, reveal, startRound } from '../../support/table.ts';
import { LAST_SAFE } from '../rooms.ts';
import { host } from './rooms.ts';
import { TYPED } from './tourist.ts';

const GUESTS = [TYPED.arabic, TYPED.long, TYPED.friend];
const PODIUM = { css: '.match-podium' };
const SERIES = { mode: 'race', teams: 2, match: { format: 'series', rounds: 2 } };

/** The winner clears their board, and the rest run out of time. */
async function win(clock, winner) {
  await reveal(winner, ...LAST_SAFE);
  clock.advance(60_000);
  await inPhase(winner, 'ended');
}

export async function series(tourist) {
  const { clock, players } = await host(tourist, SERIES, GUESTS);
  const [zoe] = players;
  await tourist.stop('teams', 'Shuffle');
  await startRound(clock, ...players);
  await tourist.stop('a team race', { css: '.standings' });
  await zoe.send({ type: 'chat', text: TYPED.chat, team: true });
  await tourist.panel('team', { Players: '.roster', Chat: '.said' });
  await tourist.dialog('a match’s menu', 'Menu');
  await tourist.dialog('end the match?', 'Menu', 'End the match');
  await win(clock, zoe);
  await tourist.stop('table', 'After round {round}');
  await tourist.dialog('teams between rounds', 'Teams');
  await startRound(clock, ...players);
  await win(clock, zoe);
  await tourist.stop('podium', PODIUM);
  await tourist.open('Matches and winners');
  await tourist.stop('past matches', 'Download as CSV');
  await tourist.closeDialogs();
  await tourist.press('Last board');
  await tourist.stop('a team wins', 'Your team wins!');
}

export async function knockout(tourist) {
  const settings = { mode: 'race', match: { format: 'knockout' } };
  const { clock, players } = await host(tourist, settings, GUESTS.slice(0, 2));
  const [zoe, sara, gwen] = players;
  await tourist.stop('a knockout’s lobby', { css: '.lobby' });
  await startRound(clock, ...players);
  await reveal(gwen, ...LAST_SAFE);
  clock.advance(100);
  await win(clock, sara);
  await zoe.send({ type: 'pauseMatch', paused: true });
  await tourist.stop('knocked out', 'The host has paused the match.');
  await startRound(clock, ...players);
  await tourist.stop('watching the final', { css: '.standings.whole' });
  await win(clock, gwen);
  await tourist.stop('a knockout’s podium', PODIUM);
}

export async function bigScreen(tourist) {
  const settings = { ...SERIES, teams: undefined, openBoards: true };
  const { clock, link, players } = await host(tourist, settings, GUESTS);
  const scene = (name) => tourist.stop(`big screen: ${name}`, { css: `[data-scene=${name}]` });
  await tourist.arrive(`${link}/screen`);
  await scene('lobby');
  await startRound(clock, ...players);
  await scene('round');
  await win(clock, players[1]);
  await scene('table');
  await startRound(clock, ...players);
  await win(clock, players[1]);
  await scene('podium');
  await tourist.page.goto(`${link}/screen?delay=30`);
  await tourist.stop('big screen: delayed', 'The picture starts in {seconds} s');
}
