import { expect, test } from "vitest";
import { Game, GameResult, TurnOperation } from "../../src/classic/minesweeper/index.ts";

/** A 3x3 game with a bomb at the top right, that takes turns such as "Flag 0 2" and logs its events. */
function scripted(...turns) {
  const game = new Game(
    3,
    [..."..*......"].map((mark) => mark === "*"),
  );
  const log = [];
  game.on("updateGameBoard", () => log.push(game.getCell(0, 2).exposed ? "board with bomb" : "board"));
  game.on("playersTurn", async () => {
    const [operation, row, column] = turns.shift().split(" ");
    return { operation: TurnOperation[operation], row: Number(row), column: Number(column) };
  });
  game.on("turnResult", ({ result, row, column }) => log.push(`${result} ${row} ${column}`));
  return { game, log };
}

test("the board is shown at the start and before the result of each turn that changed it", async () => {
  const { game, log } = scripted("Flag 0 2", "Flag 0 2", "Expose 7 1", "Unknown 0 0", "Expose 2 0");
  expect(await game.play()).toBe(GameResult.PlayerWins);
  expect(log).toEqual([
    "board",
    "board",
    "CellFlagged 0 2",
    "CellIsAlreadyFlagged 0 2",
    "InvalidCellSelected 7 1",
    "UnknownError 0 0",
    "board with bomb",
    "PlayerWins 2 0",
  ]);
});

test("a loss shows the bomb, reports, and asks for no more turns", async () => {
  const { game, log } = scripted("Expose 0 2", "Expose 2 0");
  expect(await game.play()).toBe("PlayerLoses");
  expect(log).toEqual(["board", "board with bomb", "PlayerLoses 0 2"]);
});

test("Quit needs no cell and has no turn result, and play() can go on afterwards", async () => {
  const { game, log } = scripted("Flag 1 1", "Quit", "Expose 2 0");
  expect([await game.play(), log.at(-1)]).toEqual(["PlayerQuits", "CellFlagged 1 1"]);
  expect(game.getUnflaggedBombCountRemaining()).toBe(0);
  expect(await game.play()).toBe("PlayerWins");
});

test.each(["updateGameBoard", "playersTurn", "turnResult"])("a failing %s handler aborts the game", async (name) => {
  const throws = () => {
    throw new Error("broken");
  };
  for (const handler of [throws, async () => throws()]) {
    expect(await scripted("Expose 2 0").game.on(name, handler).play()).toBe("GameAborted");
  }
});

test("a game with nobody to ask aborts", async () => {
  expect(await new Game(9, 10).play()).toBe("GameAborted");
});

test("bad sizes and unknown events throw, and cells off the board are null", () => {
  expect(() => new Game(3, 9)).toThrow(RangeError);
  expect(() => new Game(3, 1).on("toString", () => {})).toThrow(RangeError);
  expect(new Game(3, 1).getCell(3, 0)).toBeNull();
});
