// The command under a Node that did not build it. OTHER_NODES lists real ones, with spaces between.
import { expect, test } from "vitest";
import { Home, preloaded } from "../support/command.js";
import { BIN } from "../support/terminal.js";

const [, ...TELLING] = preloaded("tell-bytecode");
const PRETENDING = preloaded("other-node").slice(0, -1);

async function bytecodeIn(home, options) {
  const { code, stderr } = await home.run(["stats", "--json"], options);
  expect(code).toBe(0);
  return stderr.trim();
}

test("the Node that built it has its bytecode from the first run, and stores none", async () => {
  const home = new Home();
  expect(await bytecodeIn(home, { command: [process.execPath, ...TELLING] })).toBe("used");
  expect(home.list("cache")).toEqual([]);
});

test.each(["version", "platform", "arch"])("a Node of another %s gets none of it, and then its own", async (OTHER) => {
  const [home, options] = [new Home(), { command: [...PRETENDING, ...TELLING], env: { OTHER } }];
  expect([await bytecodeIn(home, options), await bytecodeIn(home, options)]).toEqual(["none", "used"]);
});

test("bytecode of another release is replaced, and with nowhere to keep any the command still runs", async () => {
  const [home, options] = [new Home(), { command: [...PRETENDING, ...TELLING], env: { OTHER: "version" } }];
  await bytecodeIn(home, options);
  home.write(`cache/${home.list("cache")[0]}`, "0".repeat(100_000));
  expect([await bytecodeIn(home, options), await bytecodeIn(home, options)]).toEqual(["none", "used"]);
  expect(await bytecodeIn(new Home({ cache: "a file in the way" }), options)).toBe("none");
});

test.each(process.env.OTHER_NODES?.split(" ").filter(Boolean) ?? [])("%s plays, and then starts fast", async (node) => {
  const home = new Home();
  for (const bytecode of ["none", "used"]) {
    expect(await bytecodeIn(home, { command: [node, ...TELLING] })).toBe(bytecode);
    const terminal = await home.open(["mines", "--board", home.board], { command: [node, BIN] });
    await terminal.press("KL i", "safe move");
    expect(await terminal.quit()).toMatchObject({ exitCode: 0 });
  }
});
