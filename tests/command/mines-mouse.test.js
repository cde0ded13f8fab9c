import { expect, test } from "vitest";
import { eventually, Home } from "../support/command.js";
import { BUTTON, boardOn, click, down, placeOf, SMALL_CELLS, up } from "../support/screens.js";

const { left, middle, right, leftDrag, wheelDown } = BUTTON;

async function start() {
  const home = new Home();
  const terminal = await home.open(["mines", "--board", home.board], SMALL_CELLS);
  return { home, terminal, at: (row, column) => placeOf(terminal, row, column) };
}

test.each([
  ["the middle button", (place) => click(middle, place)],
  ["a click on the number", (place) => click(left, place)],
  ["both buttons, left first", (at) => down(left, at) + down(right, at) + up(left, at) + up(right, at)],
  ["both buttons, right first", (at) => down(right, at) + down(left, at) + up(right, at) + up(left, at)],
])("a game is won with the mouse, chording with %s", async (_, chord) => {
  const { home, terminal, at } = await start();
  await terminal.press(click(left, at(1, 1)) + click(right, at(0, 0)) + chord(at(1, 1)) + click(left, at(4, 4)), "win");
  await terminal.quit();
  expect(await home.lastActions()).toEqual(["open 1 1", "flag 0 0", "chord 1 1", "open 4 4"]);
});

test("the left button opens the cell where it is let go", async () => {
  const { terminal, at } = await start();
  terminal.send(down(left, at(0, 0)));
  await eventually(() => boardOn(terminal)).toBe("·■■■■/■■■■■/■■■■■/■■■■■/■■■■■");
  terminal.send(down(leftDrag, at(1, 1)) + up(left, at(1, 1)));
  await eventually(() => boardOn(terminal)).toBe("■■■■■/■1■■■/■■■■■/■■■■■/■■■■■");
});

test("a click, or a drag that ends, one character outside any edge is ignored", async () => {
  const { home, terminal, at } = await start();
  const [[x, y], [lastX, lastY]] = [at(0, 0), at(4, 4)];
  // A cell is two columns wide, so the last one ends at `lastX + 1`.
  for (const place of [
    [x - 1, y],
    [x, y - 1],
    [lastX + 2, lastY],
    [lastX, lastY + 1],
  ]) {
    terminal.send(click(left, place) + click(right, place) + click(middle, place));
    terminal.send(down(left, at(2, 2)) + down(leftDrag, place) + up(left, place));
  }
  await terminal.press(click(right, [x, y]) + click(right, [lastX + 1, lastY]), "⚑ 2");
  await terminal.quit();
  expect(await home.lastActions()).toEqual(["flag 0 0", "flag 4 4"]);
});

test("each character of a large tile is that tile", async () => {
  const home = new Home();
  const terminal = await home.open(["mines", "expert"], { columns: 155, rows: 45 });
  const [x, y] = placeOf(terminal, 0, 0);
  // The tile in row 1 and column 2, counted from 0, at four columns and two rows a tile.
  for (const dy of [2, 3]) for (const dx of [8, 9, 10, 11]) terminal.send(click(right, [x + dx, y + dy]));
  await terminal.quit();
  expect(await home.lastActions()).toEqual(Array(4).fill(["flag 1 2", "unflag 1 2"]).flat());
});

test("the wheel scrolls a large board, and a click follows it", async () => {
  const home = new Home();
  const terminal = await home.open(["mines", "255x255/100"], SMALL_CELLS);
  await terminal.press("HK", " 1,1 ");
  await terminal.press(down(wheelDown, [40, 12]), "▴");
  await terminal.press(click(right, placeOf(terminal, 0, 1)), "⚑ 99");
  await terminal.quit();
  expect(await home.lastActions()).toEqual(["flag 3 1"]);
});
