import { Playthrough } from "../../core/playthrough.ts";
import { freshSeed } from "../../core/random.ts";
import type { Aid } from "../../core/replay.ts";
import type { Board } from "../../mines/board.ts";
import { boardOf, playBoard, seededBoard } from "../../mines/deal.ts";
import { mines } from "../../mines/game.ts";
import type { FirstClick } from "../../mines/layout.ts";
import { summarise } from "../../mines/metrics.ts";
import { parseSize, type Size } from "../../mines/size.ts";
import type { MinesParts, MinesSetup } from "../../mines/state.ts";
import type { Settings } from "../settings/settings.ts";
import { erased, type Recording, type Title } from "../title.ts";
import { MinesControls } from "./controls.ts";
import { figuresOf } from "./figures.ts";
import { MinesStage } from "./stage.ts";

export interface MinesChoice {
  readonly size?: Size;
  readonly firstClick?: FirstClick;
  /** With a seed, the board is laid at once and has a marked start cell. */
  readonly seed?: string;
  readonly board?: Board;
}

function asPractice(playthrough: Playthrough<MinesParts>, aid: Aid): Playthrough<MinesParts> {
  playthrough.practice.add(aid);
  return playthrough;
}

/** What is not chosen comes from the settings. */
export function newMinesGame(
  settings: Settings,
  { size, firstClick, seed, board }: MinesChoice,
): Recording<MinesParts> {
  const setup: MinesSetup = {
    ...(size ?? parseSize(settings.get("mines.size"))),
    seed: seed ?? freshSeed(),
    firstClick: firstClick ?? settings.get("mines.first_click"),
  };
  if (board)
    return { title: minesTitle, playthrough: asPractice(playBoard(board, { firstClick: setup.firstClick }), "board") };
  const playthrough = seed === undefined ? new Playthrough(mines, setup) : playBoard(seededBoard(setup), setup);
  return { title: minesTitle, playthrough };
}

export const minesTitle: Title<MinesParts> = {
  game: mines,
  label: "Minesweeper",
  context: "mines",
  summarise,
  figures: figuresOf,
  waitsForPlayer: (state) => state.startedAt === undefined,
  restart({ setup: { fixed, start, ...setup } }) {
    return new Playthrough(mines, { ...setup, seed: freshSeed() });
  },
  retry(playthrough, settings) {
    const board = boardOf(playthrough);
    return board ? asPractice(playBoard(board, playthrough.setup), "retry") : minesTitle.restart(playthrough, settings);
  },
  stage: (viewing) => new MinesStage(viewing),
  controls: (app, session) => new MinesControls(app, session),
};

export function asMines(recording: Recording): Recording<MinesParts> | undefined {
  return recording.title === erased(minesTitle) ? (recording as unknown as Recording<MinesParts>) : undefined;
}
