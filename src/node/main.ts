import { USUAL_MODES } from "../app/settings/options.ts";
import { PRESETS, parseSize } from "../mines/size.ts";
import { endWithError, guardProcess } from "./endings.ts";

/** Most starts name a game and at most a preset or a mode. Those cannot be bad usage, and need no parser. */
async function run(args: readonly string[]): Promise<void> {
  const [game, word] = args;
  const isBare = (command: string, words: readonly string[]) =>
    game === command && (args.length === 1 || (args.length === 2 && words.includes(word)));
  if (args.length === 0) return (await import("./commands/menu.ts")).showMenu();
  if (isBare("mines", Object.keys(PRESETS)))
    return (await import("./commands/mines/play.ts")).playMines(word ? parseSize(word) : undefined, {});
  if (isBare("tetris", USUAL_MODES)) return (await import("./commands/tetris/play.ts")).playTetris(word, {});
  return (await import("./commands/program.ts")).runProgram(game);
}

guardProcess();
run(process.argv.slice(2)).catch(endWithError);
