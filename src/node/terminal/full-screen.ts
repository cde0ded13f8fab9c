import type { Opening } from "../../app/controller.ts";
import type { Services } from "../../app/services.ts";
import { screenFor } from "../../tui/routes.ts";
import type { App, Screen } from "../../tui/screen.ts";
import { type Display, Shell } from "../../tui/shell.ts";
import { detectCapabilities } from "../../tui/terminal/capabilities.ts";
import { Decoder } from "../../tui/terminal/decoder.ts";
import type { InputEvent } from "../../tui/terminal/events.ts";
import { type Extent, Frame } from "../../tui/terminal/frame.ts";
import { ENTER, LEAVE, toClipboard } from "../../tui/terminal/modes.ts";
import { Renderer } from "../../tui/terminal/renderer.ts";
import type { Look } from "../../tui/ui/theme.ts";
import { beforeEnding, end, isEnding, stopJob } from "../endings.ts";
import { writeAside } from "../output.ts";
import { holdReports, releaseReports } from "../services.ts";
import { savedLines } from "./farewell.ts";
import { openKeys } from "./keys.ts";
import { RollCall } from "./roll-call.ts";
import { TerminalWriter } from "./writer.ts";

const { stdout } = process;
const SETTLED_MS = 20_000;

/** The real terminal: raw input in, frames out, and put back as it was however the program stops. */
class Terminal implements Display {
  readonly capabilities = detectCapabilities(process.env);
  readonly shell: Shell;
  readonly #decoder = new Decoder();
  readonly #writer = new TerminalWriter(
    () => this.#paint(),
    () => this.#hangUp(),
  );
  readonly #keys = openKeys((bytes) => this.#receive(this.#decoder.feed(bytes)));
  readonly #rollCall = new RollCall();
  #picture: { look: Look; frame: Frame; renderer: Renderer } | undefined;
  #isEntered = false;
  #isStale = false;
  #flushTimer: NodeJS.Timeout | undefined;
  #leaving: Promise<void> | undefined;

  constructor(services: Services) {
    this.shell = new Shell(services, this);
  }

  start(first: Screen): void {
    beforeEnding(() => this.#close());
    holdReports((message) => this.shell.notify(message));
    this.#keys.on("end", () => this.#hangUp()).on("error", () => this.#hangUp());
    stdout.on("resize", () => this.#repaint());
    process.on("SIGTSTP", () => this.#suspend());
    process.on("SIGCONT", () => this.#continue());
    this.shell.push(first);
    this.#enter();
    this.#keys.resume();
    // V8 would let its young space grow to 32 MB over a long game. Setting this sooner would void the cached bytecode.
    setTimeout(
      async () => (await import("node:v8")).setFlagsFromString("--semi-space-growth-factor=1"),
      SETTLED_MS,
    ).unref();
  }

  size(): Extent {
    return { width: stdout.columns || 80, height: stdout.rows || 24 };
  }

  invalidate(): void {
    if (!this.#isStale) Promise.resolve().then(() => this.#paint());
    this.#isStale = true;
  }

  copy(text: string): void {
    this.#paint(toClipboard(text));
  }

  quit(): void {
    end({ code: 0 });
  }

  interrupt(): void {
    end({ code: 130 });
  }

  suspend(): void {
    if (process.platform !== "win32") this.#suspend();
  }

  /** While a frame is on its way, no other is drawn: a slow terminal gets fewer frames, and always the latest. */
  #paint(prefix = ""): void {
    if (!this.#isEntered || (!prefix && (!this.#isStale || this.#writer.isBusy))) return;
    this.#isStale = false;
    const { look } = this.shell;
    if (this.#picture?.look !== look) {
      this.#picture = { look, frame: new Frame(this.size()), renderer: new Renderer(look.palette, look) };
    }
    const { frame, renderer } = this.#picture;
    frame.clear();
    this.shell.draw(frame);
    const output = prefix + renderer.render(frame);
    if (output) this.#writer.send(output);
  }

  #repaint(): void {
    this.#picture = undefined;
    this.shell.handle([]);
  }

  #receive(events: InputEvent[]): void {
    clearTimeout(this.#flushTimer);
    const { patienceMs } = this.#decoder;
    if (patienceMs) this.#flushTimer = setTimeout(() => this.#receive(this.#decoder.flush()), patienceMs);
    for (const { type } of events) if (type === "present") this.#rollCall.hear();
    if (this.#isEntered) this.shell.handle(events);
  }

  #enter(): void {
    this.#keys.setRawMode(true);
    this.#isEntered = true;
    this.#picture = undefined;
    this.#paint(ENTER + this.#rollCall.ask());
  }

  #leave(): Promise<void> | undefined {
    if (this.#isEntered) this.#leaving = this.#putBack();
    return this.#leaving;
  }

  /** Until the terminal has turned its reports off, it may send one, such as the release of the key that left. */
  async #putBack(): Promise<void> {
    this.#isEntered = false;
    await this.#writer.send(LEAVE + this.#rollCall.ask());
    await this.#rollCall.answered();
    this.#keys.setRawMode(false);
  }

  #hangUp(): void {
    this.#rollCall.giveUp();
    end({ signal: "SIGHUP" });
  }

  async #suspend(): Promise<void> {
    if (!this.#isEntered) return;
    this.shell.leave();
    await Promise.all([this.#leave(), this.shell.archive.settled()]);
    if (isEnding()) return;
    stopJob();
    this.#continue();
  }

  /** Also follows a stop that could not be caught, after which the shell may have changed the terminal's modes. */
  #continue(): void {
    if (isEnding()) return;
    this.shell.leave();
    this.#keys.setRawMode(false);
    if (this.#isEntered) this.#keys.setRawMode(true);
    else this.#enter();
    this.#repaint();
    // A resize while stopped was missed.
    process.kill(process.pid, "SIGWINCH");
  }

  /** The game is saved first, since a terminal that has stalled may never be put back. */
  async #close(): Promise<void> {
    const closing = this.shell.close();
    await Promise.allSettled([closing, this.#leave()]);
    const farewell = (await closing) ? await savedLines(this.shell) : "";
    releaseReports();
    if (farewell) writeAside(farewell);
  }
}

export async function runFullScreen(
  services: Services,
  first: Opening | ((app: App) => Screen | Promise<Screen>),
): Promise<void> {
  const terminal = new Terminal(services);
  terminal.start(await (typeof first === "function" ? first(terminal.shell) : screenFor(terminal.shell, first)));
}
