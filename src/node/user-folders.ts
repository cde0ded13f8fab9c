import { resolve } from "node:path";
import envPaths from "env-paths";

/** Where settings, games and what can be made again are kept. */
export function userFolders(): { config: string; data: string; cache: string } {
  const home = process.env.MINOFIELD_HOME;
  if (!home) return envPaths("minofield", { suffix: "" });
  return { config: resolve(home), data: resolve(home), cache: resolve(home, "cache") };
}
