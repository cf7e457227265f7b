import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { newStrikes } from './command-gate.ts';
import { Publisher } from './publisher.ts';

afterEach(() => void vi.restoreAllMocks());

const update = (json) => ({ to: 'ada', name: 'update', json });

/** `heard` is what Ada is sent. */
function publisherOf(flush, store) {
  const heard = [];
  const room = { flush, close: () => undefined };
  const account = { joined: () => undefined, stored: () => undefined };
  const services = {
    store,
    log: { error: () => undefined },
    loopLoad: () => 1,
    strikes: newStrikes(),
  };
  const publisher = new Publisher('room', room, account, services, () => undefined);
  publisher.attach({
    id: 'ada',
    send: (_name, json) => heard.push(json),
    sayBye: (code) => heard.push(code),
  });
  return { publisher, heard };
}

test.each([
  [5000, ['1', '2']],
  [5001, ['1', 'unavailable']],
])(
  'after a commit that took %i ms, with a change behind it, Ada hears %j',
  async (tookMs, expected) => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now);
    let seq = 0;
    const commit = vi.fn(async () => {
      if (seq > 1) return;
      publisher.schedule();
      now += tookMs;
    });
    const flush = () => ({ commit: { seq: ++seq }, updates: [update(String(seq))], isLast: false });

    const { publisher, heard } = publisherOf(flush, { commit, holdsLease: () => true });

    publisher.schedule();
    await publisher.settled();

    expect(heard).toEqual(expected);
    expect(commit).toHaveBeenCalledTimes(tookMs > 5000 ? 1 : 2);
  },
);

test('the lease is checked once for each page of updates, and none is sent after it has run out', async () => {
  async function* pages() {
    yield [update('1'), update('2')];
    yield [update('3')];
  }
  const holdsLease = vi.fn().mockReturnValueOnce(true).mockReturnValue(false);
  const flush = async () => ({ commit: null, pages: pages() });
  const { publisher, heard } = publisherOf(flush, { holdsLease });

  publisher.schedule();
  await publisher.settled();

  expect(heard).toEqual(['1', '2', 'unavailable']);
});

test('while news is held, each change is answered at once, and one more flush sends the rest', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const flush = vi.fn(() => ({ commit: null, updates: [] }));
  const { publisher } = publisherOf(flush, {});
  for (const id of ['bob', 'cy']) publisher.attach({ id });
  const onlyAnswers = () => flush.mock.calls.flat();

  for (const pause of [0, 24]) {
    vi.advanceTimersByTime(pause);
    publisher.schedule();
    await publisher.settled();
  }
  expect(onlyAnswers()).toEqual([true, true]);

  vi.advanceTimersByTime(1);
  await publisher.settled();
  expect(onlyAnswers()).toEqual([true, true, false]);
  expect(vi.getTimerCount()).toBe(0);
});
