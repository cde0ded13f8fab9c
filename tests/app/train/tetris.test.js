import { expect, test } from "vitest";
import { focused } from "../../../src/app/games/finesse.ts";
import { tetrisSubject } from "../../../src/app/train/tetris/subject.ts";
import { Trainer } from "../../../src/app/train/trainer.ts";
import { dressed } from "../../../src/app/words/tetris-training.ts";
import { Playthrough } from "../../../src/core/record/playthrough.ts";
import { formatReplay } from "../../../src/core/record/replay.ts";
import { keysTo } from "../../../src/tetris/bot/hands.ts";
import { isSameChoice } from "../../../src/tetris/bot/situation.ts";
import { tetris } from "../../../src/tetris/game.ts";
import { cellsOf } from "../../../src/tetris/geometry/piece.ts";
import { summarise } from "../../../src/tetris/results/summary.ts";
import { digestOf } from "../../../src/tetris/train/digest.ts";
import { generateTask } from "../../../src/tetris/train/generate.ts";
import { LESSONS } from "../../../src/tetris/train/lessons.ts";
import { problemsIn } from "../../../src/tetris/train/own.ts";
import { mirroredTask, solves } from "../../../src/tetris/train/proof.ts";
import { THEMES } from "../../../src/tetris/train/task.ts";
import { sample } from "../../support/command.js";
import { begun as begunGame } from "../../support/tetris.js";
import { bot, coached, played, scripted, tapsOf, withMisdrop } from "../../support/tetris-games.js";
import { playOut, targetKeys } from "../../support/tetris-player.js";
import { notesIn, servicesWith, startWorkout } from "../../support/training.js";

async function begun(plan, given) {
  const services = given ?? (await servicesWith());
  services.settings.change("tetris.drop_guard", 0);
  const player = await startWorkout(services, plan, tetrisSubject);
  const press = async (...keys) => {
    for (const input of keys.flatMap(tapsOf)) await player.send(input);
    return player.workout.scene;
  };
  const exercise = () => player.workout.scene.exercise;
  const solve = async () => {
    const { solution, goal } = exercise().task;
    for (const move of solution.slice(0, goal.pieces ?? 1)) await press(...keysTo(exercise().state, move));
    return player.workout.scene;
  };
  const said = () =>
    dressed(tetrisSubject, player.workout.scene, exercise())
      .advice.note.said.map(([text]) => text)
      .join(" ");
  return { ...player, services, press, solve, exercise, said };
}

function stored(game, id) {
  const entry = { ...summarise(game.state), id, at: "2030-05-01T12:00:00.000Z", practice: [], outcome: "lost" };
  return { entry, replay: formatReplay(game.game, game.toReplay()) };
}

test.each(THEMES)("generated puzzles of %s are solved by their solutions, either way round, and differ", (theme) => {
  const tasks = ["1", "2", "3", "4", "5", "6"].map((seed) => generateTask(theme, seed).body);
  for (const task of [...tasks, ...tasks.map(mirroredTask)]) {
    tetrisSubject.checkBody(JSON.parse(JSON.stringify(task)));
    expect([solves(task, task.solution), solves(task, task.solution.slice(0, -1))]).toEqual([true, false]);
  }
  expect(new Set(tasks.map(({ rows }) => rows.join())).size).toBe(6);
  expect(tasks.map(mirroredTask)).not.toEqual(tasks);
  expect(generateTask(theme, "1").body).toEqual(tasks[0]);
});

test("the course can be played through with keys, and a lesson that goes wrong starts again", async () => {
  const { press, solve, next, said, services, exercise } = await begun({ type: "course" });
  expect((await press("hardDrop", "hardDrop")).phase).toBe("asking");
  expect([said(), exercise().piecesLeft]).toEqual([expect.stringMatching(/^Not yet/), 2]);
  for (const { name } of LESSONS) {
    expect((await solve()).result, name).toMatchObject({ isRight: true });
    await next();
  }
  expect(notesIn(services).map(({ name }) => name)).toEqual(LESSONS.map(({ name }) => name));
});

test("undo is free before the last piece, and a hint is not", async () => {
  const { press, solve, send, next, exercise } = await begun({ type: "theme", theme: "tspin" });
  await press("hardDrop");
  await send("puzzle.undo");
  expect((await solve()).result).toEqual({ isRight: true, wasHelped: false });
  await next();
  await send("advice.hint");
  expect(exercise().outlines.map(({ step }) => step)).toEqual([1]);
  expect((await solve()).result).toEqual({ isRight: true, wasHelped: true });
});

test("a miss shows the solution from the start, can be tried again, and comes back mirrored", async () => {
  const { press, solve, send, next, exercise, services, workout } = await begun({
    type: "theme",
    theme: "perfect-clear",
  });
  const { task } = exercise();
  expect(workout.offers("puzzle.edit")).toBe(false);
  await press(...Array(task.goal.pieces + 2).fill("hardDrop"));
  expect(exercise()).toMatchObject({ phase: "wrong", plan: task.solution, piecesLeft: task.goal.pieces });
  await send("puzzle.undo");
  expect(await solve()).toMatchObject({ missed: 1, right: 0, exercise: { phase: "right" } });
  await services.host.wait(360_000);
  expect((await next()).item.type).toBe("due");
  expect(exercise().task.rows).toEqual(mirroredTask(task).rows);
});

test("stored puzzles come back when they are due, and can be solved", async () => {
  const services = await servicesWith();
  await services.host.store.log("training").append(sample("training-tetris.v1.jsonl"));
  const { solve, next, workout } = await begun({ type: "today" }, services);
  const solved = [];
  for (; workout.scene.item.type === "due"; await next())
    solved.push([workout.scene.item.puzzle.id, (await solve()).result.isRight]);
  expect([solved.sort(), services.reports]).toEqual([
    [
      ["0behela0bk-35", true],
      ["tspin/1", true],
    ],
    [],
  ]);
});

test("a held key shifts a puzzle's piece by itself", async () => {
  const { send, workout, services, exercise } = await begun({ type: "course" });
  await send(tapsOf("left")[0]);
  const { x } = exercise().state.piece;
  await services.host.wait(workout.wakeAt - services.host.now());
  workout.tick();
  expect(exercise().state.piece.x).toBe(x - 1);
});

test("a misdrop in the player's own game becomes a puzzle whose answers leave it out, and sound games give none", async () => {
  const game = played({ mode: "dig", lines: 30 }, withMisdrop(bot(), 9), 16);
  const { occasions } = digestOf(game.toReplay());
  const [{ body }] = problemsIn(
    game.toReplay(),
    occasions.filter(({ key }) => key === 9),
  );
  expect(body.goal.answers.some((answer) => isSameChoice(answer, body.origin.played))).toBe(false);
  const sound = played({ mode: "sprint" }, coached(), 30).toReplay();
  expect([digestOf(sound).occasions, problemsIn(sound, [{ key: 5 }, { key: 99 }])]).toEqual([
    [],
    [undefined, undefined],
  ]);

  const { said, solve, workout } = await begun({ type: "today" }, await servicesWith([stored(game, "dug")]));
  expect([workout.scene.item.type, said()]).toEqual([
    "own",
    expect.stringMatching(/^Find the best move to dig.*You went wrong here/),
  ]);
  expect((await solve()).result.isRight).toBe(true);
  expect(said()).toMatch(/^Right\. The . .+\. In your game the . (left|buried)/);
});

test("insights chart lost games too, leave exercises out, and name the pieces and columns that cost most", async () => {
  const round = "100 wallLeft 50 hardDrop 100 wallRight 50 hardDrop 300 left 99 right 99 cw 99 ccw 99 hardDrop ";
  const games = Array.from({ length: 6 }, (_, at) => {
    const replay = scripted(
      { mode: "zen", seed: `${at}`, start: { rows: [], queue: "IOT".repeat(4) } },
      round.repeat(4).trim(),
    );
    return stored(Playthrough.from(tetris, replay), `game${at}`);
  });
  const services = await servicesWith([...games, stored(played({ mode: "finesse" }, bot(), 0), "finesse")]);
  const trainer = await Trainer.open(services, tetrisSubject);
  await services.host.settle();
  const { analysed, trends, facets } = trainer.scene.insights;
  const weak = (rows) => rows.filter(({ isWeak }) => isWeak).map(({ name, errors }) => [name, errors]);
  expect([analysed, weak(facets.pieces), weak(facets.columns)]).toEqual([6, [["T", 24]], [["4", 24]]]);
  expect(Object.keys(trends[0].months[0].medians)).toEqual(["piecesPerSecond", "keysPerPiece", "attackPerMinute"]);

  const setupOf = (choice) => focused(services, { mode: "finesse", ...choice });
  expect([(await setupOf()).focus, (await setupOf({ seed: "a" })).focus]).toEqual([
    { pieces: "T", columns: [3] },
    undefined,
  ]);
});

test("the finesse trainer deals the pieces and columns of its focus more often", () => {
  const sharesWith = (focus) => {
    const targets = ["a", "b", "c", "d", "e", "f"].flatMap((seed) => {
      const game = begunGame({ mode: "finesse", seed, focus });
      playOut(game, targetKeys);
      return game.locks.map(({ piece }) => piece);
    });
    const share = (test) => targets.filter(test).length / targets.length;
    return [
      share(({ shape }) => shape.name === "T"),
      share((piece) => Math.min(...cellsOf(piece).map(([x]) => x)) === 3),
    ];
  };
  const [plain, aimed] = [undefined, { pieces: "T", columns: [3] }].map(sharesWith);
  expect(aimed.map((share, at) => share > 1.5 * plain[at])).toEqual([true, true]);
});
