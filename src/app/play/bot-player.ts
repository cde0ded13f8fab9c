import { asInputError } from "../../core/errors.ts";
import type { Bot } from "../../tetris/bot/bot.ts";
import { keysTo } from "../../tetris/bot/hands.ts";
import { BOT_LEVELS, type Strength } from "../../tetris/bot/levels.ts";
import { type Choice, situationOf } from "../../tetris/bot/situation.ts";
import type { Button, TetrisState } from "../../tetris/state.ts";
import type { Host } from "../host.ts";
import type { Notice } from "../notices.ts";
import type { Work } from "../work/work.ts";

/** The longest wait between two keys of one piece. Any longer, and a piece on the ground could lock. */
const SLOWEST_KEY_MS = 180;
/** Nor may the piece fall further than this meanwhile, or a rising gravity would take it past its place. */
const ROWS_A_KEY = 0.25;

export const STRONGEST = BOT_LEVELS[BOT_LEVELS.length - 1];

export function ownBot(work: Work, level: Strength): Bot {
  return { name: "Minofield", think: (situation) => work.run("think", situation, level).result, close() {} };
}

export interface Seat {
  /** The bot's own game, or `undefined` while it cannot be played. */
  state(): TetrisState | undefined;
  press(button: Button): void;
  forfeit(reason: Notice): void;
  /** It has made up its mind, and wants a tick. */
  wake(): void;
}

/** Sits a bot at the keys: it thinks about each piece in the background, then taps it into place at its own pace. */
export class BotPlayer {
  /** When it next wants to press a key, on the host's clock. */
  wakeAt = Infinity;
  readonly #host: Pick<Host, "now">;
  #bot: Bot;
  readonly #standIn: Bot;
  readonly #paceMs: number;
  readonly #seat: Seat;
  /** The field tells one piece from the next, through undo and new rounds too, since every lock makes a new one. */
  #plan: { field: TetrisState["field"]; choice: Choice | undefined; dropAt: number } | undefined;
  #isThinking = false;

  constructor(host: Pick<Host, "now" | "work">, bot: Bot, paceMs: number, seat: Seat) {
    this.#host = host;
    this.#bot = bot;
    this.#standIn = ownBot(host.work, STRONGEST);
    this.#paceMs = paceMs;
    this.#seat = seat;
  }

  /** Presses every key that is due, and starts to think if there is a new piece. */
  tick(): void {
    const now = this.#host.now();
    for (let state = this.#seat.state(); state?.piece && !this.#isThinking; state = this.#seat.state()) {
      if (this.#plan?.field !== state.field) {
        this.#think(state, Math.max(now, this.#plan?.dropAt ?? 0) + this.#paceMs);
        break;
      }
      if (now < this.wakeAt && this.wakeAt < Infinity) return;
      const { choice, dropAt } = this.#plan;
      // Gravity may have moved the piece, so the way is found afresh for each key.
      const keys = (choice && keysTo(state, choice)) ?? ["hardDrop"];
      const isEarly = keys.length === 1 && now < dropAt;
      const rowMs = state.rules.gravity(state.tally.level, state.lockedAtMs) / 1000;
      const slowest = Math.min(SLOWEST_KEY_MS, ROWS_A_KEY * rowMs);
      this.wakeAt = isEarly ? dropAt : now + Math.min(slowest, Math.max(0, dropAt - now) / keys.length);
      if (!isEarly) this.#seat.press(keys[0]);
      if (this.#seat.state() === state) return;
    }
    this.wakeAt = Infinity;
  }

  async #think(state: TetrisState, dropAt: number): Promise<void> {
    this.#isThinking = true;
    this.wakeAt = Infinity;
    try {
      const situation = situationOf(state);
      // After an undo or a resume, hold may be used already, and the protocol has no way to say so.
      const bot = situation.hold === "used" ? this.#standIn : this.#bot;
      this.#plan = { field: state.field, choice: (await bot.think(situation)).choice, dropAt };
    } catch (error) {
      this.#seat.forfeit({ type: "forfeit", name: this.#bot.name, error: asInputError(error) });
      this.#bot = this.#standIn;
    }
    this.#isThinking = false;
    this.#seat.wake();
  }
}
