import type { ComponentChildren } from "preact";
import type { PlayOpening } from "../../app/controller.ts";
import type { GameScene, Recording } from "../../app/games/kind.ts";
import type { GameTypes } from "../../core/game.ts";
import type { App } from "../app.ts";
import type { Page } from "../router.ts";
import type { NewsSource } from "../ui/hooks.ts";

/** A stage draws one game's scenes: in play, in a replay and in a review alike. */
export interface StageProps<P extends GameTypes, Scene extends GameScene<P> = GameScene<P>> {
  readonly scene: Scene;
  /** For effects and sounds. */
  readonly source: NewsSource<P>;
  /** What stands over a game that is paused. */
  readonly cover?: ComponentChildren;
  /** What a player can do next, once the game has ended. */
  readonly afterwards?: ComponentChildren;
}

/** All that the browser has for one kind of game. */
export interface GameViews<P extends GameTypes = GameTypes> {
  stage(props: StageProps<P>): ComponentChildren;
  title(state: P["state"]): string;
  /** Where another game like it begins. */
  address(state: P["state"]): string;
  canReview(state: P["state"]): boolean;
  play(app: App, opening: PlayOpening<P>): Page;
  review(app: App, recording: Recording<P>): Promise<Page>;
}
