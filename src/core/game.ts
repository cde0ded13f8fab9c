/** The five types that make up a game, bundled so that generic code needs one type parameter. */
export interface GameTypes {
  setup: unknown;
  state: unknown;
  action: unknown;
  event: unknown;
  view: unknown;
}

export type Outcome = "unfinished" | "won" | "lost";

export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** A game's rules as pure functions. Time is whole milliseconds since `start`, and always comes from the caller. */
export interface Game<P extends GameTypes> {
  readonly name: string;
  /** Rises whenever the same setup and actions would give another result. */
  readonly rules: number;
  /** The game under each of its older rules, for the replays that name them. */
  readonly earlier?: readonly Game<P>[];
  start(setup: P["setup"]): P["state"];
  /** Lets time pass, then applies the action if there is one. One long step equals many short ones. */
  step(state: P["state"], time: number, action?: P["action"]): Step<P["state"], P["event"]>;
  /** What a person at the screen can see, and nothing more. */
  view(state: P["state"]): P["view"];
  outcome(state: P["state"]): Outcome;
  /** When the state will next change with no action, or `Infinity`. Callers sleep until then. */
  due(state: P["state"]): number;
  /** How many moves have been made. It never falls, and undo takes back one. */
  progress(state: P["state"]): number;
  /** An action as it stands in a replay file, on one line. */
  formatAction(action: P["action"]): string;
  parseAction(text: string): P["action"] | undefined;
}
