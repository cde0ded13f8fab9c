// A match of Tetris: one game large, and one rival as large or several small.
import type { News } from "../../app/controller.ts";
import { type MatchScene, rivalsOf, shownSeat } from "../../app/room/scenes.ts";
import { fieldFigures, nameIn, wordAbsence, wordHeadway } from "../../app/words/match.ts";
import type { MatchTypes } from "../../net/match/game.ts";
import { boardOf, isOut, type MatchState, playingIn } from "../../net/match/state.ts";
import type { Ruleset } from "../../tetris/rulesets/ruleset.ts";
import type { TetrisEvent, TetrisState } from "../../tetris/state.ts";
import type { DrawContext } from "../screen.ts";
import type { Stage } from "../stage.ts";
import { type Area, type Extent, Frame } from "../terminal/frame.ts";
import { BOLD } from "../terminal/style.ts";
import { chooseBlockSize, hasPixels } from "../tetris/blocks.ts";
import { Effects } from "../tetris/effects.ts";
import { drawSide, type Place, sideBySide, sideWidth } from "../tetris/side.ts";
import { leastWellHeight, wellExtent } from "../tetris/well.ts";
import { Kept } from "../ui/kept.ts";
import { centred, fitted } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { Zoom } from "../ui/zoom.ts";
import { drawSmallWell, smallWellExtent } from "./small-well.ts";

/** The rivals' wells in rows, each in a `cell` with its labels. */
interface Grid extends Extent {
  readonly size: number;
  readonly cell: Extent;
  readonly columns: number;
  /** How many there is room for. */
  readonly count: number;
}

/** The largest wells of which all fit, with two rows of labels or else one. Failing that, as many small ones as do. */
function gridFor(rules: Ruleset, rivals: number, room: Extent, largest: number): Grid {
  const gridOf = (size: number, labels: number): Grid => {
    const well = smallWellExtent(rules, size);
    const cell = { width: well.width + size - 1, height: well.height + labels };
    const rows = Math.floor(room.height / cell.height);
    const columns = Math.min(Math.floor(room.width / cell.width), Math.ceil(rivals / Math.max(1, rows)));
    const count = Math.min(rivals, rows * columns);
    return {
      size,
      cell,
      columns,
      count,
      width: columns * cell.width,
      height: Math.ceil(count / (columns || 1)) * cell.height,
    };
  };
  const grids = Array.from({ length: largest }, (_, less) => gridOf(largest - less, 2));
  return grids.find(({ count }) => count === rivals) ?? gridOf(1, 1);
}

export class TetrisMatchStage implements Stage<MatchTypes, MatchScene> {
  readonly zoom: Zoom;
  readonly #context: DrawContext;
  readonly #effects = new Map<number, Effects>();
  /** Most frames are for the player's own keys, which change nothing of the rivals. */
  readonly #rivals = new Kept<Frame>();
  #round = 0;
  /** Of the game that is shown large, as it was last drawn. */
  well: Area | undefined;

  constructor(context: DrawContext) {
    this.#context = context;
    this.zoom = new Zoom(context.settings, "tetris.zoom");
  }

  minimum(state: MatchState): Extent {
    const { rules } = boardOf<TetrisState>(state, 0);
    return { width: sideWidth(rules, 2), height: leastWellHeight(rules, 2) };
  }

  hear(news: News<MatchTypes>, { round }: MatchState): void {
    if (news.type === "jumped" || round !== this.#round) this.#effects.clear();
    this.#round = round;
    if (news.type !== "played") return;
    for (const { seat, event } of news.events)
      this.#effectsOf(seat).hear({ type: "played", events: [event as TetrisEvent] });
  }

  effectsChangeAt(state: MatchState): number {
    return state.time + Math.min(...playingIn(state).map((seat) => this.#effectsOf(seat).wait(boardOf(state, seat))));
  }

  draw(frame: Frame, area: Area, scene: MatchScene): void {
    const { rules } = boardOf<TetrisState>(scene.state, 0);
    const rivals = rivalsOf(scene);
    if (rivals.length === 1 && 2 * sideWidth(rules, 2) <= area.width) {
      const { places } = sideBySide(this.#context, this.zoom, area, rules);
      this.well = this.#drawSide(frame, places[0], scene, shownSeat(scene));
      this.#drawSide(frame, places[1], scene, rivals[0]);
      return;
    }
    const { look } = this.#context;
    const gridBeside = (size: number, largest: number) =>
      gridFor(rules, rivals.length, { ...area, width: area.width - sideWidth(rules, size) - 2 }, largest);
    const fits = (size: number) =>
      leastWellHeight(rules, size) <= area.height && (size === 2 || gridBeside(size, 1).count === rivals.length);
    const size = chooseBlockSize(look, this.zoom, fits);
    const grid = gridBeside(size, hasPixels(look) ? size - 1 : 1);
    const gap = Number(area.width >= sideWidth(rules, size) + grid.width + 4);
    const width = sideWidth(rules, size) + 2 * gap;
    const all = centred(area, { width: width + 2 + grid.width, height: wellExtent(rules, size).height });
    this.well = this.#drawSide(frame, { area: { ...all, width }, size, gap }, scene, shownSeat(scene));
    if (grid.count > 0) frame.copy(this.#drawRivals(scene, rivals, grid), all.x + width + 2, centred(area, grid).y);
  }

  #effectsOf(seat: number): Effects {
    const effects = this.#effects.get(seat) ?? new Effects(this.#context.settings);
    this.#effects.set(seat, effects);
    return effects;
  }

  #drawSide(frame: Frame, place: Place, { state, count }: MatchScene, seat: number): Area {
    return drawSide(frame, this.#context, place, {
      state: boardOf(state, seat),
      name: nameIn(state, seat),
      figures: fieldFigures(state, seat),
      effects: this.#effectsOf(seat),
      isCovered: wordAbsence(state, seat) !== undefined,
      isWaiting: count !== undefined || state.places !== undefined,
    }).area;
  }

  #drawRivals({ state, held }: MatchScene, rivals: readonly number[], grid: Grid): Frame {
    const { look } = this.#context;
    const { size, cell, columns } = grid;
    const from = [
      look,
      grid.width,
      grid.height,
      size,
      state.seats,
      held?.size,
      ...rivals.map((seat) => boardOf(state, seat)),
    ];
    return this.#rivals.of(from, () => {
      const picture = new Frame(grid);
      for (const [at, seat] of rivals.slice(0, grid.count).entries()) {
        const own = boardOf<TetrisState>(state, seat);
        const [x, y] = [(at % columns) * cell.width, Math.floor(at / columns) * cell.height];
        const { width, height } = smallWellExtent(own.rules, size);
        drawSmallWell(picture, look, x, y, size, own, isOut(state, seat));
        const ink = held?.has(seat) ? Ink.gold : isOut(state, seat) ? Ink.dim : Ink.accent | BOLD;
        picture.text(x + 1, y + height, fitted(nameIn(state, seat), width - 1), ink);
        if (cell.height > height + 1) picture.text(x + 1, y + height + 1, wordHeadway(state, seat), Ink.dim);
      }
      return picture;
    });
  }
}
