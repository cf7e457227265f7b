import { readFileSync } from 'node:fs';
import { describeFile, FormatError, makeReplayFile, parseFile } from '@sappers/formats';
import { expect, test } from 'vitest';
import { readJsonLines, referencePath } from './data.ts';

const read = (...names) => parseFile(readFileSync(referencePath(...names)));

const replays = readFileSync(referencePath('replays', 'expected.tsv'), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'));
const named = (pattern) => replays.filter(([file]) => pattern.test(file));

test.each(readJsonLines('boards', 'expected.jsonl'))('$file is its board', ({ file, rows }) => {
  expect(read('boards', file).layout.minefield.toRows()).toEqual(rows);
});

test.each(named(/\.(rawvf|avf)$/))(
  '%s replays to its outcome and time, and so does our RAWVF of it',
  (name, width, height, mines, bbbv, outcome, timeMs) => {
    const file = read('replays', name);
    const description = describeFile(file);
    expect(description).toMatchObject({
      width: Number(width),
      height: Number(height),
      mines: Number(mines),
      bbbv: Number(bbbv),
      game: { outcome, timeMs: Number(timeMs) },
    });

    const copy = parseFile(makeReplayFile(file.replay, 1, file.player));
    expect(describeFile(copy)).toEqual(description);
    expect(copy.player).toBe(file.player);
  },
);

test.each([
  ['r01.rawvf', 'r13.avf'],
  ['r02.rawvf', 'r18.avf'],
  ['r10.rawvf', 'r14.avf'],
])('%s and %s are the same game', (rawvf, avf) => {
  const [text, binary] = [read('replays', rawvf), read('replays', avf)];
  expect(binary.replay.actions).toEqual(text.replay.actions);
});

test('names in GBK and UTF-8 are read', () => {
  expect(read('replays', 'r14.avf').player).toBe('某某xxxxxxxx');
  expect(read('replays', 'r06.rawvf').player).toBe('某某某某某某');
});

test.each(named(/\.(evf|rmv)$/))('%s is named, with the formats that are read', (name) => {
  const error = read('replays', name);
  expect(error).toBeInstanceOf(FormatError);
  expect(error.message).toContain(name.slice(-3).toUpperCase());
  expect(error.message).toContain('RAWVF and AVF');
});
