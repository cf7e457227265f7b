import { FLAG, HIDDEN, HIT, isOpen, makeCellName, MINE, neighbours } from '@sappers/model';
import { NOBODY, QUESTION, WRONG_FLAG, type Cell, type Face } from '@sappers/model';
import { boardStrings as text } from '../../strings/board.ts';
import { chance } from '../../strings/chance.ts';
import { faceIn, ownerIn, type Scene } from '../scene.ts';

const FACE_NAMES: Partial<Record<Face, keyof typeof text.faces>> = {
  0: 'empty',
  [HIDDEN]: 'hidden',
  [FLAG]: 'flag',
  [QUESTION]: 'question',
  [HIT]: 'hit',
  [MINE]: 'mine',
  [WRONG_FLAG]: 'wrongFlag',
};

/** All that a sighted player sees of a cell, such as "C7, 2, 1 flag nearby". */
export function describeCell(scene: Scene, cell: Cell): string {
  const face = faceIn(scene, cell);
  const parts = [makeCellName(scene.board, cell), faceName(scene, face)];

  if (isOpen(face) && face > 0) {
    const around = neighbours(scene.board, cell).map((other) => faceIn(scene, other));
    const flags = around.filter((other) => other === FLAG).length;
    const hits = around.filter((other) => other === HIT).length;
    if (flags > 0) parts.push(text.flagsNearby(flags));
    if (hits > 0) parts.push(text.hitsNearby(hits));
  }
  const owner = ownerIn(scene, cell);
  if (owner !== NOBODY && owner !== scene.seat) {
    parts.push(text.by(scene.nameOf(owner) || text.someone));
  }
  if (face === HIDDEN && cell === scene.start) parts.push(text.start);
  const highlight = scene.highlights.get(cell);
  if (highlight) parts.push(text.highlights[highlight]);
  const risk = scene.probabilities?.[cell] ?? NaN;
  if (face === HIDDEN && risk >= 0) parts.push(text.chance(chance(risk)));
  return text.list(parts);
}

/** The cells around one, in reading order. */
export function describeNeighbours(scene: Scene, cell: Cell): string {
  return text.sentences(
    neighbours(scene.board, cell).map((other) =>
      text.list([makeCellName(scene.board, other), faceName(scene, faceIn(scene, other))]),
    ),
  );
}

function faceName(scene: Scene, face: Face): string {
  if (face === HIT && scene.ownership === 'mines') return text.faces.found;
  const name = FACE_NAMES[face];
  return name ? text.faces[name] : String(face);
}
