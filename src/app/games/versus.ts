import { Playthrough } from "../../core/playthrough.ts";
import { freshSeed } from "../../core/random.ts";
import { clockTime } from "../../core/text.ts";
import type { Bot } from "../../tetris/bot/bot.ts";
import { BOT_LEVELS } from "../../tetris/bot/levels.ts";
import { type Player, type VersusSetup, type VersusTypes, versus } from "../../tetris/versus/game.ts";
import { summarise } from "../../tetris/versus/summary.ts";
import { VersusControls } from "../../tui/versus/controls.ts";
import { playerName, VersusStage } from "../../tui/versus/stage.ts";
import type { Settings } from "../settings/settings.ts";
import type { Recording, Title } from "./kind.ts";
import { handlingOf } from "./tetris.ts";

export interface VersusChoice extends Partial<Omit<VersusSetup, "handling">> {
  /** By side, any outside bot that is playing. */
  readonly outside?: readonly (Bot | undefined)[];
}

/** What is not chosen comes from the settings: you, against our bot. */
export function newVersusGame(
  settings: Settings,
  { seed, rounds, players, outside }: VersusChoice,
): Recording<VersusTypes> {
  const usual: [Player, Player] = [{ kind: "human" }, { kind: "bot", level: settings.get("tetris.bot_level") }];
  const setup: VersusSetup = {
    seed: seed ?? freshSeed(),
    seeded: seed !== undefined || undefined,
    rounds: rounds ?? settings.get("tetris.rounds"),
    players: players ?? usual,
    handling: handlingOf(settings),
  };
  return { title: versusKind(outside), playthrough: new Playthrough(versus, setup) };
}

export function versusKind(outside: VersusChoice["outside"] = []): Title<VersusTypes> {
  /** In a new game, our own bot takes the place of an outside one that is not running. */
  const present = ({ players }: VersusSetup): [Player, Player] => {
    const [first, second] = players.map(
      (player, side): Player =>
        player.kind === "outside" && (outside[side]?.isGone ?? true)
          ? { kind: "bot", level: BOT_LEVELS.length }
          : player,
    );
    return [first, second];
  };
  return {
    game: versus,
    label: "Tetris",
    context: "tetris",
    summarise,
    figures: (state) => [
      ["Rounds", state.wins.join(" : ")],
      ["Time", clockTime(state.time)],
      [`Attack, ${playerName(state, 0)}`, String(state.attack[0])],
      [`Attack, ${playerName(state, 1)}`, String(state.attack[1])],
    ],
    waitsForPlayer: () => false,
    isRace: () => false,
    restart: ({ setup }, settings) =>
      newVersusGame(settings, { ...setup, players: present(setup), seed: undefined }).playthrough,
    retry({ setup }, settings) {
      const { playthrough } = newVersusGame(settings, { ...setup, players: present(setup) });
      playthrough.practice.add("retry");
      return playthrough;
    },
    stage: (context) => new VersusStage(context),
    controls: (app, session) => new VersusControls(app, session, outside),
  };
}
