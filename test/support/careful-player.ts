// Checks no-guess boards. It shares no code with the solver or the model, on purpose.

/**
 * Whether a board, as rows of `*` and `.`, can be cleared from `start` with no guess. It reasons
 * from one number, two numbers and the mine count, and with `cases` by refuting a cell's opposite.
 */
export function clearsWithoutGuess(rows, [startX, startY], { cases }) {
  const width = rows[0].length;
  const mined = [...rows.join('')].map((symbol) => symbol === '*');
  const around = mined.map((_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const square = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [x + dx, y + dy]));
    return square
      .filter(([a, b]) => rows[b]?.[a] !== undefined && (a !== x || b !== y))
      .map(([a, b]) => b * width + a);
  });
  const hidden = new Set(mined.keys());
  const minesAmong = (cells) => cells.filter((cell) => mined[cell]).length;
  let numbers = [];

  function learn(cell, isMine) {
    if (mined[cell] !== isMine) throw new Error(`The checker is wrong about cell ${cell}.`);
    if (hidden.delete(cell) && !isMine) numbers.push(cell);
  }

  learn(startY * width + startX, false);
  while (hidden.size > 0) {
    const hiddenAround = (number) => around[number].filter((cell) => hidden.has(cell));
    numbers = numbers.filter((number) => hiddenAround(number).length > 0);
    const clues = numbers.map(hiddenAround).map((cells) => ({ cells, mines: minesAmong(cells) }));
    const count = () => ({ cells: [...hidden], mines: minesAmong([...hidden]) });
    let facts = clues.flatMap(byOneClue);
    if (facts.length === 0) facts = byTwoClues(clues);
    if (facts.length === 0) facts = byOneClue(count());
    if (facts.length === 0 && cases) facts = byRefuting(clues, mined);
    if (facts.length === 0 && cases) facts = byRefuting([...clues, count()], mined);
    if (facts.length === 0) return false;
    for (const [cell, isMine] of facts) learn(cell, isMine);
  }
  return true;
}

function byOneClue({ cells, mines }) {
  return mines === 0 || mines === cells.length ? cells.map((cell) => [cell, mines > 0]) : [];
}

function cluesByCell(clues) {
  const byCell = new Map();
  for (const clue of clues) {
    for (const cell of clue.cells) byCell.set(cell, [...(byCell.get(cell) ?? []), clue]);
  }
  return byCell;
}

function byTwoClues(clues) {
  const byCell = cluesByCell(clues);
  return clues.flatMap((a) =>
    [...new Set(a.cells.flatMap((cell) => byCell.get(cell)))].flatMap((b) => {
      const onlyA = a.cells.filter((cell) => !b.cells.includes(cell));
      const onlyB = b.cells.filter((cell) => !a.cells.includes(cell));
      if (a.mines - b.mines !== onlyA.length) return [];
      return [...onlyA.map((cell) => [cell, true]), ...onlyB.map((cell) => [cell, false])];
    }),
  );
}

/** The first cell for which no layout that fits the clues differs from the true one. */
function byRefuting(clues, mined) {
  const byCell = cluesByCell(clues);
  for (const target of byCell.keys()) {
    const reached = new Set([target]);
    for (const cell of reached) {
      const small = byCell.get(cell).filter((clue) => clue.cells.length <= 8);
      for (const other of small.flatMap((clue) => clue.cells)) reached.add(other);
    }
    for (const other of byCell.get(target).at(-1).cells) reached.add(other);
    if (!fits([...reached], byCell, mined)) return [[target, mined[target]]];
  }
  return [];
}

/** Whether these cells can be filled with the first one the opposite of what it is. */
function fits(cells, byCell, mined) {
  const tallies = new Map();
  const tallyOf = (clue) => {
    if (!tallies.has(clue)) tallies.set(clue, { mines: clue.mines, room: clue.cells.length });
    return tallies.get(clue);
  };
  const fill = (index) => {
    if (index === cells.length) return true;
    const cell = cells[index];
    const touched = byCell.get(cell).map(tallyOf);
    return (index === 0 ? [!mined[cell]] : [mined[cell], !mined[cell]]).some((isMine) => {
      const count = (sign) => {
        for (const tally of touched) {
          tally.room -= sign;
          tally.mines -= isMine ? sign : 0;
        }
      };
      count(1);
      const found =
        touched.every(({ mines, room }) => mines >= 0 && mines <= room) && fill(index + 1);
      count(-1);
      return found;
    });
  };
  return fill(0);
}
