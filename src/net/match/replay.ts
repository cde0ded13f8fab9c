// Reading a match's replay, and taking one player's game out of it.
import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import type { GameTypes } from "../../core/game.ts";
import type { Replay } from "../../core/record/replay.ts";
import { parseReplay } from "../../core/record/replay-reader.ts";
import { listOf, plural, quote } from "../../core/text.ts";
import { seedText, validate, wholeNumber } from "../../core/validate.ts";
import { parseTetrisSetup } from "../../tetris/replay.ts";
import { contestOf } from "./contests.ts";
import { type MatchTypes, match } from "./game.ts";
import { LONGEST_REFUSAL, recordedGame } from "./recorded.ts";
import { lineSchema, type MatchSetup, matchSetupSchema } from "./setup.ts";

const recordedGameSchema = v.object({
  setup: v.optional(wholeNumber(0, 999)),
  seed: v.optional(seedText),
  refusal: v.optional(lineSchema(LONGEST_REFUSAL)),
  hasWon: v.boolean(),
});
const recordedSchema = v.object({
  terms: v.looseObject({ game: v.literal("tetris"), rounds: wholeNumber(1, 99) }),
  tetrio: v.object({ setups: v.array(v.unknown()), games: v.array(v.array(recordedGameSchema)) }),
});

function parseSetup(data: unknown): MatchSetup {
  if (Object(data).tetrio === undefined) return validate(matchSetupSchema, data);
  const { terms, tetrio } = validate(recordedSchema, data);
  // It may have had more rounds than a room allows.
  const setup = validate(matchSetupSchema, { ...Object(data), terms: { ...terms, rounds: 1 } });
  const { games, setups } = tetrio;
  const isWhole = (seats: (typeof games)[number]) =>
    seats.length === setup.players.length && seats.every(({ setup = 0 }) => setup < setups.length);
  if (games.length === 0 || !games.every(isWhole)) throw new InputError('"tetrio" lacks a game or its setup');
  return {
    ...setup,
    terms: { ...setup.terms, rounds: terms.rounds },
    tetrio: { games, setups: setups.map(parseTetrisSetup) },
  };
}

export function parseMatchReplay(text: string): Replay<MatchTypes> {
  return parseReplay(match, parseSetup, text);
}

/** How many rounds a seat began. */
export function roundsPlayed({ actions }: Replay<MatchTypes>, seat?: number): number {
  const left = actions.findIndex(({ action }) => action.type === "leave" && action.seat === seat);
  return actions.slice(0, left < 0 ? undefined : left).filter(({ action }) => action.type === "round").length;
}

/** A seat's game in a round that it played, from 1, as a replay of its own. A shared board has everybody's clicks. */
function gameIn(replay: Replay<MatchTypes>, round: number, seat: number): Replay<GameTypes> {
  const { setup, actions } = replay;
  const contest = contestOf(setup);
  const begun = actions.filter(({ action }) => action.type === "round")[round - 1];
  const deal = begun.action.type === "round" ? begun.action.deal : undefined;
  const own = contest.opening(deal).map((action) => ({ time: 0, action }));
  let end = replay.timeMs;
  for (const { time, action } of actions.slice(actions.indexOf(begun) + 1)) {
    if (action.type === "end" || (action.type === "leave" && action.seat === seat && !contest.isShared)) {
      end = time;
      break;
    }
    const move = action.type === "move" && (contest.isShared || action.seat === seat) ? action.move : "";
    const played = move && contest.game.parseAction(move);
    if (played) own.push({ time: time - begun.time, action: played });
  }
  return {
    rules: contest.game.rules,
    setup: contest.setupOf(round, seat, deal),
    actions: own,
    timeMs: end - begun.time,
    practice: [],
  };
}

/** One game of a match. Rounds are counted from 1, and the last that the player was in is the default. */
export interface Choice {
  readonly round?: number;
  readonly player?: string;
}

/** A shared board needs no player. */
export function chosenIn(whole: Replay<MatchTypes>, { round, player }: Choice) {
  const names = whole.setup.players.map(({ name }) => name);
  const { game, isShared } = contestOf(whole.setup);
  const seat = names.findIndex((name) => name.toLowerCase() === player?.trim().toLowerCase());
  if (seat < 0 && (player !== undefined || !isShared))
    throw new InputError({
      code: "whichPlayer",
      given: player && quote(player),
      names: listOf(names.map(quote), "or"),
    });
  const rounds = roundsPlayed(whole, isShared ? undefined : seat);
  const chosen = round ?? rounds;
  if (chosen < 1 || chosen > rounds) {
    const who = isShared ? "this match" : quote(names[seat]);
    throw new InputError(`${who} had ${plural(rounds, "round")}, so there is no round ${chosen || 1}`);
  }
  const recorded = recordedGame(whole.setup.tetrio, chosen, seat);
  if (recorded && recorded.setup === undefined) {
    const why = recorded.refusal ?? "they did not play in it";
    throw new InputError(`round ${chosen} of ${quote(names[seat])} cannot be shown: ${why}`);
  }
  const replay = gameIn(whole, chosen, Math.max(0, seat));
  return { game, replay, player: isShared ? undefined : names[seat] };
}
