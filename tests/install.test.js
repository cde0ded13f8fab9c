// The package as a user gets it: packed, installed with no network, and run from outside the checkout.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launch } from "./support/terminal.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

const folder = mkdtempSync(join(tmpdir(), "minofield-install-"));
const [copy, project, home] = ["copy", "project", "home"].map((name) => join(folder, name));
const command = join(project, "node_modules", ".bin", "minofield");

async function run(file, args, { cwd = project, input } = {}) {
  // An environment of its own keeps out the settings that `npm test` passes down, and the user's cache.
  const env = { PATH: process.env.PATH, HOME: home, MINOFIELD_HOME: home, npm_config_update_notifier: "false" };
  const running = promisify(execFile)(file, args, { cwd, env });
  running.child.stdin.end(input);
  return (await running).stdout;
}

beforeAll(async () => {
  for (const path of [copy, project, home]) mkdirSync(path);
  // Packing runs `prepare`, which would rebuild dist/ under the other tests. So a copy without scripts is packed.
  for (const name of [...manifest.files, "README.md", "LICENSE"]) {
    if (existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  const [{ filename }] = JSON.parse(await run("npm", ["pack", "--offline", "--json"], { cwd: copy }));
  writeFileSync(join(project, "package.json"), "{}");
  await run("npm", ["install", "--offline", "--no-audit", "--no-fund", join(copy, filename)]);
  rmSync(copy, { recursive: true });
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("the installed command gives its version", async () => {
  expect(await run(command, ["--version"])).toBe(`${manifest.version}\n`);
});

test("the installed command wins a board, and keeps its replay", async () => {
  writeFileSync(join(project, "board.txt"), "*.*\n...\n...\n");
  const output = await run(command, ["mines", "--board", "board.txt", "--plain"], { input: "3 1\n1 2\n" });
  expect(output).toContain("You win");
  expect(JSON.parse(await run(command, ["replay", "last", "--json"]))).toMatchObject({ game: "mines", outcome: "won" });
});

test("the installed command plays full screen", async () => {
  const terminal = launch(["tetris"], { home: join(home, "screen"), command: [command] });
  try {
    await terminal.waitFor("Next");
  } finally {
    terminal.send("q");
  }
  expect(await terminal.exited).toMatchObject({ exitCode: 0 });
});

test("the installed command serves the browser app, with every file that it keeps for offline play", async () => {
  const child = spawn(command, ["web", "--port", "0", "--no-open"], { cwd: project });
  onTestFinished(() => child.kill());
  const address = String((await once(child.stdout, "data"))[0]).trim();
  const worker = await (await fetch(`${address}service-worker.js`)).text();
  const files = [...worker.matchAll(/\burl:["`]([^"`]+)["`]/g)].map(([, name]) => name);
  expect(files).toEqual(expect.arrayContaining(["index.html", "icon-512.png"]));
  for (const name of files) expect((await fetch(address + name, { method: "HEAD" })).status, name).toBe(200);
});

const libraries = Object.entries(manifest.exports).filter(([, target]) => target.types);

test.each(libraries)("%s can be imported, and has its types", async (path, { types }) => {
  const script = `import("minofield${path.slice(1)}").then((all) => console.log(Object.keys(all).length))`;
  expect(Number(await run(process.execPath, ["--eval", script]))).toBeGreaterThan(0);
  expect(existsSync(join(project, "node_modules", "minofield", types))).toBe(true);
});
