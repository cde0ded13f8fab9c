// Builds dist/: the command as one file, the library as ES modules, and its type declarations.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

rmSync("dist", { recursive: true, force: true });
const shared = { bundle: true, target: "node20.19", metafile: true, logLevel: "warning" };
const results = await Promise.all([
  // CommonJS, because Node starts it without first loading its ES module loader.
  build({
    ...shared,
    entryPoints: { minofield: "src/node/main.ts" },
    outdir: "dist/bin",
    outExtension: { ".js": ".cjs" },
    platform: "node",
    format: "cjs",
    minifySyntax: true,
    minifyWhitespace: true,
    lineLimit: 500,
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
    format: "esm",
    splitting: true,
  }),
]);
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--noCheck"], { stdio: "inherit" });

const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const bundled = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
writeFileSync(
  "dist/THIRD-PARTY-NOTICES.txt",
  [...bundled]
    .sort()
    .map(notice)
    .join(`\n${"-".repeat(80)}\n\n`),
);
