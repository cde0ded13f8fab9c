import type { OpenerList } from "../../app/openers/list.ts";
import { freeName } from "../../app/openers/own.ts";
import type { Command } from "../../app/settings/bindings.ts";
import { asInputError } from "../../core/errors.ts";
import { printable } from "../../core/text.ts";
import type { App, Screen } from "../screen.ts";
import type { InputEvent, KeyEvent } from "../terminal/events.ts";
import { type Extent, type Frame, textWidth } from "../terminal/frame.ts";
import { BOLD, REVERSE } from "../terminal/style.ts";
import { GO_BACK } from "../ui/prompts.ts";
import { drawPanel, styledLines, whole } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";

const WIDTH = 52;

/** What a key types, which for most keys is nothing. */
function typedBy({ key, native = key }: KeyEvent): string {
  const character = native.replace("shift+", "");
  if (character === "space") return " ";
  if ([...character].length !== 1) return "";
  return character === native ? character : character.toUpperCase();
}

/** As much of the end of a text as fits before the cursor. */
function endOf(text: string): string {
  const characters = [...printable(text.replace(/\s/g, " ").slice(-2 * WIDTH))];
  while (textWidth(characters.join("")) >= WIDTH) characters.shift();
  return characters.join("");
}

/** Asks for a name and then for a fumen, and asks again for as long as either is refused. */
export class AddScreen implements Screen {
  readonly contexts = [];
  readonly #app: App;
  readonly #list: OpenerList;
  /** Once it has been accepted. */
  #name: string | undefined;
  #text = "";
  #complaint = "";

  constructor(app: App, list: OpenerList) {
    this.#app = app;
    this.#list = list;
  }

  minimum(): Extent {
    return { width: WIDTH + 4, height: 12 };
  }

  update(event: InputEvent, clicked: Command | undefined): void {
    if (event.type === "paste") this.#text += event.text;
    if (event.type !== "key" || event.phase === "release") return;
    if (event.key === "esc" || clicked === "menu.back") this.#app.pop();
    else if (clicked === "menu.choose" || (event.key === "enter" && event.phase === "press"))
      this.#app.open(() => this.#submit());
    else if (event.key === "backspace") this.#text = [...this.#text].slice(0, -1).join("");
    else this.#text += typedBy(event);
  }

  draw(frame: Frame): void {
    drawPanel(frame, whole(frame), [
      [[this.#name === undefined ? "A name for your opener" : "Paste its fumen, or a link that has one", BOLD]],
      [],
      [[endOf(this.#text)], [" ", REVERSE]],
      [[" ".repeat(WIDTH)]],
      ...styledLines(this.#complaint, WIDTH, Ink.bad),
      [["enter accepts", Ink.dim, "menu.choose"], [", ", Ink.dim], GO_BACK],
    ]);
  }

  /** What is refused is cleared, so that the next paste takes its place. */
  async #submit(): Promise<undefined> {
    const text = this.#text;
    this.#text = "";
    this.#complaint = "";
    try {
      if (this.#name === undefined) {
        this.#name = freeName(text, this.#list.scene.openers);
      } else {
        await this.#list.add(this.#name, text);
        this.#app.pop();
      }
    } catch (error) {
      this.#complaint = asInputError(error).message;
    }
    this.#app.redraw();
  }
}
