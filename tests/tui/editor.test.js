import { expect, test } from "vitest";
import { draftIn } from "../../src/app/editor/editor.ts";
import { parseRecording } from "../../src/app/games/all.ts";
import { EditorScreen } from "../../src/tui/tetris/editor.ts";
import { reviewScreen, startApp } from "../support/app.js";
import { sample } from "../support/command.js";

const mouse = (button, x, y, end = "M") => `\x1b[<${button};${x + 1};${y + 1}${end}`;
const copied = async (app) => {
  await app.send("w");
  await app.send("x");
  return draftIn(app.signals.at(-1));
};

test.each([
  [80, 24],
  [120, 36],
  [160, 48],
  [240, 70],
])("in %i by %i, a drag along the floor paints the lowest row from wall to wall", async (width, height) => {
  const app = await startApp((shell) => new EditorScreen(shell, { rows: [], queue: "T" }), { width, height });
  const floor = app.lines().findIndex((line) => line.includes("╰"));
  const [left, right] = [..."╰╯"].map((corner) => app.lines()[floor].indexOf(corner));
  const swatch = app.lines()[floor].lastIndexOf("S");
  await app.send(mouse(0, swatch, floor) + mouse(0, swatch, floor, "m"));
  await app.send(mouse(0, left + 1, floor - 1) + mouse(32, right - 1, floor - 1) + mouse(0, right + 3, floor - 1, "m"));
  await app.send(mouse(2, right - 1, floor - 1) + mouse(2, right - 1, floor - 1, "m"));
  expect((await copied(app)).rows).toEqual(["SSSSSSSSS."]);
});

test("the pieces are typed, and a wrong one is explained", async () => {
  const app = await startApp((shell) => new EditorScreen(shell, { rows: [], queue: "" }));
  expect(await app.send("n[i]tx\r")).toContain('"X" is not a piece');
  expect(await app.send("\x7fo\r")).toContain("Pieces [I]TO");
});

test("a fumen can be pasted, and other text gets a message and changes nothing", async () => {
  const app = await startApp((shell) => new EditorScreen(shell, { rows: [], queue: "" }));
  await app.send("\x1b[200~see v115@9gF8DeF8DeF8DeF8NeAgH\x1b[201~");
  expect(await app.send("\x1b[200~hello\x1b[201~")).toContain('"H" is not a piece');
  expect((await copied(app)).rows).toEqual(Array(4).fill("XXXXXX...."));
});

test.each(["true", "none"])(
  "with %s colours, a review shows what was played, the plan and a legend",
  async (colours) => {
    const app = await startApp((shell) => reviewScreen(shell, parseRecording(sample("faults/capped-well.replay"))), {
      colours,
    });
    const text = await app.send("j");
    const inWell = app
      .lines()
      .map((line) => line.match(/│(.{20})│/)?.[1] ?? "")
      .join("");
    expect(text).toMatch(/Your O capped the well[\s\S]*× your O[\s\S]*plan 1. 2. 3./);
    expect([..."12345"].map((step) => inWell.split(step).length - 1)).toEqual([4, 4, 4, 4, 4]);
    expect(inWell.split("×").length - 1).toBeGreaterThanOrEqual(4);
    expect(await app.send("e")).toContain("Pieces OSZLJT");
  },
);
