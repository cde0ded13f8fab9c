import { type ChildProcessByStdio, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { printable } from "../../core/text.ts";
import { closeOnEnding } from "../endings.ts";
import type { Listener } from "./trace.ts";

/** How long a program gets to end by itself. */
const GRACE_MS = 500;
const KEPT_CHARACTERS = 20_000;
const QUOTED_CHARACTERS = 200;

/** How Node, Python, Java, .NET and Go start the line that names an error. */
const HEADLINE = /^(?:[\w.$]*(?:Error|Exception)\b[^:]*:|Exception in thread|Unhandled exception|panic:|fatal error:)/;
/**
 * What runtimes and shells print around an error: stack frames, an error's fields, a version, advice on how to debug.
 */
const TRIMMINGS = /^(?:\s+at |Node\.js v|\(Use `node|note: |stack backtrace|\s+\w+: |Aborted|\W*$)/;

/** The line of a program's standard error that says why it stopped. */
export function errorIn(text: string): string | undefined {
  const lines = text.split(/\r?\n/).filter((line) => !TRIMMINGS.test(line));
  return (lines.findLast((line) => HEADLINE.test(line)) ?? lines.at(-1))?.trim();
}

/** A line that never ends is given in pieces, so that it cannot fill the memory. */
function eachLine(stream: Readable, take: (line: string) => void): void {
  let rest = "";
  stream.on("data", (text: string) => {
    const lines = (rest + text).split(/\r?\n/);
    rest = lines[lines.length - 1].length < KEPT_CHARACTERS ? (lines.pop() ?? "") : "";
    for (const line of lines) take(line);
  });
  stream.on("close", () => rest && take(rest));
}

/** A shell command, with all that it starts. */
export class BotProcess {
  readonly #child: ChildProcessByStdio<Writable, Readable, Readable>;
  readonly #ended: Promise<unknown>;
  readonly #forget: () => void;
  readonly #farewell: string;
  readonly #listener: Listener | undefined;
  #closing: Promise<void> | undefined;
  #errorOutput = "";

  /** `farewell` is the input that asks it to end. */
  constructor(command: string, farewell: string, listener?: Listener) {
    // In a group of its own, so that whatever the shell starts can be ended with it.
    const child = spawn(command, { shell: true, detached: process.platform !== "win32", windowsHide: true });
    this.#child = child;
    this.#farewell = farewell;
    this.#listener = listener;
    this.#ended = Promise.allSettled([once(child, "exit"), once(child.stderr, "close")]);
    child.on("error", () => {}).stdin.on("error", () => {});
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#errorOutput = (this.#errorOutput + text).slice(-KEPT_CHARACTERS);
    });
    if (listener) eachLine(child.stderr, (line) => listener("!", line));
    this.#forget = closeOnEnding(() => this.close());
  }

  get output(): Readable {
    return this.#child.stdout;
  }

  get isClosed(): boolean {
    return this.#closing !== undefined;
  }

  send(text: string): void {
    if (!this.#child.stdin.writable) return;
    this.#listener?.(">", text.trimEnd());
    this.#child.stdin.write(text);
  }

  /** For a process whose output has ended: "with code 1 (Error: no such piece)". */
  async howItEnded(): Promise<string> {
    await this.#grace();
    const { exitCode, signalCode } = this.#child;
    const error = errorIn(this.#errorOutput);
    return [
      exitCode && `with code ${exitCode}`,
      signalCode && `by ${signalCode}`,
      error && `(${printable(error.slice(0, QUOTED_CHARACTERS))})`,
    ]
      .filter(Boolean)
      .join(" ");
  }

  close(): Promise<void> {
    this.#closing ??= this.#end();
    return this.#closing;
  }

  async #end(): Promise<void> {
    const { stdin, stdout, stderr } = this.#child;
    this.send(this.#farewell);
    stdin.end();
    await this.#grace();
    await this.#killTree();
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
    this.#forget();
  }

  async #grace(): Promise<void> {
    const timer = new AbortController();
    await Promise.race([this.#ended, sleep(GRACE_MS, undefined, { signal: timer.signal })]);
    timer.abort();
  }

  async #killTree(): Promise<void> {
    const { pid, exitCode } = this.#child;
    if (pid === undefined) return;
    if (process.platform === "win32") {
      // Windows has no groups to signal, and soon gives the number of a process that has ended to another.
      if (exitCode === null) await new Promise((done) => execFile("taskkill", ["/pid", `${pid}`, "/t", "/f"], done));
      return;
    }
    try {
      process.kill(-pid, "SIGKILL");
    } catch {
      // Nothing is left of it.
    }
  }
}
