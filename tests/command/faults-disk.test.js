import { expect, test } from "vitest";
import { actionsOf, Home, inShell, linesOf, preloaded, sample } from "../support/command.js";
import { choose, select } from "../support/screens.js";
import { KEYS } from "../support/terminal.js";

const SAVE = sample("save.v1.replay");
const HISTORY = sample("history.v1.jsonl");
const FILES = { "saves/sample.replay": SAVE, "history.jsonl": HISTORY };
/** Of the games in `HISTORY`. */
const WON = 4;

const killedAt = (step) => ({ command: preloaded("kill-in-write"), env: { KILL_AT: String(step) } });

/** Resumes the sample save again and again, killed at each change to the disk in turn, until it gets through. */
async function* killsWhile(input) {
  for (let step = 1; ; step++) {
    const home = new Home(FILES);
    const { signal } = await home.run(["resume"], { input, ...killedAt(step) });
    if (signal !== "SIGKILL") return expect(step).toBeGreaterThan(3);
    yield home;
  }
}

test("a kill at any point of saving leaves the old game or the new", async () => {
  const before = actionsOf(SAVE);
  for await (const home of killsWhile("f 4 4\nq\n")) {
    expect(home.saves()).toHaveLength(1);
    expect([before, [...before, "flag 3 3"]]).toContainEqual(await home.lastActions());
  }
});

test("a kill at any point of filing loses no game and counts none twice, even when mended a month later", async () => {
  for await (const home of killsWhile("5 5\n")) {
    const later = { command: preloaded("fixed-date"), env: { FIXED_DATE: "2999-01-01T00:00:00Z" } };
    await home.run(["resume"], { input: "5 5\n", ...later });
    expect(home.read("history.jsonl").startsWith(HISTORY)).toBe(true);
    expect(JSON.parse((await home.run(["stats", "--json"])).stdout).mines.won).toBe(WON + 1);
    expect(await home.lastActions()).toEqual([...actionsOf(SAVE), "open 4 4"]);
    expect(home.saves()).toEqual([]);
  }
});

test("a kill while a setting is stored keeps the others, and spoils no later one", async () => {
  const home = new Home({ "settings.jsonl": '{"version":1,"name":"tetris.arr","value":7,"over":null}\n' });
  for (const options of [killedAt(1), {}]) {
    const terminal = home.launch([], options);
    await choose(terminal, "Settings", "Reduced motion");
    await select(terminal, "Reduced motion");
    await terminal.quit(`${KEYS.enter}qq`);
  }
  const { values } = JSON.parse((await home.run(["config", "--json"])).stdout);
  expect(values).toMatchObject({ "tetris.arr": 7, reduced_motion: true });
});

/** File permissions do not bind root, but these do. */
const BROKEN_DISKS = [
  ["full", () => ({ command: inShell('ulimit -f 0; exec "$@"') })],
  ["not writable", (home) => ({ env: { MINOFIELD_HOME: home.path("board.txt/home") } })],
];

test.each(BROKEN_DISKS)("line mode plays on when the disk is %s, and says so once", async (_, options) => {
  const home = new Home();
  const { code, stdout, stderr } = await home.play("1 5\nundo\n1 5\nundo\n1 5\n5 5\n", options(home));
  expect(code).toBe(0);
  expect(stdout).toContain("You win");
  expect(linesOf(stderr)).toEqual([expect.stringContaining("Cannot save games")]);
  expect(home.list("saves")).toEqual([]);
});

test.each(BROKEN_DISKS)(
  "the screen plays on when the disk is %s, and never claims to have saved",
  async (_, options) => {
    const home = new Home();
    const terminal = await home.open(["mines", "--board", home.board], options(home));
    await terminal.press("KL ", "Cannot save games");
    await terminal.press(`J${KEYS.enter}`, "You win");
    expect((await terminal.quit("tKL q")).exitCode).toBe(0);
    expect(terminal.text().match(/Cannot save|Saved/g)).toEqual(["Cannot save"]);
  },
);

test("a full disk does not harm the save that was there", async () => {
  const home = new Home(FILES);
  await home.run(["resume"], { input: "f 4 4\nq\n", command: inShell('ulimit -f 0; exec "$@"') });
  expect(home.saves()).toEqual([SAVE]);
});

test("a game whose history line did not fit is filed once there is room", async () => {
  const home = new Home({ ...FILES, "history.jsonl": HISTORY.padEnd(4000, "\n") });
  const { stderr } = await home.run(["resume"], { input: "5 5\n", command: inShell('ulimit -f 4; exec "$@"') });
  expect(stderr).toContain("Cannot save games");
  await home.run(["resume"]);
  expect(JSON.parse((await home.run(["stats", "--json"])).stdout).mines.won).toBe(WON + 1);
});
