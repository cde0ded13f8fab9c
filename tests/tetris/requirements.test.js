import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const TAGS = `SinglePlayer Cmd LineOfBlocks LineFull ScreenSize BlocksDrop FiguresType MoveLimit FigureLifeTime
  BlocksNotOverlap NoPendingCommands OnTimerCommand`
  .split(/\s+/)
  .map((name) => `REQ_${name}`);

const fromRoot = (path) => new URL(`../../${path}`, import.meta.url);
const read = (path) => readFileSync(fromRoot(path), "utf8");

function readAll(folder, ending) {
  const paths = readdirSync(fromRoot(folder), { recursive: true }).filter((path) => path.endsWith(ending));
  return paths.map((path) => read(`${folder}/${path}`)).join("\n");
}

const testNames = () =>
  readAll("tests", ".test.js")
    .match(/(?<=^\s*test\(")[^"]*/gm)
    .join("\n");

test.each([
  ["docs/requirements.md", () => read("docs/requirements.md")],
  ["the source", () => readAll("src", ".ts")],
  ["the test names", testNames],
])("the twelve requirement tags, and no others, stand in %s", (_, text) => {
  expect([...new Set(text().match(/REQ_[A-Z]\w+/g))].sort()).toEqual(TAGS.toSorted());
});
