import { handlingOf } from "../../app/games/tetris.ts";
import { type Command, contextOf } from "../../app/settings/bindings.ts";
import { OPTIONS } from "../../app/settings/options.ts";
import { tetris } from "../../tetris/game.ts";
import { tetrisSetup } from "../../tetris/setup.ts";
import type { Input, TetrisState } from "../../tetris/state.ts";
import type { App, Screen } from "../screen.ts";
import { settingPrompt } from "../screens/prompt.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Extent, Frame } from "../terminal/frame.ts";
import { BOLD } from "../terminal/style.ts";
import { digitOf, List, stepper } from "../ui/list.ts";
import { drawFooter } from "../ui/prompts.ts";
import { centred, drawLines, styledLines, whole } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { buttonFor, Pad, releasesNote } from "./keys.ts";
import { drawWell, wellExtent } from "./well.ts";

const NAMES = ["tetris.das", "tetris.arr", "tetris.soft_drop", "tetris.drop_guard"] as const;
const STEPS = { "tetris.das": 5, "tetris.arr": 1, "tetris.soft_drop": 1, "tetris.drop_guard": 10 };
const ROWS = 12;
const TEXT_WIDTH = 40;

/** A small field to play on, which is never recorded, beside the settings that decide how it feels. */
export class HandlingScreen implements Screen {
  readonly contexts = ["handling", "tetris"] as const;
  readonly #app: App;
  readonly #list = new List();
  readonly #pad: Pad;
  #origin = 0;
  #state: TetrisState;

  constructor(app: App) {
    this.#app = app;
    this.#pad = new Pad(app, (input) => this.#step(input));
    this.#state = this.#start();
  }

  minimum(): Extent {
    return { width: TEXT_WIDTH + 25, height: ROWS + 7 };
  }

  offers(command: Command): boolean {
    return contextOf(command) !== "tetris" || buttonFor(command) !== undefined;
  }

  tick(): void {
    this.#step();
  }

  wakeAt(): number {
    return this.#origin + tetris.due(this.#state);
  }

  hide(): void {
    this.#state = this.#start();
  }

  show(): void {
    this.#state = this.#start();
  }

  update(event: InputEvent, command: Command | undefined): void {
    const digit = digitOf(event, command);
    const clicked = event.type === "key" ? undefined : this.#list.update(event, undefined, NAMES.length);
    if (digit) this.#app.push(settingPrompt(this.#app, NAMES[this.#list.selected], digit));
    else if (command === "handling.next") this.#list.update(event, "menu.down", NAMES.length);
    else if (command === "handling.less" || clicked === "menu.less") this.#change(-1);
    else if (command === "handling.more" || clicked === "menu.more") this.#change(1);
    else if (event.type === "key") this.#pad.update(event, buttonFor(command), this.#state.rules);
  }

  draw(frame: Frame): void {
    const { rules } = this.#state;
    const well = wellExtent(rules, 2);
    const area = centred(
      { ...whole(frame), height: frame.height - 1 },
      { width: well.width + 3 + TEXT_WIDTH, height: well.height + 2 },
    );
    drawWell(frame, this.#app, { area: { ...area, ...well }, size: 2, rules, view: tetris.view(this.#state) });
    const x = area.x + well.width + 3;
    frame.text(x, area.y, "Handling", BOLD);
    this.#list.draw(
      frame,
      { x: x - 2, y: area.y + 2, width: TEXT_WIDTH, height: NAMES.length },
      NAMES.length,
      (index) => {
        const { label, show } = OPTIONS[NAMES[index]];
        return [[label.padEnd(20)], ...stepper(show(this.#app.settings.get(NAMES[index])), 8)];
      },
    );
    const { about } = OPTIONS[NAMES[this.#list.selected]];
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
    const { settings } = this.#app;
    const name = NAMES[this.#list.selected];
    settings.change(name, OPTIONS[name].step(settings.get(name), STEPS[name] * by));
    this.#state = { ...this.#state, setup: { ...this.#state.setup, handling: handlingOf(settings) } };
  }

  #start(): TetrisState {
    this.#origin = this.#app.host.now();
    this.#pad.forget();
    return tetris.start(
      tetrisSetup({
        mode: "custom",
        seed: "handling",
        height: ROWS,
        gravity: 0,
        handling: handlingOf(this.#app.settings),
      }),
    );
  }

  #step(input?: Input): void {
    const { state, events } = tetris.step(this.#state, Math.floor(this.#app.host.now() - this.#origin), input);
    if (events.some(({ type }) => type === "locked")) this.#pad.noteLock();
    this.#state = state.outcome === "unfinished" ? state : this.#start();
  }
}
