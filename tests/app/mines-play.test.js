import { expect, test } from "vitest";
import { newMinesGame } from "../../src/app/games/mines.ts";
import { MinesPlay } from "../../src/app/play/mines.ts";
import { Session } from "../../src/app/play/session.ts";
import { PRESETS } from "../../src/mines/size.ts";
import { fakeServices } from "../support/host.js";
import { click, minesPlay, started, wordsOf } from "../support/plays.js";

const press = (play, phase, button, cell) => play.perform({ type: "button", phase, button, cell });

test("the cursor stops at the edges, and commands act where it is", async () => {
  const play = minesPlay(await fakeServices({ settings: { "mines.question_marks": true } }));
  for (const command of ["leap_up", "left_edge", "left", "flag", "flag"]) play.perform(`mines.${command}`);
  expect(play.scene.cursor).toEqual([0, 0]);
  expect(play.state).toMatchObject({ flags: 0, moves: 2 });
});

test("both buttons show what they would open, and chord once, at the first release", async () => {
  const play = minesPlay(await fakeServices());
  click(play, "open 1 1", "flag 0 0");
  press(play, "down", "right", [1, 1]);
  press(play, "down", "left", [1, 1]);
  expect(play.scene.pressed).toHaveLength(7);
  press(play, "up", "right", [1, 1]);
  press(play, "up", "left", [4, 4]);
  expect([play.state.clicks, play.scene.pressed]).toEqual([{ left: 1, right: 1, chord: 1 }, []]);
});

async function dealing() {
  const services = await fakeServices();
  const session = Session.begin(services, newMinesGame(services.settings, { size: PRESETS.expert, noGuess: true }));
  const play = started(MinesPlay, services, session);
  services.host.holdUp("quick");
  click(play, "open 8 8", "flag 8 8");
  await services.host.settle();
  expect(play.scene.isDealing).toBe(true);
  return { host: services.host, play, session };
}

test("clicks wait in order while the solver lays the mines", async () => {
  const { host, play, session } = await dealing();
  await host.letThrough("quick");
  expect([play.scene.isDealing, wordsOf(session.playthrough)]).toEqual([false, ["open 8 8", "flag 8 8"]]);
});

test.each(["game.pause", "game.restart"])("after %s, the clicks that were waiting are dropped", async (command) => {
  const { host, play } = await dealing();
  play.perform(command);
  await host.letThrough("quick");
  expect([play.scene.isDealing, play.state.opened]).toEqual([false, 0]);
});
