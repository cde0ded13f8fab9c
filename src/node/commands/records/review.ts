import { asGameOf, type Recording } from "../../../app/games/kind.ts";
import { minesKind } from "../../../app/games/mines.ts";
import { tetrisKind } from "../../../app/games/tetris.ts";
import { InputError } from "../../../core/errors.ts";
import { wholeReview } from "../../../mines/review/whole.ts";
import * as minesWords from "../../../mines/words/review.ts";
import { canJudge } from "../../../tetris/bot/situation.ts";
import { judgePlacements } from "../../../tetris/review/judge.ts";
import * as tetrisWords from "../../../tetris/review/words.ts";
import { print, printJson } from "../../output.ts";
import { missingTerminal, openServices } from "../../services.ts";
import { loadGame, reveal } from "./inputs.ts";

function judged(recording: Recording): { readonly report: object; readonly text: string } {
  const minesGame = asGameOf(minesKind, recording)?.playthrough;
  if (minesGame) {
    const review = wholeReview(minesGame.toReplay());
    return { report: minesWords.reportOf(review), text: minesWords.reviewText(review) };
  }
  const tetrisGame = asGameOf(tetrisKind, recording)?.playthrough;
  if (!tetrisGame) throw new InputError({ code: "cannotReview" });
  if (!canJudge(tetrisGame.state)) throw new InputError({ code: "cannotJudge" });
  const verdicts = [...judgePlacements(tetrisGame.toReplay())];
  return { report: tetrisWords.reportOf(verdicts), text: tetrisWords.reviewText(verdicts) };
}

export async function review(file: string, { json, plain }: { json?: boolean; plain?: boolean }): Promise<void> {
  const services = await openServices();
  const recording = await loadGame(file, services);
  if (!json && !plain && !missingTerminal())
    return (await import("../../terminal/full-screen.ts")).runFullScreen(services, { to: "review", recording });
  const { report, text } = judged(recording);
  await reveal({ recording }, "hint", services);
  return json ? printJson(report) : print(text);
}
