// The command's chunks are linked by the build. Some load only well into a game, where no quick test would meet a crash.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { runInThisContext } from "node:vm";
import { expect, test } from "vitest";
import { link } from "../../scripts/link.js";
import { BIN } from "../support/terminal.js";

const folder = dirname(BIN);
const chunks = readdirSync(join(folder, "chunks"));

test("every chunk is a plain script, with no import() and nothing to load that is not there", () => {
  expect(chunks.length).toBeGreaterThan(50);
  for (const name of chunks) {
    const code = readFileSync(join(folder, "chunks", name), "utf8");
    expect(runInThisContext(code)).toBeTypeOf("function");
    expect(code).not.toMatch(/\bimport\(/);
    for (const [, wanted] of code.matchAll(/\bload\("\.\/([^"]+)"\)/g)) expect(chunks).toContain(wanted);
  }
});

test("linking keeps every kind of import and export that esbuild writes", async () => {
  const code = `import{a as $b,c}from"./x.js";import"./y.js";var d=$b+c;import os from"node:os";var e=()=>import("./x.js");export{d as sum,e,os as system};`;
  const asked = [];
  const load = (name) => asked.push(name) && { a: 1, c: 2 };
  const { sum, e, system } = runInThisContext(link(code))(load);
  expect([sum, system, asked]).toEqual([3, { a: 1, c: 2 }, ["./x.js", "./y.js", "node:os"]]);
  expect(await e()).toEqual({ a: 1, c: 2 });
});

test("a game's start holds nothing of the other game, the parser or the solver", () => {
  const start = (name) => readFileSync(join(folder, `${name}.start.js`), "utf8");
  const marks = { tetris: "Back-to-back", mines: "contradicts a number", parser: "commander.", solver: "tooHard" };
  const found = (name) => Object.keys(marks).filter((mark) => start(name).includes(marks[mark]));
  expect(["mines", "tetris", "mines-options"].map(found)).toEqual([["mines"], ["tetris"], ["mines", "parser"]]);
  expect(readFileSync(join(folder, "worker.cjs"), "utf8")).toContain(marks.solver);
});
