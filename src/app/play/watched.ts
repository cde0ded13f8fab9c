import type { Bot } from "../../tetris/bot/bot.ts";
import type { TetrisTypes } from "../../tetris/state.ts";
import type { TetrisAdvice } from "../advice/coach.ts";
import type { Services } from "../services.ts";
import { type Command, contextOf } from "../settings/bindings.ts";
import { BotPlayer } from "./bot-player.ts";
import { Play } from "./play.ts";
import type { Session } from "./session.ts";
import type { TetrisScene } from "./tetris.ts";

/** Tetris with a bot at the keys. */
export class WatchedPlay extends Play<TetrisTypes, never, TetrisScene> {
  readonly #player: BotPlayer;
  #advice: TetrisAdvice | undefined;

  constructor(services: Services, session: Session<TetrisTypes>, bot: Bot, paceMs: number) {
    super(services, session);
    this.#player = new BotPlayer(services.host, bot, paceMs, {
      state: () => (this.session.isRunning ? this.session.state : undefined),
      press: (button) => this.session.act({ type: "tap", button }),
      forfeit: (notice) => {
        services.report(notice);
        this.#advice = { type: "notice", notice };
        this.session.pause();
      },
      wake: () => this.changed(),
    });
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
