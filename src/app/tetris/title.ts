import { Playthrough } from "../../core/playthrough.ts";
import { freshSeed } from "../../core/random.ts";
import { tetris } from "../../tetris/game.ts";
import { modeNamed } from "../../tetris/modes.ts";
import { tetrisSetup } from "../../tetris/setup.ts";
import type { Handling, TetrisParts, TetrisSetup } from "../../tetris/state.ts";
import { summarise } from "../../tetris/summary.ts";
import type { Settings } from "../settings/settings.ts";
import type { Recording, Title } from "../title.ts";
import { TetrisControls } from "./controls.ts";
import { figuresOf } from "./figures.ts";
import { TetrisStage } from "./stage.ts";

function handlingOf(settings: Settings): Handling {
  return {
    das: settings.get("tetris.das"),
    arr: settings.get("tetris.arr"),
    softDrop: settings.get("tetris.soft_drop"),
  };
}

/** What is not chosen comes from the settings. */
export function newTetrisGame(settings: Settings, choice: Partial<TetrisSetup>): Recording<TetrisParts> {
  const { name: mode, levels } = modeNamed(choice.mode ?? settings.get("tetris.mode"));
  const usual = settings.get("tetris.level");
  const level = choice.level ?? (levels[0] === 1 && usual <= levels[1] ? usual : undefined);
  const setup = tetrisSetup({
    ...choice,
    mode,
    level,
    seed: choice.seed ?? freshSeed(),
    seeded: choice.seed !== undefined || undefined,
    handling: handlingOf(settings),
  });
  return { title: tetrisTitle, playthrough: new Playthrough(tetris, setup) };
}

export const tetrisTitle: Title<TetrisParts> = {
  game: tetris,
  label: "Tetris",
  context: "tetris",
  summarise,
  figures: figuresOf,
  waitsForPlayer: () => false,
  isRace: ({ setup }) => modeNamed(setup.mode).unit === "time",
  restart: ({ setup }, settings) => newTetrisGame(settings, { ...setup, seed: undefined }).playthrough,
  retry({ setup }, settings) {
    const { playthrough } = newTetrisGame(settings, setup);
    playthrough.practice.add("retry");
    return playthrough;
  },
  stage: (viewing) => new TetrisStage(viewing),
  controls: (app, session) => new TetrisControls(app, session),
};
