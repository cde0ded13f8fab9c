import { expect, test } from "vitest";
import { OpenerList } from "../../src/app/openers/list.ts";
import { OpenerPlay } from "../../src/app/openers/play.ts";
import { BUTTON_COMMANDS } from "../../src/app/play/pad.ts";
import { wordLesson } from "../../src/app/words/openers.ts";
import { sample } from "../support/command.js";
import { fumenOf } from "../support/fumen.js";
import { fakeServices } from "../support/host.js";
import { guidedKeys, TKI_FUMEN, TKI_PICTURE } from "../support/openers.js";

async function student(store) {
  const services = await fakeServices({ store, settings: { "tetris.drop_guard": 0 } });
  const list = await OpenerList.open(services);
  let play;
  const press = (buttons) => {
    for (const button of buttons) {
      services.host.time += 400;
      play.tick();
      play.perform({
        type: "key",
        id: `${button}${services.host.time}`,
        phase: "press",
        command: BUTTON_COMMANDS[button],
        isHeld: false,
      });
    }
  };
  return {
    services,
    list,
    press,
    async open(name) {
      play = await OpenerPlay.open(services, await list.play(name));
      play.perform("continue");
      return play;
    },
    /** Plays to the end, and says what the run led to. */
    run({ misses = false } = {}) {
      while (misses && play.state.tally.faults === 0) press(["hold", "hardDrop"]);
      while (!play.isOver) press(guidedKeys(play.state));
      return play.scene.lesson;
    },
    async steps() {
      await services.archive.settled();
      await list.refresh();
      return Object.fromEntries(list.scene.openers.map(({ name, step }) => [name, step]));
    },
  };
}

test("clean runs fade the guide until the opener is learned, and misses bring it back", async () => {
  const { open, run, steps } = await student();
  const play = await open("tki");
  const queues = new Set();
  const next = (options) => {
    const { guide, queue } = play.state.setup.deal;
    queues.add(queue);
    const { step } = run(options);
    play.perform("game.restart");
    return `${guide} ${step}`;
  };
  const clean = Array.from({ length: 8 }, () => next());
  expect(clean.join()).toBe("shape 1,shape 2,piece 3,piece 4,none 5,none 6,none 7,none 7");
  expect(wordLesson(play.scene.lesson)[0].text).toBe("Learned.");
  expect(await steps()).toEqual({ tki: 7, "dt-cannon": 0, mko: 0, pco: 0 });
  expect([1, 2, 3].map(() => next({ misses: true }))).toEqual(["none 5", "none 3", "piece 1"]);
  expect(queues.size).toBe(11);
  await play.close();
  expect((await open("tki")).state.setup.deal.guide).toBe("shape");
  expect((await steps()).tki).toBe(1);
});

test("a retry and an undo are practice, and a miss counts though the run is given up", async () => {
  const { open, run, steps, press } = await student();
  const play = await open("mko");
  const { queue } = play.state.setup.deal;
  expect(run()).toEqual({ step: 1, run: "clean" });
  play.perform("game.undo");
  expect(run()).toEqual({ step: 1, run: "practice" });
  play.perform("game.retry");
  expect([play.state.setup.deal.queue, run()]).toEqual([queue, { step: 1, run: "practice" }]);
  play.perform("game.restart");
  expect((await steps()).mko).toBe(1);
  while (play.state.tally.pieces === 0) press(guidedKeys(play.state));
  while (play.state.tally.faults === 0) press(["hardDrop"]);
  play.perform("game.restart");
  expect([play.scene.lesson.step, (await steps()).mko]).toEqual([0, 0]);
});

test.each(["My TKI", "開幕TSD", "<b>x</b>"])("an opener named %s is added, learned and removed", async (name) => {
  const { services, list, open, run, steps } = await student();
  await list.add(` ${name} `, TKI_FUMEN);
  expect(list.scene.openers.at(-1)).toMatchObject({ name, isOwn: true, rows: TKI_PICTURE, step: 0 });
  const play = await open(name.toLowerCase());
  run();
  expect((await (await student(services.host.store)).steps())[name]).toBe(1);
  await list.remove(name);
  expect(list.scene.openers).toHaveLength(4);
  play.perform("game.restart");
  expect(play.state.setup.deal.name).toBe(name);
  services.host.time += 1000;
  await list.add(name, TKI_FUMEN);
  expect([(await steps())[name], services.reports]).toEqual([0, []]);
});

test("what cannot be added or removed is refused, and nothing is stored", async () => {
  const { list } = await student();
  await list.add("mine", TKI_FUMEN);
  const refusals = [
    [list.add(" ", TKI_FUMEN), "needs a name"],
    [list.add("x".repeat(31), TKI_FUMEN), "at most 30"],
    [list.add("a\x1b[2J", TKI_FUMEN), "control characters"],
    [list.add("TKI", TKI_FUMEN), "is built in"],
    [list.add("tspin-double", TKI_FUMEN), "is built in"],
    [list.add("Mine", TKI_FUMEN), "already"],
    [list.add("other", "hello"), "not a fumen"],
    [list.add("other", fumenOf({ rows: ["OOOOOO....", "OOOOOO...."] })), "no bags can build"],
    [list.remove("tki"), "cannot be removed"],
    [list.remove("other"), "no opener named"],
    [list.play("tik"), 'Did you mean "tki"?'],
  ];
  await Promise.all(refusals.map(([work, message]) => expect(work).rejects.toThrow(message)));
  await list.refresh();
  expect(list.scene.openers).toHaveLength(5);
});

test("stored openers are read in order of time, however their lines were merged, and can be played", async () => {
  const { services, steps, open, run } = await student();
  const lines = sample("training-openers.v1.jsonl").trimEnd().split("\n");
  await services.host.store.log("training").append(`${lines.reverse().join("\n")}\n`);
  expect(Object.keys(await steps()).slice(4)).toEqual(["My TKI"]);
  await open("My TKI");
  expect([run().run, services.reports]).toEqual(["clean", []]);
});
