import type { Recording } from "../../../app/games/kind.ts";
import { asGameOf } from "../../../app/games/kind.ts";
import { minesKind } from "../../../app/games/mines.ts";
import { tetrisKind } from "../../../app/games/tetris.ts";
import type { Services } from "../../../app/services.ts";
import { InputError } from "../../../core/errors.ts";
import { type Review, reviewGame } from "../../../mines/review/review.ts";
import { describeMove, figureLines, headline } from "../../../mines/words/review.ts";
import { pieceOf } from "../../../tetris/bot/bot.ts";
import { reviewPlacements } from "../../../tetris/bot/coach.ts";
import { type Choice, canJudge } from "../../../tetris/bot/situation.ts";
import { cellsOf } from "../../../tetris/geometry/piece.ts";
import type { TetrisTypes } from "../../../tetris/state.ts";
import { ReviewScreen } from "../../../tui/mines/review.ts";
import type { App, Screen } from "../../../tui/screen.ts";
import { CANNOT_JUDGE } from "../../../tui/tetris/coach.ts";
import { costliest, reviewSummary, TetrisReviewScreen } from "../../../tui/tetris/review.ts";
import { print, printJson } from "../../output.ts";
import { missingTerminal, openServices } from "../../services.ts";
import { runFullScreen } from "../../terminal/full-screen.ts";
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

interface Options {
  readonly json?: boolean;
  readonly plain?: boolean;
}

async function present(
  { json, plain }: Options,
  services: Services,
  data: object,
  text: string,
  screen: (app: App) => Screen,
): Promise<void> {
  if (json) return printJson(data);
  return plain || missingTerminal() ? print(text) : runFullScreen(services, screen);
}

function reviewTetris(game: Recording<TetrisTypes>, options: Options, services: Services): Promise<void> {
  if (!canJudge(game.playthrough.state)) throw new InputError(CANNOT_JUDGE);
  const verdicts = reviewPlacements(game.playthrough.toReplay());
  const summary = reviewSummary(verdicts);
  const worst = costliest(verdicts);
  const place = (choice: Choice) =>
    `${choice.piece} on ${cellsOf(pieceOf(choice))
      .map(([x, y]) => `${x + 1},${y + 1}`)
      .join(" ")}`;
  const lines = worst.map(
    ({ number, cost, played, choice, reason }) =>
      `Piece ${number + 1} cost ${cost.toFixed(1)}: ${place(played)}. The ${place(choice)} ${reason}.`,
  );
  const text = [summary, ...(lines.length > 0 ? ["Cells are column,row from the bottom left.", ...lines] : [])].join(
    "\n",
  );
  const data = { game: "tetris", summary, costliest: worst.map(({ number }) => number), placements: verdicts };
  return present(options, services, data, text, (app) => new TetrisReviewScreen(app, game, verdicts));
}

export async function review(file: string, options: Options): Promise<void> {
  const services = await openServices();
  const recording = await loadGame(file, services);
  const [tetrisGame, minesGame] = [asGameOf(tetrisKind, recording), asGameOf(minesKind, recording)];
  if (tetrisGame) return reviewTetris(tetrisGame, options, services);
  if (!minesGame) throw new InputError('a versus game cannot be reviewed; "minofield replay" shows it');
  const judged = reviewGame(minesGame.playthrough.toReplay());
  return present(options, services, asJson(judged), asText(judged), (app) => new ReviewScreen(app, minesGame, judged));
}
