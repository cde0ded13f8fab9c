import type { Cancel } from "../app/host.ts";
import type { Services } from "../app/services.ts";
import type { Command } from "../app/settings/bindings.ts";
import { InputError } from "../core/errors.ts";
import { Keyboard } from "./keyboard.ts";
import { Pointer } from "./pointer.ts";
import { type App, contextsOn, type Screen } from "./screen.ts";
import { HelpScreen } from "./screens/help.ts";
import type { Capabilities } from "./terminal/capabilities.ts";
import type { InputEvent, KeyEvent } from "./terminal/events.ts";
import type { Extent, Frame } from "./terminal/frame.ts";
import { keyEvent } from "./terminal/keys.ts";
import { isForeignLetter } from "./terminal/layouts.ts";
import { BOLD } from "./terminal/style.ts";
import { centred, drawCentred, whole, wrap } from "./ui/text.ts";
import { Ink, type Look, lookOf } from "./ui/theme.ts";

/** What the shell needs from a terminal. */
export interface Display {
  readonly capabilities: Capabilities;
  size(): Extent;
  /** Asks for `draw` to be called when the terminal can take a frame. */
  invalidate(): void;
  /** The last screen has closed. */
  quit(farewell: string | undefined): void;
  /** Ctrl-C */
  interrupt(): void;
  /** Ctrl-Z */
  suspend(): void;
}

const SWITCH_LAYOUT = "This terminal does not say where that key is. Switch to a Latin keyboard layout to play.";
const NOTICE_ROWS = 3;
/** The clock alone never draws more than about sixty frames a second. Input is drawn at once. */
const FRAME_MS = 16;

/** Keeps the stack of screens, routes input to the top one, and wakes it only when it has asked. */
export class Shell implements App {
  readonly host;
  readonly archive;
  readonly settings;
  readonly report;
  readonly #display: Display;
  readonly #screens: Screen[] = [];
  #look: Look | undefined;
  #notice = { text: "", until: 0 };
  #cancelWake: Cancel | undefined;
  #isScheduling = false;
  #stalls = 0;
  #dueAt = 0;
  #wokeAt = -Infinity;
  /** Input that came while a screen was loading, and is meant for it. */
  #typedAhead: InputEvent[] | undefined;
  readonly #keyboard = new Keyboard();
  readonly #pointer = new Pointer();

  constructor(services: Services, display: Display) {
    ({ host: this.host, archive: this.archive, settings: this.settings, report: this.report } = services);
    this.#display = display;
  }

  get look(): Look {
    const theme = this.settings.get("theme");
    if (this.#look?.theme !== theme) this.#look = lookOf(theme, this.#display.capabilities);
    return this.#look;
  }

  get releases(): boolean {
    return this.#keyboard.releases;
  }

  get keysDown(): ReadonlyMap<string, KeyEvent> {
    return this.#keyboard.down;
  }

  get #top(): Screen | undefined {
    return this.#screens.at(-1);
  }

  push(screen: Screen): void {
    this.hide();
    this.#screens.push(screen);
    this.redraw();
  }

  pop(): void {
    const farewell = this.#screens.pop()?.close?.();
    if (this.#top) this.#top.show?.();
    else this.#display.quit(farewell);
  }

  replace(screen: Screen): void {
    this.#screens.pop()?.close?.();
    this.#screens.push(screen);
  }

  async open(load: () => Promise<Screen | undefined>): Promise<void> {
    const typedAhead: InputEvent[] = [];
    this.#typedAhead = typedAhead;
    try {
      const screen = await load();
      if (screen) this.push(screen);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notify(error.message);
    } finally {
      this.#typedAhead = undefined;
      this.handle(typedAhead);
    }
  }

  notify(text: string): void {
    this.#notice = { text, until: this.host.now() + 2000 + 50 * text.length };
    this.redraw();
  }

  redraw(): void {
    this.#display.invalidate();
  }

  /** The player has gone to another window or job, where the releases of any keys will go too. */
  leave(): void {
    this.#keyboard.forget();
    this.hide();
  }

  hide(): void {
    this.#top?.hide?.();
  }

  /** Closes every screen, which saves any game. Returns what the game has to say about that. */
  close(): string | undefined {
    this.#cancelWake?.();
    const farewells = this.#screens.splice(0).map((screen) => screen.close?.());
    this.archive.flush();
    return farewells.findLast(Boolean);
  }

  handle(events: readonly InputEvent[]): void {
    if (this.#stalls !== this.host.stalls()) this.leave();
    this.#stalls = this.host.stalls();
    // Letting go of a key shows nothing in a game, and is half of all input.
    const isRelease = (event: InputEvent) => event.type === "key" && event.phase === "release";
    const isQuiet =
      events.length > 0 && events.every(isRelease) && this.#top?.contexts.length && this.host.now() < this.#dueAt;
    this.#top?.tick?.();
    for (const event of events) {
      const signal = event.type === "key" && this.#keyboard.signalOf(event, (key) => this.#isGameKey(key));
      if (signal) {
        this.#display[signal]();
        break;
      }
      this.#route(event);
    }
    if (!isQuiet) this.redraw();
    this.#schedule();
  }

  draw(frame: Frame): void {
    const screen = this.#top;
    if (!screen) return;
    screen.tick?.();
    this.#pointer.frame = frame;
    if (this.#fits(screen)) {
      screen.draw(frame);
      this.#drawNotice(frame);
    } else {
      this.hide();
      const { width, height } = screen.minimum();
      const actual = frame.width * frame.height >= 80 ? `; this window is ${frame.width}×${frame.height}.` : "";
      const lines = wrap(`Needs ${width}×${height}${actual}`, frame.width);
      const area = centred(whole(frame), { width: frame.width, height: lines.length });
      for (const [row, line] of lines.entries()) drawCentred(frame, area, row, [[line, BOLD]]);
    }
    this.#schedule();
  }

  #fits(screen: Screen): boolean {
    const [size, minimum] = [this.#display.size(), screen.minimum()];
    return size.width >= minimum.width && size.height >= minimum.height;
  }

  #isGameKey(event: KeyEvent): boolean {
    return this.#top?.isLive === true && this.#commandFor(event, this.#top) !== undefined;
  }

  #commandFor(event: KeyEvent, screen: Screen): Command | undefined {
    return this.settings.keymap.commandFor(event, contextsOn(screen));
  }

  #route(event: InputEvent): void {
    const screen = this.#top;
    if (!screen || this.#typedAhead?.push(event)) return;
    if (event.type === "keyboard") this.#keyboard.releases = event.releases;
    if (event.type === "focus" && !event.focused) this.leave();
    const clicked = event.type === "mouse" ? this.#pointer.follow(event) : undefined;
    if (event.type === "key") this.#press(screen, this.#keyboard.follow(event, this.host.now()));
    else if (!clicked) this.#deliver(screen, event, undefined);
    else if (clicked !== "taken") this.#tap(screen, clicked);
  }

  #press(screen: Screen, event: KeyEvent): void {
    const isMapped = screen.contexts.length > 0 && event.phase !== "release";
    const command = isMapped ? this.#commandFor(event, screen) : undefined;
    if (isMapped && !command && isForeignLetter(event.code)) this.notify(SWITCH_LAYOUT);
    this.#deliver(screen, event, command);
  }

  /** A click on a prompt is a tap of a key that does what it says. */
  #tap(screen: Screen, command: Command): void {
    this.#deliver(screen, keyEvent("click"), command);
    if (this.#top === screen) this.#deliver(screen, keyEvent("click", 0, "release"), undefined);
  }

  #deliver(screen: Screen, event: InputEvent, command: Command | undefined): void {
    const isPress = event.type === "key" && event.phase === "press";
    if (screen.contexts.length === 0) {
      screen.update(event, command);
    } else if (command === "app.quit" || command === "menu.back") {
      if (isPress) this.pop();
    } else if (command === "app.help") {
      if (isPress) this.push(new HelpScreen(this, screen));
    } else if (command === "view.zoom_in" || command === "view.zoom_out") {
      this.notify(screen.zoom?.step(command === "view.zoom_in" ? 1 : -1) ?? "");
    } else if (this.#fits(screen)) {
      screen.update(event, command);
    }
  }

  #drawNotice(frame: Frame): void {
    if (!this.#notice.text || this.host.now() >= this.#notice.until) return;
    const lines = wrap(this.#notice.text, frame.width - 2).slice(0, NOTICE_ROWS);
    const area = { ...whole(frame), y: frame.height - lines.length, height: lines.length };
    frame.fill(area);
    for (const [row, line] of lines.entries()) drawCentred(frame, area, row, [[line, Ink.gold]]);
  }

  /** Sets the next wake-up, once, and only after the frame in hand has gone out. */
  async #schedule(): Promise<void> {
    if (this.#isScheduling) return;
    this.#isScheduling = true;
    await undefined;
    this.#isScheduling = false;
    this.#cancelWake?.();
    const now = this.host.now();
    const due = Math.min(this.#top?.wakeAt?.() ?? Infinity, this.#notice.until > now ? this.#notice.until : Infinity);
    this.#dueAt = due;
    if (due === Infinity) return;
    this.#cancelWake = this.host.after(Math.max(due, this.#wokeAt + FRAME_MS) - now, () => {
      this.#wokeAt = this.host.now();
      this.handle([]);
    });
  }
}
