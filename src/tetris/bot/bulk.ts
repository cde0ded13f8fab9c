// Games with nobody watching. Bots press real keys, at a steady two pieces a second of game time.
import { asInputError, InputError } from "../../core/errors.ts";
import type { Game, GameTypes } from "../../core/game.ts";
import type { Replay, Timed } from "../../core/record/replay.ts";
import { tetris } from "../game.ts";
import { COUNTDOWN_MS } from "../modes/mode.ts";
import { LAST_SPEED } from "../rulesets/nes.ts";
import type { Button, TetrisSetup, TetrisState, TetrisTypes } from "../state.ts";
import { SIDES, type Side, type VersusSetup, type VersusTypes, versus } from "../versus/game.ts";
import type { Bot } from "./bot.ts";
import { keysTo } from "./hands.ts";
import { isNes, situationOf } from "./situation.ts";
import { nextFrameMs, speedsOf, Tapper, tapFramesAt } from "./tapper.ts";

const PIECE_MS = 500;

interface Length {
  /** The most pieces for each bot. */
  readonly pieces: number;
  /** Without this the replay has no actions, so that memory stays flat. */
  readonly isRecorded?: boolean;
}

class Run<P extends GameTypes> {
  state: P["state"];
  #time = 0;
  readonly #game: Game<P>;
  readonly #setup: P["setup"];
  readonly #actions: Timed<P["action"]>[] | undefined;

  constructor(game: Game<P>, setup: P["setup"], isRecorded = false) {
    this.#game = game;
    this.#setup = setup;
    this.#actions = isRecorded ? [] : undefined;
    this.state = game.start(setup);
  }

  get isOver(): boolean {
    return this.#game.outcome(this.state) !== "unfinished";
  }

  get replay(): Replay<P> {
    return {
      rules: this.#game.rules,
      setup: this.#setup,
      actions: this.#actions ?? [],
      timeMs: this.#time,
      practice: [],
    };
  }

  waitUntil(time: number): void {
    this.wait(time - this.#time);
  }

  wait(ms: number): void {
    if (this.isOver) return;
    this.#time += ms;
    this.state = this.#game.step(this.state, this.#time).state;
  }

  act(action: P["action"]): void {
    if (this.isOver) return;
    this.#actions?.push({ time: this.#time, action });
    this.state = this.#game.step(this.state, this.#time, action).state;
  }
}

/** All but the hard drop. A piece is steered as it enters, whatever the gravity, and dropped when its time is up. */
async function steeringFrom(bot: Bot, state: TetrisState): Promise<{ keys: Button[]; nodes: number }> {
  const { choice, nodes } = await bot.think(situationOf(state));
  return { nodes, keys: (choice && keysTo(state, choice)?.slice(0, -1)) ?? [] };
}

/** Gives the positions that the bot scored. */
async function placePiece(run: Run<TetrisTypes>, bot: Bot): Promise<number> {
  const { keys, nodes } = await steeringFrom(bot, run.state);
  for (const button of keys) run.act({ type: "tap", button });
  run.wait(PIECE_MS - 1);
  run.act({ type: "tap", button: "hardDrop" });
  return nodes;
}

/** The same on the NES, frame by frame. */
async function tapPiece(run: Run<TetrisTypes>, bot: Bot, tapFrames: number): Promise<number> {
  while (!run.isOver && !run.state.piece) run.waitUntil(nextFrameMs(run.state));
  const speeds = speedsOf(run.state, tapFrames);
  const { choice, nodes } = await bot.think({ ...situationOf(run.state), speeds });
  const tapper = new Tapper(run.state, choice, speeds);
  while (!run.isOver && run.state.piece) {
    for (const button of tapper.take(run.state)) run.act({ type: "tap", button });
    run.waitUntil(nextFrameMs(run.state));
  }
  return nodes;
}

/** A game on the NES is played up to the level whose speed ends it, as in the tournaments of old. */
function isAtLastSpeed(state: TetrisState): boolean {
  return isNes(state) && state.setup.level < LAST_SPEED && state.tally.level >= LAST_SPEED;
}

export async function playAlone(
  bot: Bot,
  setup: TetrisSetup,
  { pieces, isRecorded, tapFrames = tapFramesAt() }: Length & { readonly tapFrames?: number },
  tell?: (share: number) => void,
): Promise<{ state: TetrisState; nodes: number; replay: Replay<TetrisTypes>; forfeit?: InputError }> {
  const run = new Run(tetris, setup, isRecorded);
  let total = 0;
  run.wait(run.state.script.countdownMs ?? 0);
  while (!run.isOver && run.state.tally.pieces < pieces && !isAtLastSpeed(run.state)) {
    tell?.((run.state.tally.pieces + 0.5) / pieces);
    const nodes = await (isNes(run.state) ? tapPiece(run, bot, tapFrames) : placePiece(run, bot)).catch(asInputError);
    if (nodes instanceof InputError) return { state: run.state, nodes: total, replay: run.replay, forfeit: nodes };
    total += nodes;
  }
  return { state: run.state, nodes: total, replay: run.replay };
}

export interface MatchResult {
  /** `undefined` for a draw, when both outlast the limit on pieces. */
  readonly winner: Side | undefined;
  /** Why the loser forfeited, if it did. */
  readonly forfeit?: InputError;
  readonly replay: Replay<VersusTypes>;
}

/** One round, in which the bots place in turn. */
export async function playMatch(
  bots: readonly [Bot, Bot],
  setup: VersusSetup,
  { pieces, isRecorded }: Length,
  first: Side,
): Promise<MatchResult> {
  const run = new Run(versus, setup, isRecorded);
  const tap = (side: Side, button: Button) => run.act({ side, type: "tap", button });
  /** By side, the pieces that it had placed when it last steered one. */
  const steered = [-1, -1];
  let forfeit: InputError | undefined;
  run.wait(COUNTDOWN_MS);
  for (let turn = 0; turn < 2 * (pieces + 1) && !run.isOver; turn++) {
    const side = SIDES[(first + turn) % 2];
    // A piece that has lain on the ground since its turn has just locked by itself.
    if (run.state.pieces[side] === steered[side]) tap(side, "hardDrop");
    steered[side] = run.state.pieces[side];
    try {
      const isToPlay = !run.isOver && turn < 2 * pieces;
      for (const button of isToPlay ? (await steeringFrom(bots[side], run.state.sides[side])).keys : [])
        tap(side, button);
    } catch (error) {
      forfeit = asInputError(error);
      run.act({ side, type: "forfeit" });
    }
    run.wait(PIECE_MS / 2);
  }
  return { winner: run.isOver ? SIDES[Number(run.state.outcome === "lost")] : undefined, forfeit, replay: run.replay };
}
