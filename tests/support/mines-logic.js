// Slow, plain Minesweeper logic that shares no code with the solver, to check it against. Cells are indexes.
export const HIDDEN = 9;

export function around({ width, height }, cell) {
  const [row, column] = [Math.floor(cell / width), cell % width];
  const within = (middle, size) => [middle - 1, middle, middle + 1].filter((place) => place >= 0 && place < size);
  const square = within(row, height).flatMap((r) => within(column, width).map((c) => r * width + c));
  return square.filter((other) => other !== cell);
}

export const numberAt = (grid, layout, cell) => around(grid, cell).filter((other) => layout[other]).length;
export const hiddenCells = ({ cells }) => [...cells.keys()].filter((cell) => cells[cell] >= HIDDEN);
export const openCells = ({ cells }) => [...cells.keys()].filter((cell) => cells[cell] < HIDDEN);

/** A rule says that `need` of its `cells` are mines. `known` maps settled cells to 0 or 1. */
export function rulesOf(position, known = new Map(), clues = openCells(position)) {
  const rules = clues.map((clue) => {
    const hidden = around(position, clue).filter((cell) => position.cells[cell] >= HIDDEN);
    const need = position.cells[clue] - hidden.filter((cell) => known.get(cell)).length;
    return { cells: hidden.filter((cell) => !known.has(cell)), need };
  });
  return rules.filter(({ cells, need }) => cells.length > 0 || need !== 0);
}

export const totalRule = (position) => ({ cells: hiddenCells(position), need: position.mines });
const cellsIn = (rules) => [...new Set(rules.flatMap(({ cells }) => cells))];

/** Every way to obey some rules, each as a list of mines. */
export function* solutions(rules) {
  const cells = cellsIn(rules);
  const tallies = rules.map(({ cells: own, need }) => ({ own, need, room: own.length }));
  const touched = cells.map((cell) => tallies.filter(({ own }) => own.includes(cell)));
  const holds = ({ need, room }) => need >= 0 && need <= room;
  function* extend(at, mines) {
    if (at === cells.length) return yield mines;
    for (const mine of [0, 1]) {
      for (const tally of touched[at]) [tally.need, tally.room] = [tally.need - mine, tally.room - 1];
      if (touched[at].every(holds)) yield* extend(at + 1, mine ? [...mines, cells[at]] : mines);
      for (const tally of touched[at]) [tally.need, tally.room] = [tally.need + mine, tally.room + 1];
    }
  }
  if (tallies.every(holds)) yield* extend(0, []);
}

export const canHold = (rules) => !solutions(rules).next().done;
export const provesSafe = (rules, cell) => !canHold([{ cells: [cell], need: 1 }, ...rules]);
export const layoutsOf = (position) => [...solutions([...rulesOf(position), totalRule(position)])];

/** Each hidden cell's share of the layouts, and `null` for an open cell. */
export function risksOf(position) {
  const layouts = layoutsOf(position);
  const share = (cell) => layouts.filter((mines) => mines.includes(cell)).length / layouts.length;
  return [...position.cells].map((shown, cell) => (shown < HIDDEN ? null : share(cell)));
}

/** The cells on which all these solutions agree, as `[cell, 0 or 1]`. */
function agreed(cells, found) {
  const verdicts = cells.map((cell) => [cell, found.filter((mines) => mines.includes(cell)).length / found.length]);
  return verdicts.filter(([, share]) => share === 0 || share === 1);
}

const overlap = (a, b) => a.cells.some((cell) => b.cells.includes(cell));

export const byOne = (rules) =>
  rules.flatMap(({ cells, need }) =>
    need === 0 || need === cells.length ? cells.map((cell) => [cell, Math.sign(need)]) : [],
  );

export const byTwo = (rules) =>
  rules.flatMap((a, at) =>
    rules.slice(0, at).flatMap((b) => (overlap(a, b) ? agreed(cellsIn([a, b]), [...solutions([a, b])]) : [])),
  );

/** Lists the solutions of each connected group of rules, and keeps those whose size can add up to the total. */
function byAll(rules, position, known) {
  const unsorted = new Set(rules);
  const groups = [];
  for (const first of unsorted) {
    const group = [first];
    unsorted.delete(first);
    for (const rule of group)
      group.push(...[...unsorted].filter((other) => overlap(rule, other) && unsorted.delete(other)));
    const found = [...solutions(group)];
    groups.push({ cells: cellsIn(group), found, sizes: new Set(found.map(({ length }) => length)) });
  }
  const frontier = cellsIn(rules);
  const inner = hiddenCells(position).filter((cell) => !known.has(cell) && !frontier.includes(cell));
  // The inner cells are alike, so one solution of each size stands for them all.
  const counts = [...inner.keys(), inner.length];
  const all = [...groups, { sizes: new Set(counts) }];
  const left = position.mines - [...known.values()].filter(Boolean).length;
  const add = (sums, { sizes }) => new Set([...sums].flatMap((sum) => [...sizes].map((size) => sum + size)));
  return all.flatMap((group) => {
    const others = all.filter((other) => other !== group).reduce(add, new Set([0]));
    if (group.found)
      return agreed(
        group.cells,
        group.found.filter(({ length }) => others.has(left - length)),
      );
    const fitting = counts.filter((count) => others.has(left - count));
    return fitting.length === 1 ? byOne([{ cells: inner, need: fitting[0] }]) : [];
  });
}

const MEANS = { easy: [byOne], medium: [byOne, byTwo], hard: [byOne, byTwo, byAll] };

function nextFindings(position, level, known) {
  const rules = rulesOf(position, known);
  return MEANS[level].reduce((found, means) => (found.length > 0 ? found : means(rules, position, known)), []);
}

/** All that follows by reasoning of this level, with nothing opened. */
export function deduce(position, level, given = []) {
  const known = new Map(given);
  for (let size = -1; size < known.size; ) {
    size = known.size;
    for (const [cell, verdict] of nextFindings(position, level, known)) known.set(cell, verdict);
  }
  return known;
}

/** Whether reasoning of this level wins a board from its start cell. */
export function finishes({ width, height, layout, start }, level) {
  const mines = layout.filter(Boolean).length;
  const position = { width, height, mines, cells: new Uint8Array(layout.length).fill(HIDDEN) };
  const known = new Map();
  for (let found = [[start[0] * width + start[1], 0]]; found.length > 0; found = nextFindings(position, level, known)) {
    for (const [cell, verdict] of found) {
      if (verdict !== layout[cell]) return false;
      known.set(cell, verdict);
      if (!verdict) position.cells[cell] = numberAt(position, layout, cell);
    }
  }
  return hiddenCells(position).length === mines;
}
