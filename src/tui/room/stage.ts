import type { News } from "../../app/controller.ts";
import { type MatchScene, shownSeat } from "../../app/room/scenes.ts";
import { resultsOf, verdictOf, wordRound, wordScore, wordStatus } from "../../app/words/match.ts";
import type { MatchTypes } from "../../net/match/game.ts";
import type { MatchState } from "../../net/match/state.ts";
import type { DrawContext } from "../screen.ts";
import type { Stage } from "../stage.ts";
import { type Area, type Extent, type Frame, textWidth } from "../terminal/frame.ts";
import { BOLD } from "../terminal/style.ts";
import { drawCentred, drawPanel, fitted, type Line } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import type { Zoom } from "../ui/zoom.ts";
import { MinesMatchStage } from "./mines.ts";
import { TetrisMatchStage } from "./tetris.ts";

function verdictLines(scene: MatchScene): Line[] | undefined {
  const verdict = verdictOf(scene);
  if (!verdict) return undefined;
  const results = resultsOf(scene.state);
  const names = Math.max(...results.map(({ name }) => textWidth(name))) + 2;
  const figures = Math.max(...results.map(({ result }) => result.length));
  const rows = results.map(
    ({ seat, name, result }, place): Line => [
      [`${place + 1} `, Ink.dim],
      [fitted(name, names), seat === scene.seat ? BOLD : 0],
      [result.padStart(figures)],
    ],
  );
  return [[[verdict.text, (verdict.isGood ? Ink.good : Ink.bad) | BOLD]], [], ...rows];
}

/** A match of either game, live or in a replay: the games, a row about them, and the countdown or the result on top. */
export class MatchStage implements Stage<MatchTypes, MatchScene> {
  readonly mines: MinesMatchStage;
  readonly #tetris: TetrisMatchStage;
  #games: Stage<MatchTypes, MatchScene>;

  constructor(context: DrawContext) {
    this.mines = new MinesMatchStage(context);
    this.#tetris = new TetrisMatchStage(context);
    this.#games = this.#tetris;
  }

  get zoom(): Zoom {
    return this.#games.zoom;
  }

  minimum(state: MatchState): Extent {
    const { width, height } = this.#gamesOf(state).minimum(state);
    return { width, height: height + 1 };
  }

  hear(news: News<MatchTypes>, state: MatchState): void {
    this.#gamesOf(state).hear(news, state);
  }

  effectsChangeAt(state: MatchState): number {
    return this.#gamesOf(state).effectsChangeAt(state);
  }

  draw(frame: Frame, area: Area, scene: MatchScene): void {
    const status = wordStatus(scene);
    const { state, count } = scene;
    const above = { ...area, height: area.height - 1 };
    this.#gamesOf(state).draw(frame, above, scene);
    drawCentred(frame, area, above.height, [status ? [status, Ink.gold | BOLD] : [wordScore(state, shownSeat(scene))]]);
    const verdict = verdictLines(scene);
    const banner: Line = [[` ${count || wordRound(state)} `, Ink.gold | BOLD]];
    // In Tetris it stands in the well, clear of the pieces that are about to be played.
    if (count !== undefined) drawPanel(frame, (this.#games === this.#tetris && this.#tetris.well) || above, [banner]);
    else if (verdict) drawPanel(frame, above, verdict);
  }

  #gamesOf({ setup }: MatchState): Stage<MatchTypes, MatchScene> {
    this.#games = setup.terms.game === "mines" ? this.mines : this.#tetris;
    return this.#games;
  }
}
