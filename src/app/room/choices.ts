// What a room's owner can choose, as rows that either front end can show.
import { capitalise } from "../../core/text.ts";
import { formatSize, PRESETS, type Size } from "../../mines/size.ts";
import { ROOM_LIMITS } from "../../net/limits.ts";
import { ROOM_MODES, type RoomMode, type Terms } from "../../net/match/terms.ts";
import { BOT_LEVELS } from "../../tetris/bot/levels.ts";
import { RULESET_NAMES, type RulesetName, rulesetField } from "../../tetris/rulesets/names.ts";
import type { Settings } from "../settings/settings.ts";
import { wordGame } from "../words/match.ts";

export interface TermRow {
  readonly label: string;
  /** Each value that it can have, and the terms that it would give. */
  readonly values: readonly { readonly text: string; readonly terms: Terms }[];
  readonly chosen: number;
}

const USUAL_SIZE = PRESETS.intermediate;

export type GameChoice =
  | { readonly game: "tetris"; readonly mode?: RoomMode; readonly ruleset?: RulesetName }
  | { readonly game: "mines"; readonly size?: Size; readonly together?: boolean };

export function termsOf(
  choice: GameChoice,
  { rounds, bots, botLevel }: Pick<Terms, "rounds" | "bots" | "botLevel">,
): Terms {
  if (choice.game === "tetris") {
    const { mode = "versus", ruleset } = choice;
    return { game: "tetris", mode, ...(mode === "versus" && rulesetField(ruleset)), rounds, bots, botLevel };
  }
  const { size = USUAL_SIZE, together = false } = choice;
  return { game: "mines", size, together, rounds: together ? 1 : rounds, bots, botLevel };
}

/** Versus is played to the player's usual rules and rounds, and a race to one. */
export function usualTerms(settings: Settings, choice: GameChoice): Terms {
  const isVersus = choice.game === "tetris" && (choice.mode ?? "versus") === "versus";
  const rounds = isVersus ? Math.min(ROOM_LIMITS.rounds, settings.get("tetris.rounds")) : 1;
  const usual = choice.game === "tetris" && { ruleset: choice.ruleset ?? settings.get("tetris.versus_rules") };
  return termsOf({ ...choice, ...usual }, { rounds, bots: 0, botLevel: settings.get("tetris.bot_level") });
}

const counting = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, step) => from + step);

export function termRows(terms: Terms): TermRow[] {
  const row = (label: string, word: (terms: Terms) => string, all: readonly Terms[]): TermRow => {
    const values = all.map((each) => ({ text: word(each), terms: each }));
    return { label, values, chosen: values.findIndex(({ text }) => text === word(terms)) };
  };
  const numbers = (label: string, key: "rounds" | "bots" | "botLevel", from: number, to: number) =>
    row(
      label,
      (each) => String(each[key]),
      counting(from, to).map((value) => ({ ...terms, [key]: value })),
    );
  const size = terms.game === "mines" ? terms.size : undefined;
  const games: GameChoice[] = [
    ...ROOM_MODES.map((mode) => ({ game: "tetris", mode }) as const),
    ...[false, true].map((together) => ({ game: "mines", size, together }) as const),
  ];
  const rows = [
    row(
      "Game",
      wordGame,
      games.map((choice) => termsOf(choice, terms)),
    ),
  ];
  if (terms.game === "tetris" && terms.mode === "versus") {
    const all = RULESET_NAMES.map((ruleset) => termsOf({ game: "tetris", ruleset }, terms));
    rows.push(row("Rules", (each) => capitalise((each as typeof terms).ruleset ?? "guideline"), all));
  }
  if (terms.game === "mines") {
    const sizes = new Map([...Object.values(PRESETS), terms.size].map((each) => [formatSize(each), each]));
    const boards = [...sizes.values()].map((each) => ({ ...terms, size: each }));
    rows.push(row("Board", (each) => capitalise(formatSize((each as typeof terms).size)), boards));
  }
  if (terms.game !== "mines" || !terms.together) rows.push(numbers("First to", "rounds", 1, ROOM_LIMITS.rounds));
  rows.push(numbers("Bots", "bots", 0, ROOM_LIMITS.seats - 1));
  if (terms.bots > 0) rows.push(numbers("Bot level", "botLevel", 1, BOT_LEVELS.length));
  return rows;
}
