import type { News, PlayOpening } from "../app/controller.ts";
import type { GameScene, Recording } from "../app/games/kind.ts";
import type { GameTypes } from "../core/game.ts";
import type { App, DrawContext, Screen } from "./screen.ts";
import type { Area, Extent, Frame } from "./terminal/frame.ts";
import type { Zoom } from "./ui/zoom.ts";

/** Draws one game's scenes: in play, in a replay, in a review and for a recording alike. */
export interface Stage<P extends GameTypes, Scene extends GameScene<P> = GameScene<P>> {
  readonly zoom: Zoom;
  minimum(state: P["state"]): Extent;
  /** Notes what has just happened, for effects and for scrolling. */
  hear(news: News<P>, state: P["state"]): void;
  /** The game time at which its effects next change, or `Infinity`. */
  effectsChangeAt(state: P["state"]): number;
  draw(frame: Frame, area: Area, scene: Scene): void;
}

/** All that the terminal has for one kind of game. */
export interface GameViews<P extends GameTypes = GameTypes> {
  stage(context: DrawContext): Stage<P>;
  play(app: App, opening: PlayOpening<P>): Screen;
  review(app: App, recording: Recording<P>): Promise<Screen>;
}
