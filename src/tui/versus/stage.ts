import type { News } from "../../app/controller.ts";
import type { VersusScene } from "../../app/play/versus.ts";
import { wordNotice } from "../../app/words/notices.ts";
import { chainFigures, playerName, sideFigures, winnerOf, wordVictory } from "../../app/words/versus-figures.ts";
import type { TetrisState } from "../../tetris/state.ts";
import { SIDES, type Side, type VersusState, type VersusTypes } from "../../tetris/versus/game.ts";
import type { DrawContext } from "../screen.ts";
import type { Stage } from "../stage.ts";
import type { Area, Extent, Frame } from "../terminal/frame.ts";
import { BOLD } from "../terminal/style.ts";
import { breakdownLines } from "../tetris/breakdown.ts";
import { Effects } from "../tetris/effects.ts";
import { noteLines } from "../tetris/note.ts";
import { queueWidth } from "../tetris/queue.ts";
import { drawSide, type Place, sideBySide, sideWidth } from "../tetris/side.ts";
import { leastWellHeight, type Well, wellTop } from "../tetris/well.ts";
import { centred, drawCentred, drawLines, drawPanel, inset, type Line, styledLines } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { Zoom } from "../ui/zoom.ts";

const BREAKDOWN_WIDTH = { least: 20, most: 24 };
/** The rows at the top of the wells that are kept for the result of the game. */
const VERDICT_ROWS = 3;
const NOTE = { width: 26, height: 7 };

/** Two games side by side, each laid out as it is in solo play, with the score between them. */
export class VersusStage implements Stage<VersusTypes, VersusScene> {
  readonly zoom: Zoom;
  readonly #context: DrawContext;
  readonly #effects: Effects[];
  #round = 0;

  constructor(context: DrawContext) {
    this.#context = context;
    this.#effects = SIDES.map(() => new Effects(context.settings));
    this.zoom = new Zoom(context.settings, "tetris.zoom");
  }

  minimum(state: VersusState): Extent {
    return { width: 2 * sideWidth(state.sides[0].rules, 2), height: leastWellHeight(state.sides[0].rules, 2) };
  }

  hear(news: News<VersusTypes>, { round }: VersusState): void {
    for (const side of SIDES) {
      if (news.type === "jumped" || round !== this.#round) this.#effects[side].hear({ type: "jumped" });
      if (news.type === "played")
        this.#effects[side].hear({ type: "played", events: news.events.filter((event) => event.side === side) });
    }
    this.#round = round;
  }

  effectsChangeAt({ roundEnd, time, sides }: VersusState): number {
    return roundEnd === undefined
      ? time + Math.min(...SIDES.map((side) => this.#effects[side].wait(sides[side])))
      : Infinity;
  }

  draw(frame: Frame, area: Area, scene: VersusScene): void {
    const { state, isCovered } = scene;
    const { rules } = state.sides[0];
    const { both, places } = sideBySide(this.#context, this.zoom, area, rules);
    for (const side of SIDES) this.#drawSide(frame, places[side], side, scene);
    if (scene.isCoached && !isCovered && state.roundEnd === undefined)
      this.#drawAdvice(frame, both, places[0].area.width, scene);
    drawCentred(frame, both, both.height - 2, [[state.wins.join(" : "), BOLD]]);
    drawCentred(frame, both, both.height - 1, [[`first to ${state.setup.rounds}`, Ink.dim]]);
    if (!isCovered) this.#drawVerdict(frame, both, scene);
  }

  #drawSide(frame: Frame, place: Place, side: Side, { state, isCovered, outlines }: VersusScene): void {
    const own = state.sides[side];
    const isOver = state.outcome !== "unfinished";
    const well = drawSide(frame, this.#context, place, {
      state: own,
      name: playerName(state, side),
      figures: [...sideFigures(own), ...chainFigures(own)],
      effects: this.#effects[side],
      outlines: side === 0 ? outlines : undefined,
      keptRows: isOver ? VERDICT_ROWS : undefined,
      isCovered,
    });
    if (isOver) this.#drawBreakdown(frame, well, own);
  }

  /** Left of it all or, in a window with no room there, over the top of the rival's side. */
  #drawAdvice(frame: Frame, both: Area, side: number, { advice }: VersusScene): void {
    const isBeside = both.x > NOTE.width;
    const x = isBeside ? both.x - NOTE.width - 1 : both.x + both.width - side;
    const room = { x, y: both.y + 1, width: isBeside ? NOTE.width : side, height: NOTE.height };
    frame.fill(room);
    if (advice) drawLines(frame, room, noteLines(this.#context, advice, room));
  }

  /** In the place of Next if that is wide enough, and otherwise over the well. */
  #drawBreakdown(frame: Frame, well: Well, state: TetrisState): void {
    const { area, size } = well;
    const y = wellTop(well) + VERDICT_ROWS;
    const isBeside = queueWidth(size) >= BREAKDOWN_WIDTH.least;
    const columns = isBeside ? { x: area.x + area.width, width: queueWidth(size) } : inset(area, 1, 0);
    const height = area.y + area.height - 1 - y;
    const room = { width: Math.min(BREAKDOWN_WIDTH.most, columns.width - 2), height: height - 1 };
    const lines: Line[] = [[["Last round", BOLD]], ...breakdownLines(state, room, this.#context.look.unicode)];
    const panel = { ...columns, y, height: Math.min(height, lines.length) };
    frame.fill(panel);
    drawLines(frame, centred(panel, room), lines);
  }

  /** Of a round, over the middle. Of the game, above the wells' breakdowns. */
  #drawVerdict(frame: Frame, area: Area, { state, standing, forfeit }: VersusScene): void {
    const winner = winnerOf(state);
    if (winner === undefined) return;
    const lines: Line[] = [
      [[wordVictory(state, winner), (winner === 0 ? Ink.good : Ink.bad) | BOLD]],
      ...(forfeit ? styledLines(wordNotice(forfeit), area.width - 20) : []),
      ...(standing?.type === "best" ? [[["★ Your most attack a minute ★", Ink.gold] as const]] : []),
    ];
    drawPanel(frame, state.outcome === "unfinished" ? area : { ...area, height: lines.length + 2 }, lines);
  }
}
