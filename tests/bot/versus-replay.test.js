import { beforeAll, expect, test } from "vitest";
import { InputError } from "../../src/core/errors.ts";
import { Playthrough } from "../../src/core/record/playthrough.ts";
import { formatReplay } from "../../src/core/record/replay.ts";
import { versus } from "../../src/tetris/versus/game.ts";
import { parseVersusReplay } from "../../src/tetris/versus/replay.ts";
import { botGame, HUMAN, versusSetup } from "../support/bots/duel.js";

const FIVE_MINUTES = 300_000;
let game;
beforeAll(() => {
  game = botGame({ rounds: 99 }, { untilMs: FIVE_MINUTES, turnMs: 700 });
});

const reread = (played) => Playthrough.from(versus, parseVersusReplay(formatReplay(versus, played.toReplay())));

test("a five-minute game, with garbage both ways, comes back from its text", () => {
  const copy = reread(game);
  expect(Math.min(...game.state.attack)).toBeGreaterThan(5);
  expect(copy.state).toEqual(game.state);
  expect(copy.actions).toEqual(game.actions);
});

test("seeking either way gives the states that playing straight through does", () => {
  const times = [0, 1499, 1500, 31_007, 90_000, 150_500, 222_222, 299_999, game.time];
  const waiting = [...game.actions];
  let state = versus.start(game.setup);
  const straight = times.map((time) => {
    while (waiting[0]?.time <= time) state = versus.step(state, waiting[0].time, waiting.shift().action).state;
    return versus.step(state, time).state;
  });
  for (const place of [8, 3, 7, 0, 6, 5, 4, 1, 2, 8]) expect(game.at(times[place]).state).toEqual(straight[place]);
});

function forfeited(rival) {
  const played = new Playthrough(versus, versusSetup({ players: [HUMAN, rival] }));
  played.act(1600, { side: 0, type: "press", button: "left" });
  played.act(1900, { side: 1, type: "forfeit" });
  return played;
}

test("held keys and a forfeit come back too, and a command in the file does not", () => {
  const { state } = reread(forfeited({ kind: "outside", name: "Rival", command: "rival --fast" }));
  expect(state).toEqual(forfeited({ kind: "outside", name: "Rival" }).state);
  expect(state).toMatchObject({ outcome: "won", forfeited: 1, time: 1900 });
});

test.each([
  ["a third side", "b forfeit", "c forfeit"],
  ["an action without a side", "a +left", "+left"],
  ["an action that versus lacks", "a +left", "a finish"],
  ["no rounds", '"rounds":2', '"rounds":0'],
  ["a level that there is not", '"level":1', '"level":99'],
  ["a third player", '"players":[', '"players":[{"kind":"human"},'],
  ["an escape in a name", '"bot","level":1', '"outside","name":"\\u001b[2J"'],
])("a replay with %s is refused", (_, good, bad) => {
  const text = formatReplay(versus, forfeited({ kind: "bot", level: 1 }).toReplay());
  expect(parseVersusReplay(text).actions).toHaveLength(2);
  expect(() => parseVersusReplay(text.replace(good, bad))).toThrow(InputError);
});
