// Builds dist/web: static files that name each other by relative paths, so that any host and any folder will do.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { build } from "esbuild";
import { build as bundle } from "rolldown";
import { firstGameChunks } from "./web-chunks.js";

const OUT = "dist/web";
const MAIN = "src/web/main.tsx";
const WORKERS = {
  dealer: "src/web/workers/dealer.ts",
  solver: "src/web/workers/solver.ts",
  planner: "src/web/workers/planner.ts",
  bot: "src/web/workers/bot.ts",
  reader: "src/web/workers/reader.ts",
  trainer: "src/web/workers/trainer.ts",
  tutor: "src/web/workers/tutor.ts",
};
const STYLES = "src/web/styles/app.css";
const SHEETS = "src/web/styles/sheets";
const TARGET = ["chrome123", "firefox120", "safari17.5"];

/** Gives the chunks, with the entry's first. */
async function buildScript(input, values, output) {
  const define = Object.entries({ "process.env.NODE_ENV": "production", ...values });
  const built = await bundle({
    input,
    platform: "browser",
    preserveEntrySignatures: false,
    resolve: { alias: { jschardet: resolve("node_modules/jschardet/dist/jschardet.esm.min.js") } },
    transform: {
      target: TARGET,
      define: Object.fromEntries(define.map(([name, value]) => [name, JSON.stringify(value)])),
    },
    output: { dir: OUT, entryFileNames: "[name]-[hash].js", minify: true, comments: false, ...output },
  });
  return built.output;
}

async function buildWorker(input, values, output) {
  const [chunk] = await buildScript(input, values, { format: "iife", strict: true, ...output });
  return chunk;
}

/** Gives each sheet's file, by the name of its source. */
async function buildStyles(entryPoints) {
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    metafile: true,
    outdir: OUT,
    target: TARGET,
    charset: "utf8",
    logLevel: "warning",
    entryNames: "[name]-[hash]",
  });
  const outputs = Object.entries(metafile.outputs);
  return Object.fromEntries(outputs.map(([path, { entryPoint }]) => [basename(entryPoint, ".css"), basename(path)]));
}

function writePage(main, styles) {
  const tags = [
    `<link rel="stylesheet" href="${styles}">`,
    `<script type="module" src="${main.fileName}"></script>`,
    ...main.imports.map((name) => `<link rel="modulepreload" href="${name}">`),
  ];
  const page = readFileSync(join(OUT, "index.html"), "utf8");
  writeFileSync(join(OUT, "index.html"), page.replace("<!-- built files -->", tags.join("\n    ")));
}

function revisionOf(name) {
  return createHash("sha256")
    .update(readFileSync(join(OUT, name)))
    .digest("hex")
    .slice(0, 12);
}

/** Gives the paths of what was bundled. */
export async function buildWeb(version) {
  cpSync("src/web/public", OUT, { recursive: true });
  const sheets = readdirSync(SHEETS).map((name) => join(SHEETS, name));
  const { app: styles, ...SHEET_FILES } = await buildStyles([STYLES, ...sheets]);
  const workers = await Promise.all(Object.values(WORKERS).map((source) => buildWorker(source)));
  const WORKER_FILES = Object.fromEntries(Object.keys(WORKERS).map((role, at) => [role, workers[at].fileName]));
  const app = await buildScript(
    MAIN,
    { WORKER_FILES, SHEET_FILES, MINOFIELD_VERSION: version },
    { codeSplitting: firstGameChunks(MAIN) },
  );
  writePage(app[0], styles);
  const APP_FILES = readdirSync(OUT).map((url) => ({ url, revision: revisionOf(url) }));
  const offline = await buildWorker(
    "src/web/workers/service-worker.ts",
    { APP_FILES },
    { entryFileNames: "[name].js" },
  );
  return [...workers, ...app, offline].flatMap(({ moduleIds }) => moduleIds);
}
