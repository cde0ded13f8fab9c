import { type Command, contextOf, labelOf } from "../../app/settings/bindings.ts";
import { modifierOf } from "../../app/settings/key-names.ts";
import type { App, Screen } from "../screen.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Extent, Frame } from "../terminal/frame.ts";
import { BOLD } from "../terminal/style.ts";
import { GO_BACK } from "../ui/prompts.ts";
import { drawPanel, styledLines, whole } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";

const WIDTH = 44;

/** Waits for a key, and gives it to a command or takes it away. A key that is in use has to be pressed twice. */
export class BindScreen implements Screen {
  readonly contexts = [];
  readonly #app: App;
  readonly #command: Command;
  #contested: string | undefined;
  #message = "A key that it has already is taken away.";

  constructor(app: App, command: Command) {
    this.#app = app;
    this.#command = command;
  }

  minimum(): Extent {
    return { width: WIDTH + 4, height: 8 };
  }

  update(event: InputEvent, clicked: Command | undefined): void {
    // A modifier on its own counts when it is let go, since until then it may be the start of a combination.
    if (event.type !== "key" || event.phase !== (modifierOf(event.key) ? "release" : "press")) return;
    if (event.key === "esc" || clicked) this.#app.pop();
    else this.#offer(event.key);
  }

  draw(frame: Frame): void {
    const message = styledLines(this.#message, WIDTH, this.#contested ? Ink.gold : Ink.dim);
    drawPanel(frame, whole(frame), [
      [[`Press a key for "${labelOf(this.#command)}"`, BOLD]],
      [],
      ...message,
      [GO_BACK],
    ]);
  }

  #offer(key: string): void {
    const { settings } = this.#app;
    const rival = () => settings.keymap.rival(this.#command, key);
    const owner = rival();
    if (owner && this.#contested !== key) {
      this.#contested = key;
      this.#message = `"${key}" already does "${labelOf(owner)}" (${contextOf(owner)}). Press it again to move it here.`;
      return;
    }
    for (let other = owner; other; other = rival()) this.#toggle(other, key);
    this.#toggle(this.#command, key);
    this.#app.pop();
  }

  #toggle(command: Command, key: string): void {
    const keys = this.#app.settings.keymap.keysOf(command);
    this.#app.settings.change(
      `keys.${command}`,
      keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key],
    );
  }
}
