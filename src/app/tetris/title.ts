import { InputError } from "../../core/errors.ts";
import { Playthrough } from "../../core/playthrough.ts";
import { freshSeed } from "../../core/random.ts";
import { canJudge } from "../../tetris/bot/situation.ts";
import { tetris } from "../../tetris/game.ts";
import type { Mode } from "../../tetris/mode.ts";
import { modeNamed } from "../../tetris/modes.ts";
import { OPENER_NAMES, openerSteps } from "../../tetris/openers.ts";
import { tetrisSetup } from "../../tetris/setup.ts";
import type { Handling, TetrisParts, TetrisSetup } from "../../tetris/state.ts";
import { summarise } from "../../tetris/summary.ts";
import type { Settings } from "../settings/settings.ts";
import type { Recording, Title } from "../title.ts";
import { CANNOT_JUDGE } from "./coach.ts";
import { TetrisControls } from "./controls.ts";
import { figuresOf } from "./figures.ts";
import { TetrisStage } from "./stage.ts";

export function handlingOf(settings: Settings): Handling {
  return {
    das: settings.get("tetris.das"),
    arr: settings.get("tetris.arr"),
    softDrop: settings.get("tetris.soft_drop"),
  };
}

/** The parts of a setup that the settings have a say in. A seeded game is the same for everybody, and takes none. */
function usualOptions(settings: Settings, { name }: Mode): Partial<TetrisSetup> {
  if (name === "marathon") return { level: settings.get("tetris.level") };
  if (name === "nes") return { level: settings.get("tetris.nes_level") };
  return name === "zen" && !settings.get("tetris.zen_gravity") ? { gravity: 0 } : {};
}

/** What is not chosen comes from the settings. A drill with a `title` and no steps is the opener of that name. */
export function newTetrisGame(settings: Settings, choice: Partial<TetrisSetup>): Recording<TetrisParts> {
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
  });
  const playthrough = new Playthrough(tetris, setup);
  if (setup.start || (setup.steps && !opener)) playthrough.practice.add("board");
  return { title: tetrisTitle, playthrough };
}

export const tetrisTitle: Title<TetrisParts> = {
  game: tetris,
  label: "Tetris",
  context: "tetris",
  summarise,
  figures: figuresOf,
  waitsForPlayer: () => false,
  isRace: ({ script }) => script.countdownMs !== undefined,
  restart: ({ setup }, settings) => newTetrisGame(settings, { ...setup, seed: undefined }).playthrough,
  retry({ setup }, settings) {
    const { playthrough } = newTetrisGame(settings, setup);
    playthrough.practice.add("retry");
    return playthrough;
  },
  async review(app, playthrough) {
    if (!canJudge(playthrough.state)) throw new InputError(CANNOT_JUDGE);
    const [{ TetrisReviewScreen }, verdicts] = await Promise.all([
      import("./review.ts"),
      app.host.work("reviewPlacements", playthrough.toReplay()),
    ]);
    return new TetrisReviewScreen(app, { title: tetrisTitle, playthrough }, verdicts);
  },
  stage: (viewing) => new TetrisStage(viewing),
  controls: (app, session) => new TetrisControls(app, session),
};
