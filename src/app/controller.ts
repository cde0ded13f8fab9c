import type { GameTypes } from "../core/game.ts";
import type { Position } from "../mines/position.ts";
import type { Aim } from "../tetris/advice/aim.ts";
import type { Bot } from "../tetris/bot/bot.ts";
import type { TetrisState } from "../tetris/state.ts";
import type { Recording } from "./games/kind.ts";
import type { Cancel } from "./host.ts";
import type { Notice } from "./notices.ts";
import type { Rival } from "./play/ghost.ts";
import type { Session } from "./play/session.ts";

export interface PlayOpening<P extends GameTypes = GameTypes> {
  readonly to: "play";
  readonly session: Session<P>;
  readonly isPaused?: boolean;
  /** An action to put the cursor on, if the game has one. */
  readonly focus?: P["action"];
  /** Somebody's game to race against. */
  readonly ghost?: Rival<P>;
  /** By side, the bots that were started for this game. A saved game has none. */
  readonly bots?: readonly (Bot | undefined)[];
  /** The pace of a bot that plays alone, in milliseconds a piece. */
  readonly paceMs?: number;
  /** On the NES, how many times a second the bot may tap. */
  readonly tapHz?: number;
}

export interface EditorOpening {
  readonly to: "editor";
  readonly from: TetrisState;
  /** What the bot is asked for, where the game's own state does not tell. */
  readonly aim?: Aim["type"];
}

/** Somewhere to go. A front end makes the controller and the view for it. */
export type Opening =
  | PlayOpening
  /** `isMadeUp`: it is not the game that was on show, and is kept nowhere by itself. */
  | { readonly to: "replay" | "review"; readonly recording: Recording; readonly isMadeUp?: boolean }
  | { readonly to: "study"; readonly position: Position }
  | EditorOpening;

/** What a controller tells its views. All of it but `played` means that there is a new scene. */
export type News<P extends GameTypes = GameTypes> =
  | { readonly type: "changed" }
  /** For effects and sounds: what has just happened in the game, and the action that caused it. */
  | { readonly type: "played"; readonly events: readonly P["event"][]; readonly action?: P["action"] }
  /** The game has gone to another moment, so effects of the last one no longer apply. */
  | { readonly type: "jumped"; readonly isNewGame?: boolean }
  /** Play goes on after a break, and has not heard of any key that went down meanwhile. */
  | { readonly type: "resumed" }
  | { readonly type: "notice"; readonly notice: Notice }
  | { readonly type: "open"; readonly opening: Opening };

/** What a feature is doing, apart from how any front end shows it. */
export abstract class Controller<Input, Scene, P extends GameTypes = GameTypes> {
  readonly #listeners = new Set<(news: News<P>) => void>();

  /** What there is to show. Reading it changes nothing, and starts no work. */
  abstract get scene(): Scene;

  abstract perform(input: Input): void;

  /** When to call `tick`, on the host's clock. */
  get wakeAt(): number {
    return Infinity;
  }

  /** Lets time pass. A view calls it at `wakeAt` and before any input, and draws afterwards. */
  tick(): void {}

  /** Calls off its work. Nothing is asked of it after this. */
  close(): void {}

  subscribe(listener: (news: News<P>) => void): Cancel {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Waits for a scene that passes the test, for a view that answers a line at a time. */
  async until(test: (scene: Scene) => boolean): Promise<Scene> {
    while (!test(this.scene)) {
      let cancel: Cancel | undefined;
      await new Promise((resolve) => {
        cancel = this.subscribe(resolve);
      });
      cancel?.();
    }
    return this.scene;
  }

  protected tell(news: News<P> = { type: "changed" }): void {
    for (const listener of this.#listeners) listener(news);
  }

  protected notify(notice: Notice): void {
    this.tell({ type: "notice", notice });
  }
}
