// Turns esbuild's ES module chunks into plain functions, which start sooner: Node need not load its ES module loader,
// and several can share one file of bytecode. esbuild itself splits only ES modules, and its CommonJS would put a getter
// in front of every export. Copying the values instead is exact, as the source has no import cycle and exports no `let`.

const IMPORT = /(?<=^|[;}])import(?:([^"]+?)from)?"((?:\.\/|node:)[^"]+)";/g;
const EXPORT = /export\{([^}]*)\};\s*$/;

/** `a as b,c` as the fields of an object or a pattern. */
function fields(list, field) {
  return list
    .split(",")
    .filter(Boolean)
    .map((item) => {
      const [name, alias = name] = item.split(" as ");
      return field(name, alias);
    });
}

function binding(clause, path) {
  const loaded = `load(${JSON.stringify(path)});`;
  if (!clause) return loaded;
  const named = /^\{(.*)\}$/.exec(clause);
  if (named) return `const {${fields(named[1], (name, local) => `${name}:${local}`)}}=${loaded}`;
  // What is left is the whole of a built-in module, under one name.
  const [, local] = /^(?:\* ?as)? ([\w$]+) $/.exec(clause);
  return `const ${local}=${loaded}`;
}

/** A minified chunk as the text of a function that takes `load` and returns the chunk's exports. */
export function link(code) {
  const head = Array.from(code.matchAll(IMPORT), ([, clause, path]) => binding(clause, path)).join("");
  const body = code
    .replace(IMPORT, "")
    .replace(EXPORT, (_, list) => `return{${fields(list, (local, name) => `${name}:${local}`)}};`)
    .replace(/\bimport\(("[^"]+")\)/g, "(async()=>load($1))()");
  // Node decodes plain ASCII in about half the time. esbuild has left only patterns to escape.
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `(function(load,require,__dirname){"use strict";${head}${body.replace(/[\x80-\uffff]/g, escaped)}\n})`;
}

/** The chunks that these source files need before they can run, by their names in the metafile. */
export function closureOf(outputs, sources) {
  const needed = new Set(
    sources.map((source) => Object.keys(outputs).find((name) => outputs[name].entryPoint === source)),
  );
  if (needed.has(undefined)) throw new Error(`one of these is not imported on its own: ${sources}`);
  for (const name of needed) {
    for (const { path, kind, external } of outputs[name].imports)
      if (kind === "import-statement" && !external) needed.add(path);
  }
  return [...needed];
}
