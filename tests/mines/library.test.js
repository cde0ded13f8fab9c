// The reader and the review that `minofield/mines` exports.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { InputError, Mark, mines, Playthrough, readMinesFile, reviewGame } from "../../src/mines/index.ts";
import { board } from "../support/mines.js";
import { gameOn, TOTAL } from "../support/mines-review.js";
import { mbf, REPLAYS, ROWS, rawvf } from "./formats/samples.js";

const read = (text, options) => readMinesFile(new TextEncoder().encode(text), undefined, options);

test.each(REPLAYS)("%s (%s) is read as a replay that can be reviewed", async (format, _, bytes) => {
  const [item, ...others] = await readMinesFile(new Uint8Array(Buffer.from(bytes)));
  expect([item.kind, item.format, others]).toEqual(["replay", format, []]);
  expect(Playthrough.from(mines, item.replay).outcome).toBe("won");
  expect(reviewGame(item.replay)).toMatchObject({ game: "mines", outcome: "won", width: 6, height: 5, mines: 4 });
});

test("a name comes back as text, from whatever code page, and is left out if there is none", async () => {
  const [item] = await readMinesFile(Buffer.from(rawvf({ player: "Jürgen Müller" }).toString(), "latin1"));
  expect(item.player).toBe("Jürgen Müller");
  expect((await readMinesFile(Buffer.from(rawvf({ player: "" }))))[0]).not.toHaveProperty("player");
});

test("a board is one item, and a list of boards is several", async () => {
  expect(await readMinesFile(mbf(), "a.mbf")).toEqual([{ kind: "board", format: "mbf", board: board(ROWS.join("/")) }]);
  const items = await read("Start at row 1, column 2\n*..\n\nStart at row 1, column 1\n..*\n");
  expect(items.map((item) => item.board.start)).toEqual([
    [0, 1],
    [0, 0],
  ]);
});

test("a board that had been played comes with its position", async () => {
  const [{ kind, position }] = await read("[real]\n*1\n11\n[view]\nU1\nUU\n");
  const cells = Uint8Array.of(Mark.hidden, 1, Mark.hidden, Mark.hidden);
  expect([kind, position]).toEqual(["board", { width: 2, height: 2, mines: 1, cells }]);
});

test("a position takes its total from the option or the text, and otherwise the error names the option", async () => {
  const totalOf = async (...given) => (await read(...given))[0].position.mines;
  expect(await totalOf("2 mines\n1##\n###")).toBe(2);
  expect(await totalOf("2 mines\n1##\n###", { mines: 1 })).toBe(1);
  expect(await totalOf('{"rows": ["1##", "###"], "mines": 2}', { mines: 1 })).toBe(2);
  await expect(read("1##\n###")).rejects.toThrow(/give "mines": N$/);
});

test("what is no Minesweeper file is refused", async () => {
  const tetris = '{"format":"minofield-replay","version":1,"game":"tetris","rules":1,"setup":{},"timeMs":0}\n';
  for (const text of ["", "Dear Sir", tetris]) await expect(read(text)).rejects.toThrow(InputError);
  await expect(readMinesFile(new Uint8Array(33 * 2 ** 20))).rejects.toThrow("larger than the limit of 32 MB");
  await expect(readMinesFile("*..")).rejects.toThrow(TypeError);
});

test("a review is flat JSON, with its reasons in words", () => {
  const review = reviewGame(gameOn(TOTAL, 700, "open 1 1").toReplay());
  expect(review).toMatchObject({ summary: "An unfinished game with 1 mistake.", hesitations: [1], leftClicks: 2 });
  expect(review.moves[1]).toStrictEqual({
    ...{ action: 2, type: "open", cell: [1, 1], timeMs: 700, waitMs: 700 },
    ...{ verdict: "needless", risk: expect.closeTo(1 / 3, 9), isMistake: true },
    ...{ safeCell: [1, 2], reason: expect.stringMatching(/^Count the mines/) },
  });
});

/** The source files that a browser runs on loading this one. A `node:` import would fail the bundling. */
async function loadedBy(path) {
  const root = fileURLToPath(new URL("../..", import.meta.url));
  const options = { bundle: true, format: "esm", platform: "browser", write: false, metafile: true };
  const { metafile } = await build({ ...options, absWorkingDir: root, entryPoints: [path] });
  const files = new Set([path]);
  for (const file of files) {
    for (const { path, kind, external } of metafile.inputs[file].imports) {
      if (kind !== "dynamic-import" && !external) files.add(path);
    }
  }
  return [...files].join("\n");
}

test("the built entry bundles for a browser, and decodes a name with its own detector", async () => {
  expect(await loadedBy("dist/lib/mines/index.js")).not.toMatch(/any-file|code-page/);
  const built = await import("../../dist/lib/mines/index.js");
  const [item] = await built.readMinesFile(Buffer.from(rawvf({ player: "Jürgen Müller" }).toString(), "latin1"));
  expect(item.player).toBe("Jürgen Müller");
});

test("the entry loads the readers and the code pages only on demand", async () => {
  const loaded = await loadedBy("src/mines/index.ts");
  expect(loaded).toContain("formats/read.ts");
  expect(loaded).not.toMatch(/any-file|code-page|jschardet/);
  expect(await loadedBy("src/mines/formats/any-file.ts")).not.toMatch(/code-page|jschardet/);
});

test.each(["words/hint.ts", "words/review.ts", "review/review.ts"])("%s loads no solver", async (file) => {
  expect(await loadedBy(`src/mines/${file}`)).not.toContain("solver/");
});
