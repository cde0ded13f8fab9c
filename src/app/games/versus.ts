import { freshSeed } from "../../core/random.ts";
import { Playthrough } from "../../core/record/playthrough.ts";
import { rulesetField } from "../../tetris/rulesets/names.ts";
import { type Player, type VersusSetup, type VersusTypes, versus } from "../../tetris/versus/game.ts";
import { summarise } from "../../tetris/versus/summary.ts";
import type { Settings } from "../settings/settings.ts";
import { figuresOf } from "../words/versus-figures.ts";
import type { GameKind, Recording } from "./kind.ts";
import { handlingOf } from "./tetris.ts";

/** The countdown and the rates change this often. */
const CLOCK_STEP_MS = 500;

/** Our bot, with the level and the pace of the settings unless they are given. */
export function botPlayer(
  settings: Settings,
  level = settings.get("tetris.bot_level"),
  pace = settings.get("tetris.bot_pace"),
): Player {
  return { kind: "bot", level, ...(pace !== "auto" && { pace }) };
}

/** What is not chosen comes from the settings: you, against our bot. */
export function newVersusGame(
  settings: Settings,
  { seed, rounds, players, ruleset = settings.get("tetris.versus_rules") }: Partial<Omit<VersusSetup, "handling">>,
): Recording<VersusTypes> {
  const usual: [Player, Player] = [{ kind: "human" }, botPlayer(settings)];
  const setup: VersusSetup = {
    seed: seed ?? freshSeed(),
    seeded: seed !== undefined || undefined,
    rounds: rounds ?? settings.get("tetris.rounds"),
    players: players ?? usual,
    handling: handlingOf(settings),
    ...rulesetField(ruleset),
  };
  return { kind: versusKind, playthrough: new Playthrough(versus, setup) };
}

export const versusKind: GameKind<VersusTypes> = {
  game: versus,
  label: "Tetris",
  summarise,
  figures: figuresOf,
  // Anybody can write a bot that loses, and give it any name.
  unranked: ({ setup }) => (setup.players.some(({ kind }) => kind === "outside") ? "outsideBot" : undefined),
  waitsForPlayer: () => false,
  isRace: () => false,
  changesAt(state) {
    if (state.roundEnd !== undefined) return versus.due(state);
    return Math.min(versus.due(state), state.time + CLOCK_STEP_MS - ((state.time - state.roundStart) % CLOCK_STEP_MS));
  },
  restart: ({ setup }, settings) =>
    newVersusGame(settings, { ruleset: "guideline", ...setup, seed: undefined }).playthrough,
  retry({ setup }, settings) {
    const { playthrough } = newVersusGame(settings, { ruleset: "guideline", ...setup });
    playthrough.practice.add("retry");
    return playthrough;
  },
};
