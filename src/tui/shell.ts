import type { News, Opening } from "../app/controller.ts";
import type { Cancel } from "../app/host.ts";
import type { Notice } from "../app/notices.ts";
import type { Services } from "../app/services.ts";
import type { Command } from "../app/settings/bindings.ts";
import { wordNotice } from "../app/words/notices.ts";
import { asInputError } from "../core/errors.ts";
import { Keyboard } from "./keyboard.ts";
import { Pointer } from "./pointer.ts";
import { screenFor } from "./routes.ts";
import { type App, contextsOn, type Screen } from "./screen.ts";
import { HelpScreen } from "./screens/help.ts";
import type { Capabilities } from "./terminal/capabilities.ts";
import type { InputEvent, KeyEvent } from "./terminal/events.ts";
import type { Extent, Frame } from "./terminal/frame.ts";
import { keyEvent } from "./terminal/keys.ts";
import { isForeignLetter } from "./terminal/layouts.ts";
import { BOLD } from "./terminal/style.ts";
import { keyFor } from "./ui/prompts.ts";
import { centred, drawCentred, whole, wrap } from "./ui/text.ts";
import { Ink, type Look, lookOf } from "./ui/theme.ts";

/** What the shell needs from a terminal. */
export interface Display {
  readonly capabilities: Capabilities;
  size(): Extent;
  /** Asks for `draw` to be called when the terminal can take a frame. */
  invalidate(): void;
  copy(text: string): void;
  /** The last screen has closed. */
  quit(): void;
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
  /** From the last screen of all to close. */
  #farewell: Promise<Notice | undefined> | undefined;
  #dueAt = 0;
  #wokeAt = -Infinity;
  /** Input that came while a screen was loading, and is meant for it. */
  #typedAhead: InputEvent[] | undefined;
  readonly #keyboard = new Keyboard();
  readonly #pointer = new Pointer();

  constructor(services: Services, display: Display) {
    this.host = services.host;
    this.archive = services.archive;
    this.settings = services.settings;
    this.report = services.report;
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
    this.#hideIfCramped();
    this.redraw();
  }

  pop(): void {
    const farewell = this.#screens.pop()?.close?.();
    if (this.#top) {
      this.#top.show?.();
      this.redraw();
    } else {
      this.#farewell = farewell;
      this.#display.quit();
    }
  }

  returnTo(screen: Screen): void {
    while (this.#screens.includes(screen) && this.#top !== screen) this.pop();
  }

  async open(load: () => Promise<Screen | Opening | Notice | undefined>): Promise<void> {
    const typedAhead: InputEvent[] = [];
    this.#typedAhead = typedAhead;
    try {
      const loaded = await load();
      if (!loaded) return;
      if ("type" in loaded) this.notify(loaded);
      else this.push("to" in loaded ? await screenFor(this, loaded) : loaded);
    } catch (error) {
      this.notify(asInputError(error).message);
    } finally {
      this.#typedAhead = undefined;
      this.handle(typedAhead);
    }
  }

  copy(text: string): void {
    this.#display.copy(text);
  }

  hear(news: News): void {
    if (news.type === "notice") this.notify(news.notice);
    else if (news.type === "open") this.open(async () => news.opening);
    else if (news.type !== "played") this.redraw();
  }

  notify(notice: Notice | string): void {
    const text = typeof notice === "string" ? notice : wordNotice(notice, (command) => keyFor(this, command));
    this.#notice = { text, until: this.host.now() + 2000 + 50 * text.length };
    this.redraw();
  }

  redraw(): void {
    this.#display.invalidate();
    this.#schedule();
  }

  /** The player has gone to another window or job, where the releases of any keys will go too. */
  leave(): void {
    this.#keyboard.forget();
    this.hide();
  }

  hide(): void {
    this.#top?.hide?.();
  }

  /** Closes every screen, which saves any game. Gives what the game has to say about that. */
  async close(): Promise<Notice | undefined> {
    this.#cancelWake?.();
    const farewells = await Promise.all([this.#farewell, ...this.#screens.splice(0).map((screen) => screen.close?.())]);
    await this.archive.settled();
    return farewells.findLast(Boolean);
  }

  handle(events: readonly InputEvent[]): void {
    const hasStalled = this.#stalls !== this.host.stalls();
    if (hasStalled) this.leave();
    this.#stalls = this.host.stalls();
    const isQuiet = !hasStalled && this.#isQuiet(events);
    this.#top?.tick?.();
    for (const event of events) {
      const signal = event.type === "key" && this.#keyboard.signalOf(event, (key) => this.#isGameKey(key));
      if (signal) {
        this.#display[signal]();
        break;
      }
      this.#route(event);
    }
    this.#hideIfCramped();
    if (isQuiet) this.#schedule();
    else this.redraw();
  }

  draw(frame: Frame): void {
    const screen = this.#top;
    if (!screen) return;
    this.#pointer.frame = frame;
    if (this.#fits(screen)) {
      screen.draw(frame);
      this.#drawNotice(frame);
    } else {
      const { width, height } = screen.minimum();
      const actual = frame.width * frame.height >= 80 ? `; this window is ${frame.width}×${frame.height}.` : "";
      const lines = wrap(`Needs ${width}×${height}${actual}`, frame.width);
      const area = centred(whole(frame), { width: frame.width, height: lines.length });
      for (const [row, line] of lines.entries()) drawCentred(frame, area, row, [[line, BOLD]]);
    }
  }

  /** Whether this input needs no frame of its own: nothing is due, and it only lets go of keys or plays a game. */
  #isQuiet(events: readonly InputEvent[]): boolean {
    const screen = this.#top;
    if (!screen?.contexts.length || events.length === 0 || this.host.now() >= this.#dueAt) return false;
    return events.every((event) => event.type === "key" && (event.phase === "release" || screen.isLive));
  }

  #hideIfCramped(): void {
    if (this.#top && !this.#fits(this.#top)) this.hide();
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
    this.#typedAhead?.push(event);
    if (!screen || this.#typedAhead) return;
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
      if (isPress && (screen.mayClose?.(command) ?? true)) this.pop();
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
    const now = this.host.now();
    const due = Math.min(this.#top?.wakeAt?.() ?? Infinity, this.#notice.until > now ? this.#notice.until : Infinity);
    if (due === this.#dueAt && this.#cancelWake) return;
    this.#cancelWake?.();
    this.#dueAt = due;
    this.#cancelWake =
      due < Infinity ? this.host.after(Math.max(due, this.#wokeAt + FRAME_MS) - now, () => this.#wake()) : undefined;
  }

  #wake(): void {
    this.#cancelWake = undefined;
    this.#wokeAt = this.host.now();
    this.handle([]);
  }
}
