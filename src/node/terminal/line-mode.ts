import type { Session } from "../../app/play/session.ts";
import { type Services, tidySaves } from "../../app/services.ts";
import type { MinesTypes } from "../../mines/state.ts";
import { LineGame } from "../../tui/line-mode/game.ts";
import { beforeEnding, end, stopJob } from "../endings.ts";
import { codeOf, lineBatches } from "../files.ts";
import { print, write } from "../output.ts";

export async function runLineMode(services: Services, session: Session<MinesTypes>): Promise<void> {
  const { archive, host } = services;
  beforeEnding(async (isQuiet) => {
    const isSaved = session.close();
    archive.flush();
    if (isSaved && !isQuiet) process.stderr.write('Saved. "minofield resume" continues the game.\n');
    const tidied = isSaved && (await tidySaves(services));
    if (tidied && !isQuiet) process.stderr.write(`${tidied}\n`);
  });
  const game = new LineGame(session, host);
  const wasTerminal = process.stdin.isTTY;
  // With no terminal to echo the player's line, the prompt ends its own.
  const prompt = wasTerminal ? "Your move: " : "Your move:\n";
  // A stop that cannot be caught is known only when it is over, and the host's clock has then left it out.
  process.on("SIGCONT", () => session.pause());
  process.on("SIGTSTP", () => {
    session.pause();
    archive.flush();
    stopJob();
    write(`\nPaused until your next move.\n${prompt}`);
  });
  await print(game.greeting());
  await write(prompt);
  try {
    for await (const lines of lineBatches(process.stdin)) {
      for (const line of lines) {
        const answer = await game.answer(line);
        if (answer) await print(answer);
        if (game.isDone) return await end({ code: 0 });
        await write(prompt);
      }
    }
  } catch (error) {
    if (codeOf(error) === "EIO") return end({ signal: "SIGHUP" });
    throw error;
  }
  if (wasTerminal) await print("");
  return end({ code: 0 });
}
