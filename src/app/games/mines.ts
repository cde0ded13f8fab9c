import { freshSeed } from "../../core/random.ts";
import { Playthrough } from "../../core/record/playthrough.ts";
import type { Aid } from "../../core/record/replay.ts";
import type { Board } from "../../mines/board.ts";
import { boardOf, playBoard, withStart } from "../../mines/deal.ts";
import { mines } from "../../mines/game.ts";
import type { FirstClick } from "../../mines/layout.ts";
import { summarise } from "../../mines/metrics.ts";
import { parseSize, type Size } from "../../mines/size.ts";
import { elapsed, LEVELS, type Level, type MinesSetup, type MinesTypes } from "../../mines/state.ts";
import type { Settings } from "../settings/settings.ts";
import { figuresOf } from "../words/mines-figures.ts";
import type { GameKind, Recording } from "./kind.ts";

export interface MinesChoice {
  readonly size?: Size;
  readonly firstClick?: FirstClick;
  /** With a seed, the board has a marked start cell. */
  readonly seed?: string;
  readonly noGuess?: boolean;
  readonly level?: Level;
  readonly fair?: boolean;
  readonly board?: Board;
}

function asPractice(playthrough: Playthrough<MinesTypes>, aid: Aid): Playthrough<MinesTypes> {
  playthrough.practice.add(aid);
  return playthrough;
}

/** What is not chosen comes from the settings, except that a seed means the same game for everybody. */
export function minesSetup(settings: Settings, choice: MinesChoice): MinesSetup {
  const isShared = choice.seed !== undefined;
  const usual = isShared ? "off" : settings.get("mines.no_guess");
  const noGuess = choice.noGuess ?? usual !== "off";
  const level = choice.level ?? LEVELS.find((name) => name === usual);
  return {
    ...(choice.size ?? parseSize(settings.get("mines.size"))),
    seed: choice.seed ?? freshSeed(),
    firstClick: choice.firstClick ?? (isShared ? "open" : settings.get("mines.first_click")),
    ...(noGuess && { noGuess, level }),
    ...((choice.fair ?? (!isShared && settings.get("mines.fair"))) && { fair: true }),
  };
}

export function newMinesGame(settings: Settings, choice: MinesChoice): Recording<MinesTypes> {
  const setup = minesSetup(settings, choice);
  const playthrough = choice.board
    ? asPractice(playBoard(choice.board, { firstClick: setup.firstClick }), "board")
    : new Playthrough(mines, choice.seed === undefined ? setup : withStart(setup));
  return { kind: minesKind, playthrough };
}

export const minesKind: GameKind<MinesTypes> = {
  game: mines,
  label: "Minesweeper",
  hasReview: true,
  summarise,
  figures: figuresOf,
  waitsForPlayer: (state) => state.startedAt === undefined,
  isRace: () => false,
  changesAt(state) {
    const isTicking = state.startedAt !== undefined && state.outcome === "unfinished";
    return isTicking ? state.time + 1000 - (elapsed(state) % 1000) : Infinity;
  },
  restart({ setup: { fixed, start, ...setup } }) {
    return new Playthrough(mines, { ...setup, seed: freshSeed() });
  },
  retry(playthrough) {
    const board = boardOf(playthrough);
    if (board) return asPractice(playBoard(board, playthrough.setup), "retry");
    // With no mines laid, nothing has been seen of them, unless it was then undone.
    const again = new Playthrough(mines, playthrough.setup);
    return playthrough.practice.size > 0 ? asPractice(again, "retry") : again;
  },
};
