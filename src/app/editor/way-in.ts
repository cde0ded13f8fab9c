// The way from a game to the editor. Every game in play imports this, so it loads nothing of the editor, or of Tetris's rules.
import type { GameTypes } from "../../core/game.ts";
import type { TetrisState } from "../../tetris/state.ts";
import type { VersusState } from "../../tetris/versus/game.ts";
import type { EditorOpening, News } from "../controller.ts";
import type { GameKind } from "../games/kind.ts";

export function isEditable({ game, isMatch }: GameKind<GameTypes>): boolean {
  return game.name !== "mines" && !isMatch;
}

/** Of a game of Tetris, or of the first side of versus. */
export function toEditor(state: unknown, aim?: EditorOpening["aim"]): Extract<News, { type: "open" }> {
  const game = state as TetrisState | VersusState;
  const source = "sides" in game ? { from: game.sides[0], aim: "attack" as const } : { from: game, aim };
  return { type: "open", opening: { to: "editor", ...source } };
}
