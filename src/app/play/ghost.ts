import type { GameTypes } from "../../core/game.ts";
import type { Playthrough } from "../../core/record/playthrough.ts";
import { beats, type Summary } from "../../core/summary.ts";
import { ratio } from "../../core/text.ts";
import { elapsed, type MinesState } from "../../mines/state.ts";
import { modeNamed } from "../../tetris/modes/all.ts";
import { type TetrisState, elapsed as tetrisElapsed } from "../../tetris/state.ts";
import type { Recording } from "../games/kind.ts";
import { Playback } from "../replay/playback.ts";

/** How a race is measured in one kind of game. */
interface Course<State> {
  /** The time in the ghost's game that matches the player's. */
  timeIn(theirs: State, own: State): number;
  /** How far a player has come, and where the end is if there is one. */
  headway(state: State): readonly [done: number, goal?: number];
}

const minesCourse: Course<MinesState> = {
  // Each clock starts with its own first click.
  timeIn: (theirs, own) => (theirs.startedAt ?? 0) + elapsed(own),
  headway: ({ opened, cells, setup }) => [opened, cells.length - setup.mines],
};

const tetrisCourse: Course<TetrisState> = {
  timeIn: (_theirs, { now }) => Math.ceil(now / 1000),
  headway(state) {
    const { setup, tally, goal } = state;
    const unit = modeNamed(setup.mode).unit(setup);
    if (unit === "survived") return [tetrisElapsed(state)];
    if (unit !== "time") return [tally[unit]];
    const aim = (["lines", "dug", "pieces"] as const).find((key) => goal[key]) ?? "lines";
    return [tally[aim], goal[aim]];
  },
};

const COURSES: Record<string, Course<unknown>> = { mines: minesCourse, tetris: tetrisCourse };

/** Whether games of this kind can have a ghost. */
export function hasCourse<P extends GameTypes>({ kind }: Recording<P>): boolean {
  return kind.game.name in COURSES;
}

export interface GhostScene<P extends GameTypes> {
  readonly name: string | undefined;
  /** The ghost's game at the player's time. In Minesweeper a view must not show its cells, which give the board away. */
  readonly state: P["state"];
  /** How the ghost's game ends. */
  readonly target: Summary;
  /** How far each has come, from 0 to 1. */
  readonly own: number;
  readonly theirs: number;
  /** Once the player's game has ended. `margin` is in the unit of the result, if both have one. */
  readonly verdict?: { readonly winner: "player" | "ghost" | "nobody"; readonly margin?: number };
}

/** What a game in play needs of a ghost. */
export type Rival<P extends GameTypes> = Pick<Ghost<P>, "scene" | "wait" | "follow">;

/** Somebody's game, running beside a player's own on the same board or pieces. Its kind must have a course. */
export class Ghost<P extends GameTypes> {
  readonly #recording: Recording<P>;
  readonly #course: Course<P["state"]>;
  readonly #playback: Playback<P>;
  readonly #target: Summary;
  #own: P["state"];
  #verdict: GhostScene<P>["verdict"];

  constructor(recording: Recording<P>) {
    const { kind, playthrough } = recording;
    this.#recording = recording;
    this.#course = COURSES[kind.game.name];
    this.#playback = new Playback(recording, () => {});
    this.#target = kind.summarise(playthrough.state);
    this.#own = this.#playback.moment.state;
  }

  get scene(): GhostScene<P> {
    const { state } = this.#playback.moment;
    const [own] = this.#course.headway(this.#own);
    const [theirs] = this.#course.headway(state);
    const [final, goal = Math.max(final, own)] = this.#course.headway(this.#recording.playthrough.state);
    const shareOf = (done: number) => Math.min(1, ratio(done, goal));
    const name = this.#recording.player;
    return { name, state, target: this.#target, own: shareOf(own), theirs: shareOf(theirs), verdict: this.#verdict };
  }

  /** Milliseconds until it next changes. */
  get wait(): number {
    const playback = this.#playback;
    return playback.isAtEnd ? Infinity : Math.max(1, playback.changesAt - playback.moment.time);
  }

  follow({ state, outcome }: Playthrough<P>): void {
    const { kind, playthrough } = this.#recording;
    const time = this.#course.timeIn(playthrough.state, state);
    if (kind.waitsForPlayer(state)) this.#playback.jumpTo(playthrough.atMove(0));
    else if (time < this.#playback.moment.time) this.#playback.jumpTo(playthrough.at(time));
    else this.#playback.runTo(time);
    this.#own = state;
    this.#verdict = outcome === "unfinished" ? undefined : (this.#verdict ?? this.#judge(kind.summarise(state)));
  }

  /** A game with a result beats one with none, and of two with none the one that came further wins. */
  #judge({ result, unit }: Summary): GhostScene<P>["verdict"] {
    const theirs = this.#target.result;
    if (result !== null && theirs !== null) {
      const winner = result === theirs ? "nobody" : beats(unit, result, theirs) ? "player" : "ghost";
      return { winner, margin: Math.abs(result - theirs) };
    }
    const lead = this.#course.headway(this.#own)[0] - this.#course.headway(this.#recording.playthrough.state)[0];
    if (result === theirs && lead === 0) return { winner: "nobody" };
    return { winner: result !== null || (theirs === null && lead > 0) ? "player" : "ghost" };
  }
}
