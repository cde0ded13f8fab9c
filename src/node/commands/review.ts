import { asMines } from "../../app/mines/title.ts";
import { InputError } from "../../core/errors.ts";
import { describeMove, figureLines, headline } from "../../mines/review/commentary.ts";
import { type Review, reviewGame } from "../../mines/review/review.ts";
import { print, printJson } from "../output.ts";
import { missingTerminal, openServices } from "../services.ts";
import { loadGame } from "./inputs.ts";

function asText(review: Review): string {
  const notable = [...review.moves.entries()].filter(
    ([place, { risk }]) => risk > 0 || review.hesitations.includes(place),
  );
  const moves = notable.map(
    ([place, move]) => `${move.isMistake ? "!" : move.risk > 0 ? "?" : "~"} ${describeMove(review, place)}`,
  );
  return [headline(review), ...figureLines(review), ...(moves.length > 0 ? ["", ...moves] : [])].join("\n");
}

function asJson(review: Review): object {
  const { figures, moves, ...rest } = review;
  const plainMoves = moves.map((move) => {
    if (!("instead" in move)) return move;
    const { instead, ...fields } = move;
    return { ...fields, safeCell: instead?.cell, reason: instead?.steps[2] };
  });
  return { game: "mines", summary: headline(review), ...rest, ...figures, moves: plainMoves };
}

export async function review(file: string, { json, plain }: { json?: boolean; plain?: boolean }): Promise<void> {
  const services = await openServices();
  const recording = asMines(await loadGame(file, services));
  if (!recording) throw new InputError('only Minesweeper games can be reviewed; "minofield replay" shows this one');
  const judged = reviewGame(recording.playthrough.toReplay());
  if (json) return printJson(asJson(judged));
  if (plain || missingTerminal()) return print(asText(judged));
  const [{ runFullScreen }, { ReviewScreen }] = await Promise.all([
    import("../full-screen.ts"),
    import("../../app/mines/review.ts"),
  ]);
  return runFullScreen(services, (app) => new ReviewScreen(app, recording, judged));
}
