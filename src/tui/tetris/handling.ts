import { HANDLING_SETTINGS, HandlingTrial, TRIAL_ROWS } from "../../app/play/handling.ts";
import { buttonFor } from "../../app/play/pad.ts";
import { type Command, contextOf } from "../../app/settings/bindings.ts";
import { OPTIONS } from "../../app/settings/options.ts";
import { tetris } from "../../tetris/game.ts";
import type { App, Screen } from "../screen.ts";
import { settingPrompt } from "../screens/prompt.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Extent, Frame } from "../terminal/frame.ts";
import { BOLD } from "../terminal/style.ts";
import { digitOf, List, stepper } from "../ui/list.ts";
import { drawFooter } from "../ui/prompts.ts";
import { centred, drawLines, styledLines, whole } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { keyInput, releasesNote } from "./keys.ts";
import { drawWell, wellExtent } from "./well.ts";

const TEXT_WIDTH = 40;

/** A small field to play on, which is never recorded, beside the settings that decide how it feels. */
export class HandlingScreen implements Screen {
  readonly contexts = ["handling", "tetris"] as const;
  readonly #app: App;
  readonly #list = new List();
  readonly #trial: HandlingTrial;

  constructor(app: App) {
    this.#app = app;
    this.#trial = new HandlingTrial(app);
  }

  minimum(): Extent {
    return { width: TEXT_WIDTH + 25, height: TRIAL_ROWS + 7 };
  }

  offers(command: Command): boolean {
    return contextOf(command) !== "tetris" || buttonFor(command) !== undefined;
  }

  tick(): void {
    this.#trial.tick();
  }

  wakeAt(): number {
    return this.#trial.wakeAt;
  }

  hide(): void {
    this.#trial.perform("restart");
  }

  show(): void {
    this.#trial.perform("restart");
  }

  update(event: InputEvent, command: Command | undefined): void {
    const digit = digitOf(event, command);
    const clicked = event.type === "key" ? undefined : this.#list.update(event, undefined, HANDLING_SETTINGS.length);
    if (digit) this.#app.push(settingPrompt(this.#app, HANDLING_SETTINGS[this.#list.selected], digit));
    else if (command === "handling.next") this.#list.update(event, "menu.down", HANDLING_SETTINGS.length);
    else if (command === "handling.less" || clicked === "menu.less") this.#change(-1);
    else if (command === "handling.more" || clicked === "menu.more") this.#change(1);
    else if (event.type === "key") this.#trial.perform(keyInput(this.#app, event, command));
  }

  draw(frame: Frame): void {
    const { rules } = this.#trial.scene;
    const well = wellExtent(rules, 2);
    const area = centred(
      { ...whole(frame), height: frame.height - 1 },
      { width: well.width + 3 + TEXT_WIDTH, height: well.height + 2 },
    );
    drawWell(frame, this.#app, { area: { ...area, ...well }, size: 2, rules, view: tetris.view(this.#trial.scene) });
    const x = area.x + well.width + 3;
    frame.text(x, area.y, "Handling", BOLD);
    this.#list.draw(
      frame,
      { x: x - 2, y: area.y + 2, width: TEXT_WIDTH, height: HANDLING_SETTINGS.length },
      HANDLING_SETTINGS.length,
      (index) => {
        const { label, show } = OPTIONS[HANDLING_SETTINGS[index]];
        return [[label.padEnd(20)], ...stepper(show(this.#app.settings.get(HANDLING_SETTINGS[index])), 8)];
      },
    );
    const { about } = OPTIONS[HANDLING_SETTINGS[this.#list.selected]];
    drawLines(
      frame,
      { x, y: area.y + 7, height: 3 },
      styledLines(`${about} Type a number, or step it.`, TEXT_WIDTH, Ink.dim),
    );
    const { releases } = this.#app;
    const note = styledLines(releasesNote(releases), TEXT_WIDTH, releases ? Ink.good : Ink.gold);
    drawLines(frame, { x, y: area.y + 11, height: frame.height - area.y - 12 }, note);
    drawFooter(frame, this.#app, ["handling.next", "handling.less", "handling.more"]);
  }

  #change(by: number): void {
    this.#trial.perform({ type: "step", name: HANDLING_SETTINGS[this.#list.selected], by });
  }
}
