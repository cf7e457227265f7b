import { makeCellName, type Cell, type Seat, type Team } from '@sappers/model';
import type { Explanation, Review, HitVerdict } from '@sappers/solver';
import type { Highlight } from '../board/scene.ts';
import { coach } from '../strings/coach.ts';
import { playerOfTeam } from '../strings/team-play.ts';
import { marked, picture, reasonFor } from './reasons.ts';
import { remark, type Step } from './step.ts';

const text = coach.review;
/** A difference in risk below this isn't mentioned. */
export const NEGLIGIBLE_RISK = 0.01;

interface Finding {
  readonly sentences: readonly string[];
  readonly marks: readonly [Cell, Highlight][];
}

/** A step for each verdict, the viewer's own first and then their teammates'. */
export function reviewSteps(
  { verdicts, skipped }: Review,
  viewer: Seat | null,
  nameOf: (seat: Seat) => string,
  teams: ReadonlyMap<Seat, Team> = new Map(),
): Step[] {
  if (verdicts.length === 0) return [remark(text.nothing)];
  const who = (seat: Seat): string | null => {
    if (seat === viewer) return null;
    const team = teams.get(seat);
    return team ? playerOfTeam(nameOf(seat), team) : nameOf(seat);
  };
  const ownTeam = viewer === null ? undefined : teams.get(viewer);
  const nearness = (seat: Seat): number =>
    Number(seat === viewer) + Number(ownTeam !== undefined && teams.get(seat) === ownTeam);
  const ordered = verdicts.toSorted((a, b) => nearness(b.seat) - nearness(a.seat));
  return ordered.map((verdict, index) => {
    const { board, cell, seat } = verdict;
    const { sentences, marks } =
      verdict.wrongFlags.length > 0 ? onChord(verdict, who) : onReveal(verdict);
    const position = verdicts.length > 1 ? `${text.position(index + 1, verdicts.length)} · ` : '';
    const omission = index === 0 && skipped > 0 ? [text.skipped(skipped)] : [];
    return {
      title: position + text.hit(who(seat), makeCellName(board, cell)),
      text: [...sentences, ...omission].join(' '),
      highlights: new Map([...marks, [cell, 'mine']]),
      focus: cell,
      board,
    };
  });
}

function onChord(verdict: HitVerdict, who: (seat: Seat) => string | null): Finding {
  const { board, chord, wrongFlags } = verdict;
  const flags = wrongFlags.map(({ cell }) => cell);
  return {
    sentences: wrongFlags.map(({ cell, seat }) =>
      text.wrongFlag(who(seat), makeCellName(board, cell)),
    ),
    marks: [...marked(chord === null ? [] : [chord], 'look'), ...marked(flags, 'wrong')],
  };
}

function onReveal({ board, judgement }: HitVerdict): Finding {
  const name = (cell: Cell): string => makeCellName(board, cell);
  const proven = (opening: string[], proof: Explanation): Finding => ({
    sentences: [...opening, reasonFor(board, proof)],
    marks: picture(proof),
  });
  switch (judgement.kind) {
    case 'proven-mine':
      return proven([text.provenMine], judgement.proof);
    case 'needless-guess': {
      const { risk, exact, safeMove } = judgement;
      return proven([text.needless(risk, exact), text.safeMove(name(safeMove.cell))], safeMove);
    }
    case 'forced-guess': {
      const { risk, exact, safest } = judgement;
      const forced = text.forced(risk, exact);
      if (risk - safest.risk < NEGLIGIBLE_RISK)
        return { sentences: [forced, text.bestOdds], marks: [] };
      const better = text.betterOdds(name(safest.cell), safest.risk, exact);
      return { sentences: [forced, better], marks: [[safest.cell, 'look']] };
    }
    default:
      return { sentences: [text.blind], marks: [] };
  }
}
