import { modifierOf } from "../../app/settings/key-names.ts";
import type { App, Screen } from "../screen.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Extent, Frame } from "../terminal/frame.ts";
import { BOLD } from "../terminal/style.ts";
import { drawLines, styledLines, whole } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";

/** Puts a text on the clipboard. A terminal never says whether it has, so the text is also shown, bare, to be selected. */
export class CopiedScreen implements Screen {
  readonly contexts = [];
  readonly #app: App;
  readonly #what: string;
  readonly #text: string;

  constructor(app: App, what: string, text: string) {
    this.#app = app;
    this.#what = what;
    this.#text = text;
    app.copy(text);
  }

  minimum(): Extent {
    return { width: 40, height: 12 };
  }

  update(event: InputEvent): void {
    const isKey = event.type === "key" && event.phase === "press" && !modifierOf(event.key);
    if (isKey || (event.type === "mouse" && event.phase === "up")) this.#app.pop();
  }

  draw(frame: Frame): void {
    const advice =
      "If your terminal keeps its clipboard to itself, select the text with Shift held. Any key goes back.";
    drawLines(frame, whole(frame), [
      [[`The ${this.#what} is copied`, BOLD]],
      [],
      ...styledLines(this.#text, frame.width),
      [],
      ...styledLines(advice, frame.width, Ink.dim),
    ]);
  }
}
