import { describeFile, FORMAT_NAMES, type Description, type GameFile } from '@sappers/formats';
import {
  clicksOf,
  efficiencyOf,
  makeCellName,
  makeSizeText,
  presetOf,
  speedOf,
  type Standing,
} from '@sappers/model';
import { printable } from '../output/printable.ts';
import { seconds } from '../output/wording.ts';
import { readGameFile } from './game-files.ts';

type Fact = readonly [label: string, value: string | null];

export async function inspect(source: string, json: boolean): Promise<void> {
  const file = await readGameFile(source);
  const description = describeFile(file);
  const rows = file.layout.minefield.toRows();
  if (json) {
    const { width, height, mines, bbbv, game } = description;
    const { outcome, timeMs, clicks } = game ?? {};
    console.log(JSON.stringify({ width, height, mines, rows, bbbv, outcome, timeMs, clicks }));
  } else {
    const facts = factsOf(file, description).flatMap(([label, value]) =>
      value === null ? [] : `${label.padEnd(12)}${printable(value)}`,
    );
    console.log([...facts, '', ...rows].join('\n'));
  }
}

function factsOf({ format, layout, player }: GameFile, description: Description): Fact[] {
  const { bbbv, game } = description;
  const preset = presetOf(description);
  return [
    ['Format', FORMAT_NAMES[format]],
    ['Board', `${makeSizeText(description)}${preset ? ` (${preset})` : ''}`],
    ['Start', layout.start === null ? null : makeCellName(description, layout.start)],
    ['3BV', String(bbbv)],
    ['Player', player],
    ['Outcome', game?.outcome ?? null],
    ['Time', game && seconds(game.timeMs)],
    ...(game?.standing ? effortOf(game.standing) : []),
  ];
}

function effortOf(standing: Standing): Fact[] {
  const { bbbv, reveals, chords, marks } = standing;
  const efficiency = efficiencyOf(standing);
  return [
    ['3BV solved', String(bbbv)],
    ['3BV/s', speedOf(standing)?.toFixed(2) ?? null],
    ['Clicks', `${clicksOf(standing)} (reveals ${reveals}, chords ${chords}, flags ${marks})`],
    ['Efficiency', efficiency === null ? null : `${Math.round(efficiency * 100)}%`],
  ];
}
