// Games of one bot in bulk, and their sums.
import { InputError } from "../../../core/errors.ts";
import { rounded } from "../../../core/summary.ts";
import { counted, grouped, plural, ratio } from "../../../core/text.ts";
import { playAlone } from "../../../tetris/bot/bulk.ts";
import { tapFramesAt } from "../../../tetris/bot/tapper.ts";
import { tetris } from "../../../tetris/game.ts";
import { nes } from "../../../tetris/rulesets/nes.ts";
import { tetrisSetup } from "../../../tetris/setup.ts";
import type { TetrisSetup, TetrisState } from "../../../tetris/state.ts";
import type { Arena, Entrant } from "../../bots/arena.ts";
import { print, printJson, showPicture } from "../../output.ts";
import { playInBulk } from "../../work/bulk.ts";
import type { MatchOptions } from "./bot-match.ts";

class Totals {
  readonly counts = { pieces: 0, lines: 0, attack: 0, toppedOut: 0, nodes: 0 };
  seconds = 0;
  games = 0;
  /** The games that reached their goal, and the pieces that those took. */
  finished = 0;
  finishedPieces = 0;
  score = 0;
  cappedScore = 0;

  add({ tally, outcome }: TetrisState, nodes: number, seconds: number): void {
    for (const key of ["pieces", "lines", "attack"] as const) this.counts[key] += tally[key];
    this.counts.toppedOut += Number(outcome === "lost");
    this.counts.nodes += nodes;
    this.seconds += seconds;
    this.games++;
    this.finished += Number(outcome === "won");
    this.finishedPieces += outcome === "won" ? tally.pieces : 0;
    this.score += tally.score;
    this.cappedScore += Math.min(tally.score, nes.mostScore ?? Infinity);
  }
}

/** What a mode is played for, as fields for JSON and in words. */
function meritIn(mode: string, totals: Totals): { fields: object; words: string } {
  const { counts, games, finished } = totals;
  if (mode === "nes") {
    const [meanScore, meanCappedScore] = [totals.score, totals.cappedScore].map((sum) => Math.round(sum / games));
    const capped = meanCappedScore < meanScore ? ` (${grouped(meanCappedScore)} with the console's cap)` : "";
    return { fields: { meanScore, meanCappedScore }, words: `${grouped(meanScore)} points a game${capped}` };
  }
  if (mode !== "dig") return { fields: {}, words: `${ratio(counts.attack, counts.pieces).toFixed(3)} attack a piece` };
  if (finished === 0) return { fields: { finished, piecesToFinish: null }, words: "none finished" };
  const piecesToFinish = rounded(totals.finishedPieces / finished);
  const which = finished < games ? ` in the ${grouped(finished)} that did` : "";
  return { fields: { finished, piecesToFinish }, words: `${piecesToFinish.toFixed(1)} pieces to finish${which}` };
}

export async function botAlone(
  arena: Arena,
  entrant: Entrant,
  choice: Pick<TetrisSetup, "mode" | "level" | "lines">,
  { games, seed, json, tapHz }: MatchOptions & { readonly tapHz?: number },
): Promise<void> {
  const { mode } = choice;
  const length = { ...arena.length, tapFrames: tapFramesAt(tapHz) };
  const totals = new Totals();
  await playInBulk({
    games,
    workers: arena.workers,
    batch: 1,
    async play(work, game, _, tell) {
      const bot = await arena.start(entrant, work, `${game + 1}A`);
      const began = process.uptime();
      const setup = tetrisSetup({ ...choice, seed: `${seed}/${game}`, ...(mode === "nes" && { uncapped: true }) });
      const { state, nodes, replay, forfeit } = await playAlone(bot, setup, length, tell).finally(() => bot.close());
      arena.save(tetris, replay, game);
      if (forfeit) {
        showPicture(forfeit);
        throw new InputError(`${bot.name} forfeits: ${forfeit.message}. That was game ${game + 1} of --seed ${seed}`);
      }
      totals.add(state, nodes, process.uptime() - began);
    },
    note: () => meritIn(mode, totals).words,
  });
  const { counts } = totals;
  const { fields, words } = meritIn(mode, totals);
  const attackPerPiece = rounded(ratio(counts.attack, counts.pieces));
  const nodesPerSecond = Math.round(ratio(counts.nodes, totals.seconds));
  if (json) return printJson({ games, mode, seed, ...counts, attackPerPiece, nodesPerSecond, ...fields });
  const volume = `${plural(games, "game")} of ${mode}: ${counted(counts.pieces, "piece")}, ${counted(counts.lines, "line")}`;
  return print(`${volume}, ${words}, topped out in ${counts.toppedOut}; ${grouped(nodesPerSecond)} nodes a second`);
}
