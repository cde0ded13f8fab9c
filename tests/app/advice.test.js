// Hints, the heat map and the coach, through the games that have them.
import { expect, test } from "vitest";
import { fakeServices, newsOf } from "../support/host.js";
import { click, minesPlay, storedGames, tap, tetrisPlay } from "../support/plays.js";

async function advised(command) {
  const services = await fakeServices();
  const play = minesPlay(services);
  click(play, "open 0 4");
  play.perform(command);
  await services.host.settle();
  return { services, play };
}

test("a hint says whether, where and why, as values, and is then put away", async () => {
  const { services, play } = await advised("advice.hint");
  const roles = () => [...new Set(play.scene.hint.marks.map(({ role }) => role))];
  expect([play.scene.hint.step, roles(), play.scene.cursor]).toEqual([0, [], [0, 4]]);
  play.perform("advice.hint");
  expect([roles(), play.scene.cursor]).toEqual([["safe"], [4, 4]]);
  play.perform("advice.hint");
  expect(roles()).toEqual(expect.arrayContaining(["mine", "safe"]));
  expect(JSON.stringify(play.scene.hint)).not.toMatch(/\w \w/);
  play.perform("advice.hint");
  expect(play.scene.hint).toBeUndefined();
  expect([...storedGames(services)[0].playthrough.practice]).toEqual(["hint"]);
});

test("what the rules promise of the first click is no help, and needs no solver", async () => {
  const services = await fakeServices();
  const play = minesPlay(services, { board: "Start at row 1, column 3/*../..." });
  play.perform("advice.hint");
  await services.host.settle();
  expect(play.scene.hint).toEqual({ type: "start", cell: [0, 2], isMarked: true });
  expect([services.host.requests, storedGames(services)]).toEqual([[], []]);
});

test("a hint for a board that has since changed never shows", async () => {
  const services = await fakeServices();
  const play = minesPlay(services);
  services.host.holdUp("quick");
  click(play, "open 0 4");
  play.perform("advice.hint");
  await services.host.settle();
  click(play, "flag 0 0");
  await services.host.letThrough("quick");
  expect(play.scene).toMatchObject({ isThinking: false });
  expect(play.scene.hint).toBeUndefined();
});

test("the heat map follows the game, and fast play queues no stale counts", async () => {
  const { services, play } = await advised("advice.heat_map");
  expect(play.scene.heat.risks[0]).toBe(1);
  click(play, "flag 0 0", "unflag 0 0", "flag 3 3", "unflag 3 3");
  expect(play.scene.heat).toBeUndefined();
  await services.host.settle();
  expect([play.scene.heat.risks[24], services.host.requests.length]).toEqual([0, 2]);
});

test("reading a scene starts no work, and a new game gets no advice unasked", async () => {
  const { services, play } = await advised("advice.heat_map");
  play.perform("game.retry");
  click(play, "open 0 4");
  expect(play.scene.heat).toBeUndefined();
  await services.host.settle();
  expect([play.scene.heat, services.host.requests.length]).toEqual([undefined, 1]);
});

test("the coach has a plan for each piece, which stays as the piece moves", async () => {
  const services = await fakeServices();
  const play = tetrisPlay(services);
  tap(play, "advice.hint");
  await services.host.settle();
  const first = play.scene;
  tap(play, first.advice.advice.plan[0].x < 4 ? "right_wall" : "left_wall");
  const { advice, outlines } = play.scene;
  expect([advice.advice, outlines, services.host.requests.length]).toEqual([first.advice.advice, first.outlines, 1]);
  expect(outlines.map(({ step }) => step)).toEqual(advice.advice.plan.map((_, at) => at + 1));
  tap(play, "hard_drop");
  expect(play.scene.advice).toBeUndefined();
  await services.host.settle();
  expect(play.scene.advice).toMatchObject({ type: "coach", advice: { reason: { type: expect.any(String) } } });
  play.perform("game.restart");
  await services.host.settle();
  expect(play.scene.advice).toBeUndefined();
});

test("the coach says so where it cannot judge", async () => {
  const play = tetrisPlay(await fakeServices(), { mode: "mini" });
  const news = newsOf(play);
  tap(play, "advice.hint");
  expect(news).toEqual([{ type: "notice", notice: { type: "cannotJudge" } }]);
});
