import type { Bot } from "../../tetris/bot/bot.ts";
import { isNes } from "../../tetris/bot/situation.ts";
import { tapFramesAt } from "../../tetris/bot/tapper.ts";
import type { TetrisTypes } from "../../tetris/state.ts";
import type { TetrisAdvice } from "../advice/coach.ts";
import type { Services } from "../services.ts";
import { type Command, contextOf } from "../settings/bindings.ts";
import { BotPlayer, type Seat } from "./bot-player.ts";
import { Play } from "./play.ts";
import type { Session } from "./session.ts";
import { TappingPlayer } from "./tapping-player.ts";
import type { TetrisScene } from "./tetris.ts";

/** Tetris with a bot at the keys. */
export class WatchedPlay extends Play<TetrisTypes, never, TetrisScene> {
  readonly #player: BotPlayer | TappingPlayer;
  #advice: TetrisAdvice | undefined;

  constructor(services: Services, session: Session<TetrisTypes>, bot: Bot, paceMs: number, tapHz?: number) {
    super(services, session);
    const seat: Seat = {
      state: () => (this.session.isRunning ? this.session.state : undefined),
      press: (button) => this.session.act({ type: "tap", button }),
      forfeit: (notice) => {
        services.report(notice);
        this.#advice = { type: "notice", notice };
        this.session.pause();
      },
      wake: () => this.changed(),
    };
    this.#player = isNes(session.state)
      ? new TappingPlayer(services.host, bot, tapFramesAt(tapHz), seat)
      : new BotPlayer(services.host, bot, paceMs, seat);
  }

  get scene(): TetrisScene {
    return { ...this.gameScene, advice: this.#advice };
  }

  override get wakeAt(): number {
    return Math.min(super.wakeAt, this.#player.wakeAt);
  }

  override offers(command: Command): boolean {
    return contextOf(command) !== "tetris" && contextOf(command) !== "advice";
  }

  protected override get asksBeforeRestart(): boolean {
    return false;
  }

  protected move(): void {}

  protected letGo(): void {}

  protected override follow(): void {
    this.#player.tick();
  }

  protected override startOver(): void {
    this.#advice = undefined;
  }
}
