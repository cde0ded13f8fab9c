import type { News, Opening } from "../app/controller.ts";
import type { Notice } from "../app/notices.ts";
import type { Services } from "../app/services.ts";
import type { Command, Context } from "../app/settings/bindings.ts";
import type { Settings } from "../app/settings/settings.ts";
import type { InputEvent, KeyEvent } from "./terminal/events.ts";
import type { Extent, Frame } from "./terminal/frame.ts";
import type { Look } from "./ui/theme.ts";
import type { Zoom } from "./ui/zoom.ts";

/** One page of the app. Only the top one gets input and is drawn. */
export interface Screen {
  /** The key maps that it listens to, besides help and leaving. With none, it gets every key raw. */
  readonly contexts: readonly Context[];
  /** The size of its game, if it shows one. */
  readonly zoom?: Zoom;
  /** A game is being played on it at this moment. A key then draws a frame only if its controller has news. */
  readonly isLive?: boolean;
  /** `command` is what the key does here, for a press or a repeat. */
  update(event: InputEvent, command: Command | undefined): void;
  draw(frame: Frame): void;
  minimum(): Extent;
  /** Lets time pass. Called before each piece of input, and at `wakeAt`. */
  tick?(): void;
  /** When to tick and draw again with no input, on the host's clock. */
  wakeAt?(): number;
  /** The player can no longer see it or reach it: another screen, a small window, a suspend or lost focus. */
  hide?(): void;
  /** It is on top again. */
  show?(): void;
  /** Asked when a key would close it. */
  mayClose?(command: "app.quit" | "menu.back"): boolean;
  /** It is going away. It may have something to leave on the terminal, if the program is ending too. */
  close?(): Promise<Notice | undefined> | undefined;
  /** The commands for the help, if not all of those in its contexts. */
  offers?(command: Command): boolean;
  notes?(): string[];
}

/** Every key map that is in force on a screen, the first to be asked first. */
export function contextsOn({ contexts, zoom }: Screen): Context[] {
  return zoom ? [...contexts, "app", "view"] : [...contexts, "app"];
}

/** What drawing depends on. */
export interface DrawContext {
  readonly look: Look;
  readonly settings: Settings;
  /** Whether the terminal reports key releases. */
  readonly releases?: boolean;
}

/** What a screen can ask of the app around it. */
export interface App extends Services, DrawContext {
  readonly releases: boolean;
  /** By their codes. Empty where releases are not reported. */
  readonly keysDown: ReadonlyMap<string, KeyEvent>;
  push(screen: Screen): void;
  /** Closes the top screen. Closing the last one ends the program. */
  pop(): void;
  /** Closes the screens above this one. */
  returnTo(screen: Screen): void;
  /** Pushes a screen that takes a moment to load. Bad input becomes a notice. */
  open(load: () => Promise<Screen | Opening | Notice | undefined>): void;
  /** Does what any screen does with its controller's news: draws again, shows a notice, or goes elsewhere. */
  hear(news: News): void;
  /** Shows a line at the bottom for a few seconds. */
  notify(notice: Notice | string): void;
  /** Asks the terminal to put a text on the clipboard. */
  copy(text: string): void;
  /** Asks for a frame after a change that came from neither input nor the clock. */
  redraw(): void;
}
