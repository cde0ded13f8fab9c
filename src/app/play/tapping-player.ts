import { asInputError } from "../../core/errors.ts";
import type { Bot } from "../../tetris/bot/bot.ts";
import { situationOf } from "../../tetris/bot/situation.ts";
import { nextFrameMs, speedsOf, Tapper } from "../../tetris/bot/tapper.ts";
import type { TetrisState } from "../../tetris/state.ts";
import type { Host } from "../host.ts";
import type { Seat } from "./bot-player.ts";

/** The field tells one piece from the next. There is no tapper while the bot thinks. */
interface Plan {
  readonly field: TetrisState["field"];
  tapper?: Tapper;
}

/** Sits our bot at the NES, where a piece cannot wait: it thinks as the piece enters, and taps in the right frames. */
export class TappingPlayer {
  wakeAt = Infinity;
  readonly #host: Pick<Host, "now">;
  readonly #bot: Bot;
  readonly #tapFrames: number;
  readonly #seat: Seat;
  #plan: Plan | undefined;

  constructor(host: Pick<Host, "now">, bot: Bot, tapFrames: number, seat: Seat) {
    this.#host = host;
    this.#bot = bot;
    this.#tapFrames = tapFrames;
    this.#seat = seat;
  }

  tick(): void {
    const state = this.#seat.state();
    this.wakeAt = Infinity;
    if (!state?.piece) return;
    if (this.#plan?.field !== state.field) this.#think(state);
    const tapper = this.#plan?.tapper;
    if (!tapper) return;
    this.wakeAt = this.#host.now() + nextFrameMs(state) - state.now / 1000;
    for (const button of tapper.take(state)) this.#seat.press(button);
  }

  async #think(state: TetrisState): Promise<void> {
    const plan: Plan = { field: state.field };
    const speeds = speedsOf(state, this.#tapFrames);
    this.#plan = plan;
    try {
      plan.tapper = new Tapper(state, (await this.#bot.think({ ...situationOf(state), speeds })).choice, speeds);
    } catch (error) {
      this.#seat.forfeit({ type: "forfeit", name: this.#bot.name, error: asInputError(error) });
    }
    this.#seat.wake();
  }
}
