// A whole folder as 969c6a5 wrote it, with that release's own answers about it in answers.json.
import fs from "node:fs";
import { expect, test } from "vitest";
import { Home, jsonLines, sample, samplePath } from "../support/command.js";

const ANSWERS = JSON.parse(sample("folder.969c6a5/answers.json"));

function releasedHome() {
  const home = new Home();
  fs.cpSync(samplePath("folder.969c6a5"), home.root, { recursive: true });
  return home;
}

test("its statistics, settings and every game read as they did", async () => {
  const home = releasedHome();
  expect(await home.json("stats")).toEqual(ANSWERS.stats);
  expect((await home.json("config")).values).toMatchObject(ANSWERS.settings);
  for (const [name, result] of Object.entries(ANSWERS.games)) expect(await home.json("replay", name)).toEqual(result);
  const listed = jsonLines((await home.run(["stats", "--games", "--json"])).stdout);
  expect(listed.map(({ file }) => fs.existsSync(file))).toEqual(Array(5).fill(true));
});

const SAVES = Object.keys(ANSWERS.games).filter((name) => name.startsWith("saves/"));

test.each(SAVES)("%s is continued under its own name, and is the same game in the new format", async (name) => {
  const home = new Home({ [name]: sample(`folder.969c6a5/${name}`) });
  const terminal = await home.open(["resume"]);
  await terminal.waitFor("Paused");
  await terminal.quit();
  expect(home.read(name)).toMatch(/^\{"format":"minofield-save","version":2/);
  expect(await home.json("replay", name)).toEqual(ANSWERS.games[name]);
});
