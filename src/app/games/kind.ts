import type { Game, GameTypes } from "../../core/game.ts";
import type { Playthrough } from "../../core/playthrough.ts";
import type { Summary } from "../../core/summary.ts";
import type { App, DrawContext, Screen } from "../../tui/screen.ts";
import type { InputEvent } from "../../tui/terminal/events.ts";
import type { Area, Extent, Frame } from "../../tui/terminal/frame.ts";
import type { Prompt } from "../../tui/ui/prompts.ts";
import type { Zoom } from "../../tui/ui/zoom.ts";
import type { Session } from "../play/session.ts";
import type { Command, Context } from "../settings/bindings.ts";
import type { Settings } from "../settings/settings.ts";
import type { Standing } from "../store/standing.ts";

export interface Scene<State> {
  readonly state: State;
  /** The game is paused, so it must not be seen. */
  readonly covered?: boolean;
  readonly standing?: Standing;
}

/** Draws one game, for play, for a replay and for a recording alike. */
export interface Stage<P extends GameTypes> {
  readonly zoom: Zoom;
  minimum(state: P["state"]): Extent;
  /** Notes what has just happened, and the action that caused it, for the cursor and for animation. */
  see(events: readonly P["event"][], action?: P["action"]): void;
  /** Drops what it has noted, because the game has jumped to another moment. */
  forget(): void;
  draw(frame: Frame, area: Area, scene: Scene<P["state"]>): void;
  /** The game time at which the picture next changes with no action, or `Infinity`. */
  changesAt(state: P["state"]): number;
}

/** Turns a player's input into one game's actions. */
export interface Controls<P extends GameTypes> {
  readonly stage: Stage<P>;
  /** The commands for the footer, most useful first. */
  readonly prompts: readonly Prompt[];
  update(event: InputEvent, command: Command | undefined): void;
  /** Whether a command does anything in this game. */
  offers(command: Command): boolean;
  /** The key maps to listen to, if not the title's own. */
  readonly contexts?: readonly Context[];
  /** Two people share the keyboard, so a stray key must not restart or undo their game. */
  readonly isShared?: boolean;
  /** For a player that is not the user: lets it act, and says when it next wants to, on the host's clock. */
  tick?(): void;
  wakeAt?(): number;
  /** Told of what happens in the game, after the stage. */
  see?(events: readonly P["event"][]): void;
  /** Lets go of every key and button, since their releases will not be seen. */
  letGo(): void;
  /** Lines for the help, below the keys. */
  notes(): string[];
}

/** All that the shared screens need to know about one of the games. */
export interface Title<P extends GameTypes> {
  readonly game: Game<P>;
  readonly label: string;
  readonly context: Context;
  summarise(state: P["state"]): Summary;
  /** The figures of a game as labelled text. */
  figures(state: P["state"]): [label: string, value: string][];
  /** Whether the clock waits for the player's first action. */
  waitsForPlayer(state: P["state"]): boolean;
  /** Whether it is played against the clock and restarted often, so that restarting never asks. */
  isRace(state: P["state"]): boolean;
  /** A new game of the same kind. */
  restart(playthrough: Playthrough<P>, settings: Settings): Playthrough<P>;
  /** The same board or pieces again. */
  retry(playthrough: Playthrough<P>, settings: Settings): Playthrough<P>;
  /** The screen that judges a game, if there is one for this kind. */
  review?(app: App, playthrough: Playthrough<P>): Promise<Screen>;
  stage(context: DrawContext): Stage<P>;
  controls(app: App, session: Session<P>): Controls<P>;
}

export interface Recording<P extends GameTypes = GameTypes> {
  readonly title: Title<P>;
  readonly playthrough: Playthrough<P>;
}

/** Forgets which game a title is. That is sound while it is used only with its own playthroughs, as in a `Recording`. */
export function erased<P extends GameTypes>(title: Title<P>): Title<GameTypes> {
  return title as unknown as Title<GameTypes>;
}

/** The recording as one of this title's, if it is one. */
export function asGameOf<P extends GameTypes>(title: Title<P>, recording: Recording): Recording<P> | undefined {
  return recording.title === erased(title) ? (recording as unknown as Recording<P>) : undefined;
}
