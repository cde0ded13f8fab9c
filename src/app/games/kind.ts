import type { Game, GameTypes } from "../../core/game.ts";
import type { Playthrough } from "../../core/record/playthrough.ts";
import type { Summary } from "../../core/summary.ts";
import type { Trail } from "../../mines/trail.ts";
import type { GhostScene } from "../play/ghost.ts";
import type { Settings } from "../settings/settings.ts";
import type { Unranked } from "../store/entry.ts";
import type { Standing } from "../store/standing.ts";

/** What the shared controllers know of one of the games. How it is drawn is each front end's business. */
export interface GameKind<P extends GameTypes> {
  readonly game: Game<P>;
  readonly label: string;
  /** It is several people's games, and can only be watched. */
  readonly isMatch?: boolean;
  summarise(state: P["state"]): Summary;
  /** The figures of a game as labelled text. */
  figures(state: P["state"]): [label: string, value: string][];
  /** The name of the views that show it, if they are not those of its game. */
  views?(state: P["state"]): string | undefined;
  /** Why a game that ends here counts for no record or streak, if it does not. */
  unranked?(state: P["state"]): Unranked | undefined;
  /** Whether the only moves so far are those that set the game up, which undo leaves alone. */
  isOnlySetUp?(playthrough: Playthrough<P>): boolean;
  /** Whether the clock waits for the player's first action. */
  waitsForPlayer(state: P["state"]): boolean;
  /** Whether it is played against the clock and restarted often, so that restarting never asks. */
  isRace(state: P["state"]): boolean;
  /** The game time at which the state or its clock next shows a change with no action, or `Infinity`. */
  changesAt(state: P["state"]): number;
  /** A new game of the same kind. */
  restart(playthrough: Playthrough<P>, settings: Settings): Playthrough<P>;
  /** The same board or pieces again. */
  retry(playthrough: Playthrough<P>, settings: Settings): Playthrough<P>;
}

export interface Recording<P extends GameTypes = GameTypes> {
  readonly kind: GameKind<P>;
  readonly playthrough: Playthrough<P>;
  /** Whose game it is, and where their pointer went, if it came in a file or a link that says so. */
  readonly player?: string;
  readonly trail?: Trail;
  /** Where watching it begins. */
  readonly startMs?: number;
}

/** What any scene of a game has. */
export interface GameScene<P extends GameTypes> {
  readonly state: P["state"];
  /** The game is paused, so it must not be seen. */
  readonly isCovered?: boolean;
  readonly standing?: Standing;
  readonly ghost?: GhostScene<P>;
}

export function viewsName({ kind, playthrough }: Recording): string {
  return kind.views?.(playthrough.state) ?? kind.game.name;
}

/** The recording as one of this kind, if it is one. */
export function asGameOf<P extends GameTypes>(kind: GameKind<P>, recording: Recording): Recording<P> | undefined {
  return recording.kind.game.name === kind.game.name ? (recording as Recording<P>) : undefined;
}
