import type { Command } from "../../app/settings/bindings.ts";
import { OPTIONS, type Option, type OptionName } from "../../app/settings/options.ts";
import { InputError } from "../../core/errors.ts";
import type { App, Screen } from "../screen.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Extent, Frame } from "../terminal/frame.ts";
import { BOLD } from "../terminal/style.ts";
import { GO_BACK } from "../ui/prompts.ts";
import { drawPanel, styledLines, whole } from "../ui/text.ts";
import { fieldLine, typed } from "../ui/text-field.ts";
import { Ink } from "../ui/theme.ts";

const WIDTH = 36;
/** Room for a link. */
const LONGEST = 500;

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
    const key = event.type === "key" && event.phase === "press" ? event.key : undefined;
    if (key === "esc" || clicked === "menu.back") this.#app.pop();
    else if (clicked === "menu.choose" || key === "enter") this.#submit();
    else this.#text = typed(this.#text, event, LONGEST);
  }

  draw(frame: Frame): void {
    const styled = (text: string, style: number) => styledLines(text, WIDTH, style);
    drawPanel(frame, whole(frame), [
      ...styled(this.#question, BOLD),
      [],
      fieldLine(this.#text, WIDTH),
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
