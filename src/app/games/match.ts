// A match that was played in a room or in TETR.IO, as the history, a replay and a review see it.
import { InputError } from "../../core/errors.ts";
import type { GameTypes } from "../../core/game.ts";
import { Playthrough } from "../../core/record/playthrough.ts";
import type { Summary } from "../../core/summary.ts";
import { plural } from "../../core/text.ts";
import { formatSize } from "../../mines/size.ts";
import { type MatchTypes, match } from "../../net/match/game.ts";
import { type Choice, chosenIn } from "../../net/match/replay.ts";
import type { MatchSetup } from "../../net/match/setup.ts";
import type { MatchState } from "../../net/match/state.ts";
import type { Terms } from "../../net/match/terms.ts";
import { isOwnName } from "../settings/own-names.ts";
import type { Settings } from "../settings/settings.ts";
import { resultsOf } from "../words/match.ts";
import { asGameOf, type GameKind, type Recording } from "./kind.ts";
import { minesKind } from "./mines.ts";
import { tetrisKind } from "./tetris.ts";

/** The clocks that are shown change this often. */
export const CLOCK_STEP_MS = 100;

export function kindOf({ game }: Terms): GameKind<GameTypes> {
  return game === "mines" ? minesKind : tetrisKind;
}

function modeOf({ terms, tetrio }: MatchSetup): string {
  if (tetrio) return "tetrio match";
  if (terms.game === "tetris") return `online ${terms.ruleset ?? terms.mode}`;
  return `online ${formatSize(terms.size)}${terms.together ? " together" : ""}`;
}

function summarise(state: MatchState): Summary {
  const { terms, players } = state.setup;
  return {
    game: terms.game,
    mode: modeOf(state.setup),
    outcome: match.outcome(state),
    timeMs: state.time,
    unit: terms.game === "tetris" && (terms.mode === "versus" || terms.mode === "ultra") ? "score" : "time",
    result: null,
    figures: { players: players.length, rounds: state.round },
  };
}

export function refuseToPlay(): never {
  throw new InputError({ code: "isMatch" });
}

export const matchKind: GameKind<MatchTypes> = {
  game: match,
  label: "Match",
  isMatch: true,
  summarise,
  figures: (state) => resultsOf(state).map(({ name, result }, place) => [`${place + 1}. ${name}`, result]),
  waitsForPlayer: () => false,
  isRace: () => false,
  changesAt: (state) => Math.min(match.due(state), state.time + CLOCK_STEP_MS - (state.time % CLOCK_STEP_MS)),
  restart: refuseToPlay,
  retry: refuseToPlay,
};

/** One player's game in one round, which is an ordinary game. By default it is that of whoever kept the match. */
export function gameOfMatch(recording: Recording, choice: Choice): Recording {
  const whole = asGameOf(matchKind, recording)?.playthrough.toReplay();
  if (!whole) throw new InputError({ code: "isNoMatch" });
  const own = whole.setup.players.find(({ name }) => name === recording.player)?.name;
  const { replay, player } = chosenIn(whole, { round: choice.round, player: choice.player ?? own });
  const kind = kindOf(whole.setup.terms);
  return { kind, playthrough: Playthrough.from(kind.game, replay), player };
}

/** A match from TETR.IO as the game of whichever of its players the settings name, if they name one. */
export function claimed(recording: Recording, settings: Settings): Recording {
  const { tetrio, players = [] } = asGameOf(matchKind, recording)?.playthrough.setup ?? {};
  const own = tetrio ? players.filter(({ name }) => isOwnName(settings, name)) : [];
  return own.length === 1 ? { ...recording, player: own[0].name } : recording;
}

/** A match from TETR.IO, to be watched from the start of a round. `undefined` for anything else. */
export function fromRound(recording: Recording, round: number): Recording | undefined {
  const whole = asGameOf(matchKind, recording)?.playthrough;
  if (!whole?.setup.tetrio) return undefined;
  const starts = whole.actions.filter(({ action }) => action.type === "round");
  if (round > starts.length)
    throw new InputError(`this match had ${plural(starts.length, "round")}, so there is no round ${round}`);
  return { ...recording, startMs: starts[round - 1].time };
}
