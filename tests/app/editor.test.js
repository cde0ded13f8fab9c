import { expect, test } from "vitest";
import { formatPieces, parsePieces } from "../../src/app/editor/draft.ts";
import { draftIn, Editor } from "../../src/app/editor/editor.ts";
import { toEditor } from "../../src/app/editor/way-in.ts";
import { parseRecording } from "../../src/app/games/all.ts";
import { newTetrisGame } from "../../src/app/games/tetris.ts";
import { Session } from "../../src/app/play/session.ts";
import { TetrisPlay } from "../../src/app/play/tetris.ts";
import { Viewer } from "../../src/app/replay/viewer.ts";
import { TetrisReviewer } from "../../src/app/review/tetris.ts";
import { tetris } from "../../src/tetris/game.ts";
import { rowsOf } from "../../src/tetris/geometry/field.ts";
import { ownState } from "../../src/tetris/review/turns.ts";
import { tetrisSetup } from "../../src/tetris/setup.ts";
import { attacked } from "../../src/tetris/versus/garbage.ts";
import { sample } from "../support/command.js";
import { fakeServices, newsOf } from "../support/host.js";
import { bot, fought, tapsOf } from "../support/tetris-games.js";

const OPENER = { rows: ["XXX.....XX", "XXX....XXX", "XXX...XXXX", "XXX....XXX"], queue: "TJOSZL", held: "I" };

async function opened(from = { rows: [], queue: "OIT" }) {
  const services = await fakeServices({ settings: { "tetris.drop_guard": 0 } });
  const editor = new Editor(services, from);
  const press = async (...keys) => {
    for (const input of keys.flatMap(tapsOf)) {
      editor.perform(input);
      await services.host.settle();
    }
    return editor.scene;
  };
  return { editor, press, host: services.host, rows: () => rowsOf(editor.scene.state.field) };
}

test("a stroke paints every cell that it crosses, erases from its own colour, and is undone whole", async () => {
  const { editor, press, rows } = await opened();
  editor.perform({ type: "paint", cell: [0, 0] });
  editor.perform({ type: "paint", cell: [5, 0], isDrag: true });
  editor.perform({ type: "brush", letter: "T" });
  editor.perform({ type: "paint", cell: [1, 0] });
  expect(rows()).toEqual(["XTXXXX...."]);
  editor.perform({ type: "paint", cell: [1, 0] });
  editor.perform({ type: "paint", cell: [3, 0], isDrag: true });
  expect(rows()).toEqual(["X...XX...."]);
  await press("editor.undo", "editor.undo");
  expect(rows()).toEqual(["XXXXXX...."]);
  await press("editor.undo", "editor.undo", "editor.redo", "editor.redo");
  expect(rows()).toEqual(["XTXXXX...."]);
});

test("the keys paint too", async () => {
  const { editor, press, rows } = await opened();
  await press("editor.switch", "brush.left", "brush.row", "brush.up", "brush.right", "editor.brush", "brush.paint");
  expect([editor.contexts, rows()]).toEqual([
    ["editor", "brush"],
    [".I........", ".XXXXXXXXX"],
  ]);
});

test("a piece waits on the ground, auto-shifts, and can be taken back with its hold", async () => {
  const { editor, press, host, rows } = await opened();
  await press("hold", "floor");
  editor.perform(tapsOf("left")[0]);
  await host.wait(60_000);
  editor.tick();
  expect([rows(), editor.wakeAt]).toEqual([[], Infinity]);
  await press("hardDrop");
  expect([rows(), formatPieces(editor.scene.draft)]).toEqual([["IIII......"], "[O]T"]);
  expect(formatPieces((await press("editor.undo")).draft)).toBe("[O]IT");
  expect(formatPieces((await press("editor.undo")).draft)).toBe("OIT");
  await press("hardDrop");
  expect(editor.offers("editor.redo")).toBe(false);
});

test.each(["editor.bot", "editor.solve", "editor.mirror"])(
  "a hold is part of the position, through %s",
  async (key) => {
    const { editor, press } = await opened();
    const { state } = await press("hold", key);
    expect([state.held.name, state.piece.shape.name, draftIn(editor.fumen).held]).toEqual(["O", "I", "O"]);
  },
);

test("a plan outlasts the hold that it begins with", async () => {
  const { press } = await opened({ rows: ["XXXXXX...."], queue: "OI" });
  expect((await press("editor.solve", "hold")).answer.type).toBe("clears");
});

test("no piece is made up until those that were set have run out", async () => {
  const { editor, press } = await opened({ ...OPENER, queue: "TJ", held: undefined });
  const { answer, state } = await press("editor.solve");
  expect([answer, state.queue.length, draftIn(editor.fumen).queue]).toEqual([
    { type: "noClear", pieces: 2, next: { lines: 4, pieces: 4 } },
    1,
    "TJ",
  ]);
  expect((await press("editor.bot")).answer.advice.plan.map(({ piece }) => piece).join("")).toMatch(/^[TJ]+$/);
  expect((await press("hardDrop")).draft.queue).toBe("J");
  expect((await press("hardDrop")).draft.isRandom).toBe(true);
  expect((await press("editor.undo")).draft.isRandom).toBeUndefined();
});

test("random pieces are enough for four lines, and stay the same until others are set", async () => {
  const { editor, press } = await opened({ rows: [], queue: "" });
  const { queue } = editor.scene.draft;
  expect(queue.length).toBeGreaterThan(10);
  expect((await press("editor.mirror", "editor.mirror")).draft).toMatchObject({ queue, isRandom: true });
  editor.perform({ type: "text", text: "TO" });
  expect([editor.scene.draft.queue, editor.scene.draft.isRandom]).toEqual(["TO", undefined]);
});

test("from versus the bot is asked for attack, against the garbage that was coming", async () => {
  const { state } = fought("editor", [bot(1), bot(1)], 0);
  const start = { rows: Array(4).fill("XXXXXXXXX."), queue: "I" };
  const side = attacked(tetris.start({ ...state.sides[0].setup, start }), 3);
  const { press } = await opened(toEditor({ ...state, sides: [side, side] }).opening);
  expect((await press("editor.switch", "editor.brush", "brush.up", "brush.paint", "editor.undo")).draft.pending).toBe(
    3,
  );
  expect((await press("editor.bot")).answer.aim).toBe("attack");
  expect((await press("editor.follow")).state.incoming).toEqual([]);
});

test("a position from mini keeps its figures", async () => {
  const game = tetris.start(tetrisSetup({ mode: "mini", seed: "a" }));
  const { editor, press, rows } = await opened(toEditor(game).opening);
  editor.perform({ type: "text", text: "LSI" });
  await press("hardDrop");
  expect([rows(), editor.scene.draft.queue, editor.offers("editor.play")]).toEqual([["...S...."], "I", false]);
});

test("a field that is painted to the top ends nothing", async () => {
  const { editor, press, rows } = await opened({ rows: Array(22).fill("XXXXXXXXX."), queue: "O" });
  await press("hardDrop", "hold", "hardDrop");
  expect([editor.scene.state.outcome, rows().length]).toEqual(["unfinished", 22]);
  expect((await press("editor.bot")).answer).toEqual({ type: "noMove" });
});

test("the solver's clears are shown in turn, and one can be played to its end", async () => {
  const { press, rows } = await opened(OPENER);
  const first = await press("editor.solve");
  const second = await press("editor.solve");
  expect([first.answer.at, second.answer.at, second.outlines.length]).toEqual([0, 1, 4]);
  expect(second.outlines).not.toEqual(first.outlines);
  await press(...Array(4).fill("editor.follow"));
  expect(rows()).toEqual([]);
});

test("an answer goes when the position changes, even one that is still on its way", async () => {
  const { editor, press, host } = await opened({ ...OPENER, queue: "SSSSSSSSSSSS", held: "S" });
  expect((await press("editor.solve")).answer).toEqual({ type: "noClear", pieces: 13, next: undefined });
  host.holdUp("quick");
  expect((await press("editor.bot")).answer).toEqual({ type: "thinking" });
  await press("editor.mirror");
  await host.letThrough("quick");
  expect([editor.scene.answer, editor.scene.draft.held, editor.scene.draft.rows[0]]).toEqual([
    undefined,
    "Z",
    "XX.....XXX",
  ]);
});

test("its fumen and its link open the same position", async () => {
  const { editor } = await opened(OPENER);
  expect([editor.fumen, editor.linkFrom("https://example.org/#/old")].map((text) => draftIn(text))).toEqual([
    OPENER,
    OPENER,
  ]);
});

test("a game can be started from it, as practice", async () => {
  const { editor, press } = await opened(OPENER);
  const news = newsOf(editor);
  await press("editor.play");
  const { playthrough } = news[0].opening.session;
  expect([playthrough.setup.start, [...playthrough.practice]]).toEqual([OPENER, ["board"]]);
});

test.each([
  ["tosz", { queue: "TOSZ" }],
  [" [i] t, o ", { queue: "TO", held: "I" }],
  ["#Q=[](T)IO", { queue: "TIO" }],
])("the pieces %j are read", (text, pieces) => {
  expect(parsePieces(text)).toEqual(pieces);
});

test.each(["TXO", "[TI]O", "T".repeat(29)])("the pieces %j are refused", (text) => {
  expect(() => parsePieces(text)).toThrow(/not a piece|at most 28/);
});

test("it opens from a game in play, which pauses and becomes practice, and shows no piece that was out of sight", async () => {
  const services = await fakeServices();
  const play = new TetrisPlay(services, { session: Session.begin(services, newTetrisGame(services.settings, {})) });
  const news = newsOf(play);
  for (const input of ["continue", ...tapsOf("hardDrop"), "game.edit"]) play.perform(input);
  const { editor, rows } = await opened(news.at(-1).opening);
  expect([play.isPaused, [...play.game.playthrough.practice], rows()]).toEqual([
    true,
    ["hint"],
    rowsOf(play.state.field),
  ]);
  expect(editor.scene.draft.queue).toHaveLength(6);
});

test.each(["tetris-dig.v1", "tetris-nes-b.v1", "tetris-mini.v1", "tetris-custom.v1", "versus.v1"])(
  "it opens from a moment of the replay %s",
  async (name) => {
    const viewer = new Viewer(await fakeServices(), parseRecording(sample(`${name}.replay`)));
    const news = newsOf(viewer);
    for (const command of ["replay.next", "replay.next", "replay.edit"]) viewer.perform(command);
    const { press, rows } = await opened(news.at(-1).opening);
    const before = rowsOf(ownState(viewer.scene.state).field);
    expect(rows()).toEqual(before);
    await press("editor.bot", "hardDrop");
    expect(rows()).not.toEqual(before);
  },
);

test("it opens from a review, before the piece on show", async () => {
  const services = await fakeServices();
  const reviewer = new TetrisReviewer(services, parseRecording(sample("faults/capped-well.replay")));
  const news = newsOf(reviewer);
  await services.host.settle();
  for (const command of ["review.next_mistake", "review.edit"]) reviewer.perform(command);
  expect((await opened(news[0].opening)).editor.scene.draft).toMatchObject({
    rows: Array(4).fill("XXXXXXXXX."),
    queue: "OSZLJT",
  });
});
