import { freshSeed } from "../../core/random.ts";
import { Playthrough } from "../../core/record/playthrough.ts";
import { tetris } from "../../tetris/game.ts";
import { modeNamed } from "../../tetris/modes/all.ts";
import type { Mode } from "../../tetris/modes/mode.ts";
import { OPENER_NAMES, openerSteps } from "../../tetris/modes/openers.ts";
import { summarise } from "../../tetris/results/summary.ts";
import { tetrisSetup } from "../../tetris/setup.ts";
import type { Handling, TetrisSetup, TetrisTypes } from "../../tetris/state.ts";
import type { Settings } from "../settings/settings.ts";
import { clockStepMs, figuresOf } from "../words/tetris-figures.ts";
import type { GameKind, Recording } from "./kind.ts";

export function handlingOf(settings: Settings): Handling {
  const dcd = settings.get("tetris.dcd");
  return {
    das: settings.get("tetris.das"),
    arr: settings.get("tetris.arr"),
    softDrop: settings.get("tetris.soft_drop"),
    ...(dcd > 0 && { dcd }),
  };
}

/** The parts of a setup that the settings have a say in. A seeded game is the same for everybody, and takes none. */
function usualOptions(settings: Settings, { name }: Mode): Partial<TetrisSetup> {
  if (name === "marathon") return { level: settings.get("tetris.level") };
  if (name === "nes")
    return { level: settings.get("tetris.nes_level"), ...(settings.get("tetris.nes_uncapped") && { uncapped: true }) };
  if (name === "survival")
    return { pressure: settings.get("tetris.survival_pressure"), burst: settings.get("tetris.survival_burst") };
  return name === "zen" && !settings.get("tetris.zen_gravity") ? { gravity: 0 } : {};
}

/** What is not chosen comes from the settings. A drill with a `title` and no steps is the opener of that name. */
export function newTetrisGame(settings: Settings, choice: Partial<TetrisSetup>): Recording<TetrisTypes> {
  const mode = modeNamed(choice.mode ?? settings.get("tetris.mode"));
  const seeded = choice.seed !== undefined || undefined;
  const chosen = Object.fromEntries(Object.entries(choice).filter(([, value]) => value !== undefined));
  const opener = OPENER_NAMES.find((name) => name === choice.title);
  const setup = tetrisSetup({
    ...(!seeded && usualOptions(settings, mode)),
    ...(opener && mode.options.includes("steps") && { steps: openerSteps(opener) }),
    ...chosen,
    mode: mode.name,
    seed: choice.seed ?? freshSeed(),
    seeded,
    handling: handlingOf(settings),
    ...(choice.tetrio && { tetrio: { ...choice.tetrio, handling: undefined } }),
  });
  const playthrough = new Playthrough(tetris, setup);
  if (setup.start || setup.tetrio || (setup.steps && !opener)) playthrough.practice.add("board");
  return { kind: tetrisKind, playthrough };
}

export const tetrisKind: GameKind<TetrisTypes> = {
  game: tetris,
  label: "Tetris",
  summarise,
  figures: figuresOf,
  views: ({ setup }) => setup.deal && "opener",
  waitsForPlayer: () => false,
  isRace: ({ script }) => script.countdownMs !== undefined,
  changesAt(state) {
    const now = Math.ceil(state.now / 1000);
    const step = clockStepMs(state);
    return Math.min(tetris.due(state), now + step - (now % step));
  },
  restart: ({ setup }, settings) => newTetrisGame(settings, { ...setup, seed: undefined }).playthrough,
  retry({ game, setup }, settings) {
    // Under the rules that it had, or its garbage and its scoring might not be the same.
    const fresh = newTetrisGame(settings, setup).playthrough;
    const playthrough = new Playthrough(game, fresh.setup);
    for (const aid of fresh.practice) playthrough.practice.add(aid);
    playthrough.practice.add("retry");
    return playthrough;
  },
};
