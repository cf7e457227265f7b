// A slow, plain checker of what logic proves. It shares no code with the solver or the model.

/** `rows` are `*` and `.`. Cells are `y * width + x`. */
export function checkerOf(rows) {
  const [width, signs] = [rows[0].length, rows.join('')];
  const all = Array.from(signs, (_, cell) => cell);
  const arounds = all.map((cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return [-1, 0, 1]
      .flatMap((dy) => [-1, 0, 1].map((dx) => [x + dx, y + dy]))
      .filter(([nx, ny]) => rows[ny]?.[nx] !== undefined && (nx !== x || ny !== y))
      .map(([nx, ny]) => ny * width + nx);
  });
  const numberAt = (cell) => arounds[cell].filter((near) => signs[near] === '*').length;
  const mineCount = all.filter((cell) => signs[cell] === '*').length;

  /** The cells that follow from these open cells' numbers, these known mines and the mine count. */
  function provenSafe(open, hit) {
    const [safe, mines] = [new Set(open), new Set(hit)];
    const isUndecided = (cell) => !safe.has(cell) && !mines.has(cell);
    for (let known = -1; known < safe.size + mines.size;) {
      known = safe.size + mines.size;
      const claims = [...open]
        .map((cell) => ({
          cells: arounds[cell].filter(isUndecided),
          need: numberAt(cell) - arounds[cell].filter((near) => mines.has(near)).length,
        }))
        .filter(({ cells }) => cells.length > 0);
      const wholeBoard = { cells: all.filter(isUndecided), need: mineCount - mines.size };
      for (const { cells, need } of [...claims, wholeBoard]) {
        if (need === 0) cells.forEach((cell) => safe.add(cell));
        if (need === cells.length) cells.forEach((cell) => mines.add(cell));
      }
      for (const high of claims) {
        for (const low of claims) {
          const onlyHigh = high.cells.filter((cell) => !low.cells.includes(cell));
          if (high.need - low.need !== onlyHigh.length) continue;
          onlyHigh.forEach((cell) => mines.add(cell));
          low.cells.filter((cell) => !high.cells.includes(cell)).forEach((cell) => safe.add(cell));
        }
      }
    }
    return safe;
  }

  /** The open cells, with that many layers of proofs and the floods behind them. */
  function reach(open, hit, layers) {
    if (layers === 0) return open;
    const next = provenSafe(open, hit);
    for (const cell of next)
      if (!open.has(cell) && numberAt(cell) === 0) arounds[cell].forEach((near) => next.add(near));
    return reach(next, hit, layers - 1);
  }

  /** The hidden cells that those layers reach on a board with these faces, with their numbers. */
  function foreseeable(faces, layers) {
    const open = new Set(all.filter((cell) => faces[cell] <= 8));
    const hit = all.filter((cell) => faces[cell] === 12);
    const hidden = [...reach(open, hit, layers)].filter((cell) => !open.has(cell));
    return new Map(hidden.map((cell) => [cell, numberAt(cell)]));
  }

  return { numberAt, foreseeable };
}
