import { freshSeed } from "../../core/random.ts";
import { Playthrough } from "../../core/record/playthrough.ts";
import type { Aid } from "../../core/record/replay.ts";
import { boardOf, playBoard, withStart } from "../../mines/deal.ts";
import { mines } from "../../mines/game.ts";
import { summarise } from "../../mines/metrics.ts";
import { isFromPosition } from "../../mines/set-up.ts";
import { elapsed, type MinesTypes } from "../../mines/state.ts";
import type { Settings } from "../settings/settings.ts";
import { figuresOf } from "../words/mines-figures.ts";
import type { GameKind, Recording } from "./kind.ts";
import { type MinesChoice, minesSetup } from "./mines-choice.ts";

function asPractice(playthrough: Playthrough<MinesTypes>, aid: Aid): Playthrough<MinesTypes> {
  playthrough.practice.add(aid);
  return playthrough;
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
  summarise,
  figures: figuresOf,
  isOnlySetUp: (game) => isFromPosition(game.setup) && game.state.moves === game.at(0).state.moves,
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
    if (isFromPosition(playthrough.setup)) return playthrough.fork({ ...playthrough.at(0), time: 1 }, "retry");
    const board = boardOf(playthrough);
    if (board) return asPractice(playBoard(board, playthrough.setup), "retry");
    // With no mines laid, nothing has been seen of them, unless it was then undone.
    const again = new Playthrough(mines, playthrough.setup);
    return playthrough.practice.size > 0 ? asPractice(again, "retry") : again;
  },
};
