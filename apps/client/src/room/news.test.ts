import { expect, test } from 'vitest';
import { newsOf } from './news.ts';

const ADA = { seat: 1, name: 'Ada' };
const BO = { seat: 2, name: 'Bo' };

/** What Ada sees. */
const viewOf = (host, members, startedAt = 1000) => ({
  seat: ADA.seat,
  room: { host: host.seat },
  members,
  round: { startedAt },
});

test('a change of host is announced, to the new host too', () => {
  const [adaHosts, boHosts] = [viewOf(ADA, [ADA, BO]), viewOf(BO, [ADA, BO])];
  expect(newsOf(adaHosts, boHosts)).toBe('Bo is now the host.');
  expect(newsOf(boHosts, adaHosts)).toBe('You are now the host.');
  expect(newsOf(boHosts, boHosts)).toBeNull();
});

test('a player alone in a round is told of the first person who joins', () => {
  const alone = viewOf(ADA, [ADA]);
  expect(newsOf(alone, viewOf(ADA, [ADA, BO]))).toBe('Bo joined');
  expect(newsOf(alone, viewOf(ADA, [ADA, { ...BO, bot: true }]))).toBeNull();
  expect(newsOf(alone, viewOf(ADA, [ADA, BO], null))).toBeNull();
});

test('a player alone in a public co-op room is told that their new partner is a bot', () => {
  const bolt = { seat: 2, name: 'Bolt', bot: true, builtIn: true };
  const round = { settings: { mode: 'coop' } };
  const joined = { ...viewOf(ADA, [ADA, bolt]), room: { host: 1, public: true }, round };
  expect(newsOf(viewOf(ADA, [ADA]), joined)).toBe('Bolt, a bot, has joined you.');
  expect(newsOf(joined, joined)).toBeNull();
});
