// Builds dist/: the command in chunks, the browser app, the library as ES modules, and its type declarations.
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve, sep } from "node:path";
import { build } from "esbuild";
import { buildKernels } from "./build-kernels.js";
import { buildWeb } from "./build-web.js";
import { closureOf, link } from "./link.js";

const { version, exports } = JSON.parse(readFileSync("package.json", "utf8"));
const libraryEntries = Object.keys(exports)
  .filter((path) => path !== "./package.json")
  .map((path) => `src/${path}/index.ts`);

function notice(folder) {
  const { name, version, license, author, homepage } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  // A package that ships no licence file still names its licence, and its author or its home.
  const named = `${license} licence, © ${author?.name ?? `its authors, at ${homepage}`}`;
  const text = licence ? readFileSync(`${folder}/${licence}`, "utf8").trim() : named;
  return `${name} ${version}\n\n${text}\n`;
}

/** commander loads node:child_process for a feature that we never use, at a cost of several milliseconds. */
const deferChildProcess = {
  name: "defer-child-process",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ importer, path }) =>
      importer.includes("commander") ? { path, namespace: "deferred" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "deferred" }, ({ path }) => ({
      contents: `module.exports = new Proxy({}, { get: (_, name) => require("${path}")[name] });`,
    }));
  },
};

/** What each way of starting imports before its first frame, besides the main file. */
const playing = (game) => [`node/commands/${game}/play`, `tui/${game}/views`];
const parsing = (game) => ["node/commands/program", `node/commands/${game}/spelling`];
const STARTS = {
  mines: playing("mines"),
  tetris: playing("tetris"),
  "mines-options": [...playing("mines"), ...parsing("mines")],
  "tetris-options": [...playing("tetris"), ...parsing("tetris")],
  any: ["node/commands/menu", ...parsing("mines"), ...parsing("tetris")],
};

/** Writes each chunk to a file, and each start's chunks to one more. Gives what the launcher has to know of them. */
function writeProgram({ outputFiles, metafile: { outputs } }) {
  const nameOf = (path) => `./${basename(path)}`;
  const chunks = new Map(outputFiles.map(({ path, text }) => [nameOf(path), link(text)]));
  const hash = createHash("sha256");
  mkdirSync("dist/bin/chunks", { recursive: true });
  for (const [name, code] of chunks) writeFileSync(join("dist/bin/chunks", name), code);
  for (const [start, files] of Object.entries(STARTS)) {
    const names = closureOf(
      outputs,
      ["node/main", ...files].map((file) => `src/${file}.ts`),
    ).map(nameOf);
    const code = `({${names.map((name) => `${JSON.stringify(name)}:${chunks.get(name)}`).join(",\n")}})`;
    writeFileSync(`dist/bin/${start}.start.js`, code);
    hash.update(code);
  }
  const [main] = closureOf(outputs, ["src/node/main.ts"]);
  return { MAIN_CHUNK: JSON.stringify(nameOf(main)), PROGRAM_HASH: JSON.stringify(hash.digest("hex")) };
}

async function warmUp(args) {
  const home = mkdtempSync(join(tmpdir(), "minofield-"));
  const env = { ...process.env, MINOFIELD_HOME: home, TERM: "xterm-256color", LANG: "C.UTF-8", NODE_OPTIONS: "" };
  const child = spawn(process.execPath, ["scripts/warm-up.cjs", ...args], { env, stdio: "ignore" });
  const [code] = await once(child, "exit");
  rmSync(home, { recursive: true });
  if (code !== 0) throw new Error(`the built command does not run: try "minofield ${args.join(" ")}"`);
}

await buildKernels();
rmSync("dist", { recursive: true, force: true });
const shared = { bundle: true, target: "node20.19", metafile: true, logLevel: "warning" };
// CommonJS, because Node starts it without first loading its ES module loader.
const command = {
  ...shared,
  outdir: "dist/bin",
  outExtension: { ".js": ".cjs" },
  platform: "node",
  format: "cjs",
  minify: true,
  lineLimit: 500,
  supported: { "dynamic-import": false },
};
const results = await Promise.all([
  build({
    ...shared,
    entryPoints: ["src/node/main.ts"],
    outdir: "dist/bin/chunks",
    platform: "node",
    format: "esm",
    splitting: true,
    minify: true,
    legalComments: "none",
    write: false,
    plugins: [deferChildProcess],
    // The linker knows a built-in module by its prefix.
    alias: { fs: "node:fs", path: "node:path" },
    define: { MINOFIELD_VERSION: JSON.stringify(version) },
  }),
  build({ ...command, entryPoints: { worker: "src/node/work/worker.ts" } }),
  build({
    ...shared,
    entryPoints: libraryEntries,
    outbase: "src",
    outdir: "dist/lib",
    platform: "neutral",
    mainFields: ["module", "main"],
    external: ["node:*"],
    // Its default build imports node:zlib, and the library has to bundle for a browser.
    alias: { jschardet: "./node_modules/jschardet/dist/jschardet.esm.min.js" },
    format: "esm",
    splitting: true,
  }),
]);
const webInputs = await buildWeb(version);
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--noCheck"], { stdio: "inherit" });

await build({ ...command, entryPoints: { minofield: "src/node/launcher.ts" }, define: writeProgram(results[0]) });
for (const args of ["mines expert", "mines --seed a", "tetris", "tetris marathon --seed a", "--version", ""])
  await warmUp(args.split(" ").filter(Boolean));

const inputs = [...results.flatMap(({ metafile }) => Object.keys(metafile.inputs)), ...webInputs];
// The two bundlers spell a path differently.
const paths = inputs.map((path) => resolve(path).replaceAll(sep, "/"));
const bundled = new Set(paths.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
const notices = [...bundled]
  .sort()
  .map(notice)
  .join(`\n${"-".repeat(80)}\n\n`);
for (const folder of ["dist", "dist/web"]) writeFileSync(`${folder}/THIRD-PARTY-NOTICES.txt`, notices);
