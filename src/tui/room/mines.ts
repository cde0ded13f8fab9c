// A match of Minesweeper: one board, and beside it how far everybody has come.
import type { News } from "../../app/controller.ts";
import { boardScene, type MatchScene, shownSeat } from "../../app/room/scenes.ts";
import { nameIn, shareOf, wordSeat } from "../../app/words/match.ts";
import type { MinesAction } from "../../mines/state.ts";
import { actionIn, type MatchTypes } from "../../net/match/game.ts";
import { placesIn } from "../../net/match/ranking.ts";
import { boardOf, isOut, type MatchState } from "../../net/match/state.ts";
import { MinesStage } from "../mines/stage.ts";
import type { DrawContext } from "../screen.ts";
import type { Stage } from "../stage.ts";
import type { Area, Extent, Frame } from "../terminal/frame.ts";
import { BOLD } from "../terminal/style.ts";
import { centred, drawLines, fitted, type Line } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import type { Zoom } from "../ui/zoom.ts";

/** With these, an expert board and the list just fit in 80 columns. */
const LIST = { narrow: 14, wide: 24, wideFrom: 110 };
/** For the figure beside a bar. */
const FIGURE_WIDTH = 9;

export class MinesMatchStage implements Stage<MatchTypes, MatchScene> {
  readonly board: MinesStage;
  #shown: MatchScene | undefined;

  constructor(context: DrawContext) {
    this.board = new MinesStage(context);
  }

  get zoom(): Zoom {
    return this.board.zoom;
  }

  minimum(): Extent {
    const { width, height } = this.board.minimum();
    return { width: width + LIST.narrow, height };
  }

  /** The view follows the clicks of somebody who is watched. A player's own hand steers theirs. */
  hear(news: News<MatchTypes>, state: MatchState): void {
    const shown = this.#shown;
    if (news.type !== "played" || news.action?.type !== "move" || !shown || shown.hand) return;
    if (news.action.seat === shownSeat(shown) || state.contest.isShared)
      this.board.hear({ type: "played", events: [], action: actionIn(state, news.action.move) as MinesAction });
  }

  effectsChangeAt(): number {
    return Infinity;
  }

  draw(frame: Frame, area: Area, scene: MatchScene): void {
    this.#shown = scene;
    const width = area.width >= LIST.wideFrom ? LIST.wide : LIST.narrow;
    this.board.draw(frame, { ...area, width: area.width - width }, boardScene(scene));
    const { length } = scene.state.seats;
    const rows = placesIn(scene.state).flatMap((seat) => [
      ...this.#linesOf(scene, seat, width - 1),
      ...(3 * length <= area.height ? [[]] : []),
    ]);
    drawLines(frame, centred({ ...area, x: area.x + area.width - width, width }, { width, height: rows.length }), rows);
  }

  #linesOf(scene: MatchScene, seat: number, width: number): Line[] {
    const { state } = scene;
    const outcome = state.contest.game.outcome(boardOf(state, seat));
    const ink = outcome === "won" ? Ink.good : isOut(state, seat) ? Ink.bad : Ink.accent;
    const figure = wordSeat(scene, seat);
    const bar = Math.max(0, width - 1 - (width > LIST.narrow ? FIGURE_WIDTH : Math.max(3, figure.length)));
    const done = Math.floor(bar * (shareOf(state, seat) ?? 0));
    return [
      [[fitted(nameIn(state, seat), width), seat === shownSeat(scene) ? BOLD : 0]],
      [
        ["━".repeat(done), ink],
        ["─".repeat(bar - done), Ink.faint],
        [figure.padStart(width - bar), Ink.dim],
      ],
    ];
  }
}
