import { ratio } from "../../core/text.ts";
import type { Area, Extent, Frame } from "../../terminal/frame.ts";
import { BOLD } from "../../terminal/style.ts";
import { tetris } from "../../tetris/game.ts";
import { elapsed } from "../../tetris/state.ts";
import {
  SIDES,
  type Side,
  type VersusEvent,
  type VersusParts,
  type VersusState,
  versus,
} from "../../tetris/versus/game.ts";
import { nameOf } from "../../tetris/versus/summary.ts";
import type { Viewing } from "../screen.ts";
import { Blocks } from "../tetris/blocks.ts";
import { Effects } from "../tetris/effects.ts";
import { drawCountdown } from "../tetris/stage.ts";
import { drawWell, leastWellHeight, type Well, wellExtent, wellTop } from "../tetris/well.ts";
import type { Scene, Stage } from "../title.ts";
import { centred, drawCentred, drawPanel, type Line, wrap } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";

const MIDDLE = 14;
const COUNT_MS = 500;

/** The queue's column, the well, and the garbage meter. */
function sideWidth({ sides }: VersusState, scale: number): number {
  return 8 * scale + 1 + wellExtent(sides[0].rules, scale).width + 1;
}

export function playerName({ setup: { players } }: VersusState, side: Side): string {
  if (players[side].kind !== "human") return nameOf(players[side]);
  return players[1 - side].kind === "human" ? ["Left", "Right"][side] : "You";
}

/** Two fields face each other across the score, with their queues outside and their garbage meters inside. */
export class VersusStage implements Stage<VersusParts> {
  forfeitReason = "";
  readonly #viewing: Viewing;
  readonly #effects: Effects[];
  #round = 0;

  constructor(viewing: Viewing) {
    this.#viewing = viewing;
    this.#effects = SIDES.map(() => new Effects(viewing.settings));
  }

  minimum(state: VersusState): Extent {
    return { width: 2 * sideWidth(state, 1) + MIDDLE, height: leastWellHeight(state.sides[0].rules) };
  }

  see(events: readonly VersusEvent[]): void {
    for (const side of SIDES) this.#effects[side].see(events.filter((event) => event.side === side));
  }

  forget(): void {
    for (const effects of this.#effects) effects.forget();
  }

  changesAt(state: VersusState): number {
    if (state.roundEnd !== undefined) return versus.due(state);
    const waits = SIDES.map((side) => this.#effects[side].wait(state.sides[side]));
    return Math.min(
      versus.due(state),
      state.time + Math.min(...waits, COUNT_MS - ((state.time - state.roundStart) % COUNT_MS)),
    );
  }

  draw(frame: Frame, area: Area, { state, covered, standing }: Scene<VersusState>): void {
    if (state.round !== this.#round) this.forget();
    this.#round = state.round;
    const { rules } = state.sides[0];
    const scale = 2 * sideWidth(state, 2) + MIDDLE <= area.width && wellExtent(rules, 2).height <= area.height ? 2 : 1;
    const extent = wellExtent(rules, scale);
    const middle = centred(area, { width: MIDDLE, height: extent.height });
    for (const side of SIDES) {
      const own = state.sides[side];
      const x = side === 0 ? middle.x - 1 - extent.width : middle.x + MIDDLE + 1;
      const view = covered ? undefined : tetris.view(own);
      const well: Well = {
        area: { ...middle, x, width: extent.width },
        scale,
        rules,
        view,
        sweep: this.#effects[side].sweep(own),
      };
      drawWell(frame, this.#viewing, well);
      this.#drawQueue(frame, side === 0 ? x - 8 * scale - 1 : x + extent.width + 1, well);
      this.#drawMeter(frame, side === 0 ? middle.x - 1 : middle.x + MIDDLE, well, own);
      if (!covered) drawCountdown(frame, well.area, own);
    }
    for (const [row, line] of this.#score(state).entries()) drawCentred(frame, middle, 2 + row, line);
    const ending = this.#ending(state);
    if (ending && !covered)
      drawPanel(frame, area, [
        ending,
        ...(state.forfeited === undefined ? [] : wrap(this.forfeitReason, 50).map((line): Line => [[line]])),
        ...(standing?.isBest ? [[["★ Your most attack a minute ★", Ink.gold] as const]] : []),
      ]);
  }

  #drawQueue(frame: Frame, x: number, well: Well): void {
    const { view, scale } = well;
    const top = wellTop(well);
    const at = (row: number) => new Blocks(frame, this.#viewing.look, x, row, scale);
    frame.text(x, top, "Hold", Ink.dim);
    frame.text(x, top + 2 * scale + 2, "Next", Ink.dim);
    if (view?.held) at(top + 2 * scale).preview(view.held, view.canHold ? "block" : "ghost");
    for (const [place, shape] of (view?.next ?? []).entries()) at(top + 2 + scale * (3 * place + 4)).preview(shape);
  }

  /** Solid for garbage that will rise at the next lock, shaded for what is still on its way. */
  #drawMeter(frame: Frame, x: number, { area, scale, rules }: Well, { incoming, now }: VersusState["sides"][0]): void {
    const rows = incoming.flatMap(({ lines, readyAt }) => Array<boolean>(lines * scale).fill(readyAt <= now));
    for (const [row, isReady] of rows.slice(0, rules.visibleRows * scale).entries()) {
      frame.text(x, area.y + area.height - 2 - row, isReady ? "█" : "░", isReady ? Ink.bad : Ink.gold);
    }
  }

  #score(state: VersusState): Line[] {
    const about = (side: Side): Line[] => {
      const own = state.sides[side];
      const minutes = Math.max(own.lockedAtMs, 1000 * Math.floor(elapsed(own) / 1000)) / 60_000;
      const name = playerName(state, side).slice(0, MIDDLE - 2);
      const news = this.#effects[side]
        .names(own)
        .filter((text) => !text.startsWith("+"))
        .flatMap((text) => wrap(text, MIDDLE - 2));
      return [
        [[side === 0 ? `‹ ${name}` : `${name} ›`, Ink.accent | BOLD]],
        [[`${ratio(own.tally.attack, minutes).toFixed(0)} atk/min`, Ink.dim]],
        [[`${ratio(own.tally.pieces, 60 * minutes).toFixed(1)} pcs/s`, Ink.dim]],
        ...[0, 1, 2, 3].map((row): Line => [[news[row] ?? "", Ink.gold | BOLD]]),
      ];
    };
    return [
      [[state.wins.join(" : "), BOLD]],
      [[`first to ${state.setup.rounds}`, Ink.dim]],
      [],
      ...about(0),
      [],
      ...about(1),
    ];
  }

  #ending(state: VersusState): Line | undefined {
    const { outcome, roundEnd, sides, forfeited, wins } = state;
    if (outcome === "unfinished" && roundEnd === undefined) return undefined;
    const winner = (outcome === "unfinished" ? sides[0].outcome : outcome) === "lost" ? 1 : 0;
    const name = playerName(state, winner);
    const what =
      outcome === "unfinished"
        ? "the round"
        : forfeited === undefined
          ? `${wins[winner]} : ${wins[1 - winner]}`
          : "by forfeit";
    return [[`${name} ${name === "You" ? "win" : "wins"} ${what}`, (winner === 0 ? Ink.good : Ink.bad) | BOLD]];
  }
}
