// Builds dist/: the command as one file, the library as ES modules, and its type declarations.
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import asc from "assemblyscript/asc";
import { build } from "esbuild";

const { version, exports } = JSON.parse(readFileSync("package.json", "utf8"));
const libraryEntries = Object.keys(exports)
  .filter((path) => path !== "./package.json")
  .map((path) => `src/${path}/index.ts`);

function notice(folder) {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  return `${name} ${version}\n\n${readFileSync(`${folder}/${licence}`, "utf8").trim()}\n`;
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

/** The detector of code pages is three times the size of the program, and is read only for a name that needs it. */
const codePagesApart = {
  name: "code-pages-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /\/code-page\.ts$/ }, ({ kind }) =>
      kind === "dynamic-import" ? { path: "./code-page.cjs", external: true } : undefined,
    );
  },
};

async function warmUp(args) {
  const home = mkdtempSync(join(tmpdir(), "minofield-"));
  const env = { ...process.env, MINOFIELD_HOME: home, TERM: "xterm-256color", LANG: "C.UTF-8", NODE_OPTIONS: "" };
  const child = spawn(process.execPath, ["scripts/warm-up.cjs", ...args], { env, stdio: ["pipe", "ignore", "ignore"] });
  await once(child, "exit");
  rmSync(home, { recursive: true });
}

/** Compiles the move generator's inner loop, and leaves it where the source can import it. */
async function buildKernel() {
  const files = new Map();
  const options = [
    "--outFile",
    "kernel.wasm",
    "-O3",
    "--converge",
    "--enable",
    "simd",
    "--runtime",
    "stub",
    "--noAssert",
  ];
  const { error, stderr } = await asc.main(["src/tetris/moves/kernel/search.ts", ...options], {
    writeFile: (name, bytes) => files.set(name, bytes),
  });
  if (error) throw new Error(stderr.toString());
  const text = Buffer.from(files.get("kernel.wasm")).toString("base64");
  writeFileSync(
    "src/tetris/moves/kernel.generated.ts",
    `// Built from kernel/search.ts.\nexport const KERNEL: string = "${text}";\n`,
  );
}

await buildKernel();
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
  // The launcher runs the program as a plain script, which has `require` but no `import()`.
  supported: { "dynamic-import": false },
};
const results = await Promise.all([
  build({
    ...command,
    entryPoints: {
      program: "src/node/main.ts",
      worker: "src/node/work/worker.ts",
      "code-page": "src/mines/formats/code-page.ts",
    },
    plugins: [deferChildProcess, codePagesApart],
    define: { MINOFIELD_VERSION: JSON.stringify(version) },
  }),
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
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--noCheck"], { stdio: "inherit" });

// The launcher runs the program as a function. Wrapping it here spares every start a copy of its text.
// It is also made plain ASCII, which Node decodes in about half the time. esbuild has left only patterns to escape.
const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
const code = readFileSync("dist/bin/program.cjs", "utf8").replace(/[\x80-\uffff]/g, escaped);
const program = `(function (require, __dirname) {${code}\n})`;
writeFileSync("dist/bin/program.cjs", program);
await build({
  ...command,
  entryPoints: { minofield: "src/node/launcher.ts" },
  define: { PROGRAM_HASH: JSON.stringify(createHash("sha256").update(program).digest("hex")) },
});
for (const args of [["mines", "expert"], ["tetris"], []]) await warmUp(args);

const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const bundled = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
writeFileSync(
  "dist/THIRD-PARTY-NOTICES.txt",
  [...bundled]
    .sort()
    .map(notice)
    .join(`\n${"-".repeat(80)}\n\n`),
);
