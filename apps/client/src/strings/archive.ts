import { msg } from '@lit/localize';
import { fill } from '../language/fill.ts';
import { translated } from '../language/translated.ts';
import { listed } from './game.ts';

export const archive = translated(() => ({
  result: msg('This round’s result'),
  rounds: msg('Past rounds'),
  replay: msg('Watch the replay'),
  allFigures: msg('Everyone’s figures'),
  none: msg('Finished rounds gather here, each with its replay.'),
  tally: (wins: number, losses: number) =>
    fill(
      msg(
        'Co-op: {wins, plural, one {# win} other {# wins}}, {losses, plural, one {# loss} other {# losses}}',
      ),
      { wins, losses },
    ),
  wonBy: (names: string[]) => fill(msg('Won by {names}'), { names: listed(names) }),
  void: msg('Void: it counts for nobody'),
  carriedOn: (outcome: string) => fill(msg('{outcome}, after carrying on'), { outcome }),
  hits: (count: number) =>
    fill(msg('{count, plural, one {# mine} other {# mines}} hit'), { count }),
  hints: (count: number) => fill(msg('{count, plural, one {# hint} other {# hints}}'), { count }),
  share: (share: string) => fill(msg('{share} of the work'), { share }),
}));
