// Starting the games that the menu offers. The only seed that it gives is the day's.
import type { Opening } from "../../app/controller.ts";
import { openDaily } from "../../app/games/daily.ts";
import { focused } from "../../app/games/finesse.ts";
import type { Recording } from "../../app/games/kind.ts";
import { newMinesGame } from "../../app/games/mines.ts";
import { newTetrisGame } from "../../app/games/tetris.ts";
import { TETRIS_CHOICES } from "../../app/games/tetris-choices.ts";
import type { Notice } from "../../app/notices.ts";
import { Session } from "../../app/play/session.ts";
import { OPTIONS, type Option } from "../../app/settings/options.ts";
import { formatSize, parseSize, type Size } from "../../mines/size.ts";
import type { TetrisSetup } from "../../tetris/state.ts";
import type { App } from "../screen.ts";
import { PromptScreen, settingPrompt } from "./prompt.ts";

export const CUSTOM = "custom";

async function openingOf(app: App, game: Recording, seed?: string): Promise<Opening | Notice> {
  return seed === undefined ? { to: "play", session: Session.begin(app, game) } : openDaily(app, game);
}

/** For a row that changes one setting of the bot, and starts a game against it. */
export function versusRow(app: App, name: "tetris.bot_level" | "tetris.bot_pace" | "tetris.versus_rules") {
  const option: Option<unknown> = OPTIONS[name];
  return {
    step: (by: number) => app.settings.change(name, option.step(app.settings.get(name), by)),
    type: (digit: string) => app.push(settingPrompt(app, name, digit)),
    choose: () =>
      app.open(async () => openingOf(app, (await import("../../app/games/versus.ts")).newVersusGame(app.settings, {}))),
  };
}

export class Starter {
  readonly #app: App;
  /** The size that was last typed. */
  #custom = "";

  constructor(app: App) {
    this.#app = app;
  }

  mines(size: string, seed?: string): void {
    if (size === CUSTOM) this.askSize(this.#custom, seed);
    else this.#openBoard(parseSize(size), seed);
  }

  askSize(text: string, seed?: string): void {
    const play = (size: Size) => {
      this.#custom = formatSize(size);
      this.#openBoard(size, seed);
    };
    this.#app.push(new PromptScreen(this.#app, "Columns x rows / mines, as 20x12/40", parseSize, play, text));
  }

  tetris(mode: string, seed?: string): void {
    const app = this.#app;
    const play = (choice: Partial<TetrisSetup>) =>
      app.open(async () => openingOf(app, newTetrisGame(app.settings, await focused(app, { ...choice, seed })), seed));
    if (mode === CUSTOM) app.open(async () => (await import("./custom-rules.ts")).customRulesScreen(app, play));
    else if (mode === "openers") app.open(async () => (await import("../openers/list.ts")).openersScreen(app, seed));
    else play(TETRIS_CHOICES[mode]);
  }

  #openBoard(size: Size, seed: string | undefined): void {
    const choice = seed === undefined ? { size } : { size, seed, noGuess: true };
    this.#app.open(() => openingOf(this.#app, newMinesGame(this.#app.settings, choice), seed));
  }
}
