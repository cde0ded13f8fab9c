import { describe, expect, test } from "vitest";
import { Command, Figure, FigureType, Game, Screen } from "../../src/classic/tetris/index.ts";

const gameOf = (type) => new Game({ figureGenerator: () => type });
const blocksOf = (figure) => figure.blocks.sort().join(" ");

/** The lines that hold a block, top first. */
const stackOf = ({ lines }) =>
  lines.flatMap((line) => (line.includes(true) ? line.map((block) => (block ? "X" : ".")).join("") : [])).reverse();

function run(game, ...commands) {
  for (const command of commands) {
    game.input(command);
    game.tick();
  }
  return game;
}

describe("Figure", () => {
  test("the four appear at the top centre", () => {
    const figures = Object.values(FigureType).map((type) => [type, blocksOf(new Figure(type))]);
    expect(Object.fromEntries(figures)).toEqual({
      Square: "3,9",
      BigSquare: "3,8 3,9 4,8 4,9",
      Bar: "3,7 3,8 3,9",
      BarT: "2,9 3,8 3,9 4,9",
    });
  });

  test("turns both ways about its middle, and moves by whole blocks", () => {
    const lowered = (type) => new Figure(type).translate(1, -4);
    expect(blocksOf(lowered("BarT").rotate("right"))).toBe("3,5 4,4 4,5 4,6");
    expect(blocksOf(lowered("BarT").rotate("left"))).toBe("4,4 4,5 4,6 5,5");
    expect(blocksOf(lowered("BigSquare").rotate("left"))).toBe(blocksOf(lowered("BigSquare")));
  });
});

describe("Screen", () => {
  test("checkOverlap sees all four edges and the blocks", () => {
    const screen = new Screen();
    const overlaps = ([x, y]) => screen.checkOverlap(new Figure("Square").translate(x - 3, y - 9));
    screen.dropFigure(new Figure("Square").translate(0, -5));
    const all = (places) => places.split(" ").map((place) => overlaps(place.split(",").map(Number)));
    expect(all("-1,0 8,0 0,-1 0,10 3,4")).toEqual(Array(5).fill(true));
    expect(all("0,0 7,9 3,5")).toEqual(Array(3).fill(false));
  });

  test("dropFigure removes full lines, and reset empties the screen", () => {
    const screen = new Screen();
    screen.dropFigure(new Figure("Square").translate(0, -6));
    const removed = [-3, -1, 1, 3].map((dx) => screen.dropFigure(new Figure("BigSquare").translate(dx, -8)));
    expect([removed, stackOf(screen), screen.lines[1][3]]).toEqual([[0, 0, 0, 2], ["...X...."], true]);
    screen.reset();
    screen.lines[0][0] = true;
    expect([screen.rows, screen.columns, screen.lines]).toEqual([10, 8, Array(10).fill(Array(8).fill(false))]);
  });
});

describe("Game", () => {
  test.each([
    ["TranslateLeft", "1,8 2,7 2,8 3,8"],
    ["TranslateRight", "3,8 4,7 4,8 5,8"],
    ["TranslateDown", "2,7 3,6 3,7 4,7"],
    ["RotateLeft", "3,7 3,8 3,9 4,8"],
    ["RotateRight", "2,8 3,7 3,8 3,9"],
  ])("runs %s", (name, blocks) => {
    expect(blocksOf(run(gameOf("BarT"), Command.TranslateDown, Command[name]).figure)).toBe(blocks);
  });

  test("a command waits for the tick, replaces an earlier one, beats the timer and runs once", () => {
    const game = gameOf(new Figure("Square"));
    game.onTimer();
    game.input(Command.TranslateLeft);
    game.input(Command.TranslateRight);
    game.onTimer();
    game.figure.translate(2, -2);
    expect(blocksOf(game.figure)).toBe("3,9");
    for (let tick = 0; tick < 2000; tick++) game.tick();
    expect(blocksOf(game.figure)).toBe("4,9");
    game.onTimer();
    game.tick();
    expect(blocksOf(game.figure)).toBe("4,8");
  });

  test.each([1000, 250, 62.5, 0.25])("ticks of %d ms move the figure down exactly each second", (ms) => {
    const game = gameOf("Square");
    for (let passed = ms; passed < 2000; passed += ms) game.tick(ms);
    expect(blocksOf(game.figure)).toBe("3,8");
    game.tick(ms);
    expect(blocksOf(game.figure)).toBe("3,7");
  });

  test("counts lines, with the blocks that a caller left on its screen", () => {
    const game = gameOf("BigSquare");
    for (const dx of [-3, 2]) game.screen.dropFigure(new Figure("BigSquare").translate(dx, -8));
    for (const dx of [-1, 4]) game.screen.dropFigure(new Figure("Square").translate(dx, -9));
    run(game, ...Array(9).fill(Command.TranslateDown));
    expect([game.linesCleared, stackOf(game.screen)]).toEqual([1, ["XX.XXXX."]]);
  });

  test("ends when a new figure overlaps, and then ignores commands until reset", () => {
    const game = gameOf("Bar");
    game.tick(60_000);
    run(game, Command.TranslateLeft);
    expect([game.isOver, game.screen.checkOverlap(game.figure), stackOf(game.screen).length]).toEqual([true, true, 9]);
    game.reset();
    expect([game.isOver, stackOf(game.screen)]).toEqual([false, []]);
  });

  test("a seed gives the same game, after reset too, and reset drops the pending command", () => {
    const ending = (game) => {
      game.tick(600_000);
      return stackOf(game.screen);
    };
    const game = new Game({ seed: 5 });
    game.input(Command.TranslateLeft);
    game.reset();
    expect(ending(game)).toEqual(ending(new Game({ seed: "5" })));
    expect(ending(game)).not.toEqual(ending(new Game({ seed: 6 })));
  });
});

test.each([
  ["an unknown figure", () => new Figure("Pentomino")],
  ["an unknown turn", () => new Figure("BarT").rotate("Left")],
  ["half a step", () => new Figure("Bar").translate(0.5, 0)],
  ["a drop outside the screen", () => new Screen().dropFigure(new Figure("Bar").translate(0, 1))],
  ["an unknown command", () => new Game().input("HardDrop")],
  ["negative time", () => new Game().tick(-1)],
  ["a time that is no number", () => new Game().tick(Number.NaN)],
])("%s throws a RangeError", (_, misuse) => {
  expect(misuse).toThrow(RangeError);
});
