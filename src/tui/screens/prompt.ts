import type { Command } from "../../app/settings/bindings.ts";
import { OPTIONS, type Option, type OptionName } from "../../app/settings/options.ts";
import { InputError } from "../../core/errors.ts";
import type { App, Screen } from "../screen.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Extent, Frame } from "../terminal/frame.ts";
import { BOLD, REVERSE } from "../terminal/style.ts";
import { GO_BACK } from "../ui/prompts.ts";
import { drawPanel, styledLines, whole } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";

const WIDTH = 36;

/** Asks for a short text, and asks again for as long as `parse` refuses it. */
export class PromptScreen<T> implements Screen {
  readonly contexts = [];
  readonly #app: App;
  readonly #question: string;
  readonly #parse: (text: string) => T;
  readonly #use: (value: T) => void;
  #text = "";
  #complaint = "";

  constructor(app: App, question: string, parse: (text: string) => T, use: (value: T) => void, text = "") {
    this.#text = text;
    this.#app = app;
    this.#question = question;
    this.#parse = parse;
    this.#use = use;
  }

  minimum(): Extent {
    return { width: WIDTH + 4, height: 12 };
  }

  update(event: InputEvent, clicked: Command | undefined): void {
    if (event.type !== "key" || event.phase === "release") return;
    const character = event.key.replace("shift+", "");
    if (event.key === "esc" || clicked === "menu.back") this.#app.pop();
    else if (clicked === "menu.choose" || (event.key === "enter" && event.phase === "press")) this.#submit();
    else if (event.key === "backspace") this.#text = this.#text.slice(0, -1);
    else if (character.length === 1 && this.#text.length < WIDTH - 1) this.#text += character;
  }

  draw(frame: Frame): void {
    const styled = (text: string, style: number) => styledLines(text, WIDTH, style);
    drawPanel(frame, whole(frame), [
      ...styled(this.#question, BOLD),
      [],
      [[this.#text], [" ", REVERSE]],
      [[" ".repeat(WIDTH)]],
      ...styled(this.#complaint, Ink.bad),
      [["enter accepts", Ink.dim, "menu.choose"], [", ", Ink.dim], GO_BACK],
    ]);
  }

  #submit(): void {
    try {
      const value = this.#parse(this.#text);
      this.#app.pop();
      this.#use(value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#complaint = error.message;
    }
  }
}

/** Asks for a setting's value, of which `text` has been typed already. */
export function settingPrompt(app: App, name: OptionName, text: string): Screen {
  const { label, show, parse }: Option<unknown> = OPTIONS[name];
  const question = `${label}, now ${show(app.settings.get(name))}`;
  return new PromptScreen(app, question, parse, (value) => app.settings.change(name, value), text);
}
