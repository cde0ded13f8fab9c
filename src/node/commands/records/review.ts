import { asGameOf, type Recording } from "../../../app/games/kind.ts";
import { minesKind } from "../../../app/games/mines.ts";
import { wholeReview } from "../../../mines/review/whole.ts";
import * as minesWords from "../../../mines/words/review.ts";
import type { Choice } from "../../../net/match/replay.ts";
import type { AnyReplay } from "../../../tetris/review/turns.ts";
import { wholeReview as wholeTetrisReview } from "../../../tetris/review/whole.ts";
import * as tetrisWords from "../../../tetris/review/words.ts";
import { print, printJson } from "../../output.ts";
import { missingTerminal, openServices } from "../../services.ts";
import { chosenGame, loadGame, reveal } from "./inputs.ts";

function judged(recording: Recording): { readonly report: object; readonly text: string } {
  const minesGame = asGameOf(minesKind, recording)?.playthrough;
  if (minesGame) {
    const review = wholeReview(minesGame.toReplay());
    return { report: minesWords.reportOf(review), text: minesWords.reviewText(review) };
  }
  const review = wholeTetrisReview(recording.playthrough.toReplay() as AnyReplay);
  return { report: tetrisWords.reportOf(...review), text: tetrisWords.reviewText(...review) };
}

export async function review(file: string, options: Choice & { json?: boolean; plain?: boolean }): Promise<void> {
  const { json, plain } = options;
  const services = await openServices();
  const isShown = !json && !plain && !missingTerminal();
  const recording = chosenGame(file, await loadGame(file, services), options, !isShown);
  if (isShown)
    return (await import("../../terminal/full-screen.ts")).runFullScreen(services, { to: "review", recording });
  const { report, text } = judged(recording);
  await reveal({ recording }, "hint", services);
  return json ? printJson(report) : print(text);
}
