// Which modules of the browser app share a file. Left alone, a bundler makes a file for each set of pages that shares a
// part: some thirty small ones for a first game, which compress badly and spell out what they take from each other.
import { resolve } from "node:path";

/** The pages on the way to a first game. */
const FIRST_PAGES = {
  home: "src/web/pages/home.tsx",
  mines: "src/web/mines/views.tsx",
  tetris: "src/web/tetris/views.tsx",
};

/** The modules that a source file needs before it can run. */
function neededBy(source, graph) {
  const needed = new Set([resolve(source)]);
  for (const id of needed) for (const imported of graph.getModuleInfo(id).importedIds) needed.add(imported);
  return needed;
}

/**
 * Rolldown's `codeSplitting`: a file for each set of first pages, and what both games need goes with `main`. Whatever
 * needs a module needs its imports too, so these files cannot import each other in a circle.
 */
export function firstGameChunks(main) {
  let needs;
  function name(id, graph) {
    needs ??= Object.entries({ main, ...FIRST_PAGES }).map(([page, source]) => [page, neededBy(source, graph)]);
    const pages = needs.filter(([, needed]) => needed.has(id)).map(([page]) => page);
    if (pages.includes("main") || (pages.includes("mines") && pages.includes("tetris"))) return "main";
    return pages.join("-") || null;
  }
  return { groups: [{ name, debugName: "first game" }], includeDependenciesRecursively: false };
}
