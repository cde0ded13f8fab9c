// Every way that the program can be made to stop leads through one function, so that nothing is left unsaved.
import { InputError, messageOf } from "../core/errors.ts";
import { codeOf } from "./files.ts";
import { complaintOf } from "./flags.ts";
import { warn } from "./output.ts";
import { BAD_USAGE, UsageError } from "./usage.ts";

export type Ending = { readonly code: number; readonly message?: string } | { readonly signal: NodeJS.Signals };

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
/** Long enough for a slow terminal to confirm that it is put back, and for an outside bot to leave. */
const PATIENCE_MS = 3000;

/** `isQuiet` when the reader of the output has left, as `head` does, and nothing more should be said. */
let tidy: (isQuiet: boolean) => Promise<void> | void = () => {};
const closers = new Set<() => Promise<void>>();
let hasBegunToEnd = false;

export function isEnding(): boolean {
  return hasBegunToEnd;
}

/** Sets what must be done before the program stops: saving, and putting the terminal back. */
export function beforeEnding(work: typeof tidy): void {
  tidy = work;
  catchSignals();
}

/** Has something of ours closed when the program stops, unless the function returned is called first. */
export function closeOnEnding(close: () => Promise<void>): () => void {
  closers.add(close);
  catchSignals();
  return () => closers.delete(close);
}

function catchSignals(): void {
  for (const signal of SIGNALS) if (process.listenerCount(signal) === 0) process.on(signal, () => end({ signal }));
}

export async function end(ending: Ending, isQuiet = false): Promise<void> {
  // Saving comes first and does not wait, so a signal need not wait long for a terminal that has stalled.
  if ("signal" in ending) setTimeout(() => stop(ending), PATIENCE_MS);
  if (hasBegunToEnd) return;
  hasBegunToEnd = true;
  const closed = Promise.all([...closers].map((close) => close()));
  try {
    await tidy(isQuiet);
  } finally {
    await closed;
    stop(ending);
  }
}

function stop(ending: Ending): void {
  // A signal is raised again, not turned into an exit: Node aborts if it finds its terminal gone as it exits.
  if ("signal" in ending) {
    process.removeAllListeners(ending.signal);
    process.kill(process.pid, process.platform === "win32" ? "SIGTERM" : ending.signal);
    return;
  }
  if (ending.message) warn(ending.message);
  process.exitCode = ending.code;
  // What is queued for a pipe goes out first.
  process.stdout.write("", () => process.exit());
}

/**
 * Stops the whole job until the shell continues it, or returns at once if there is no shell. Save and put the terminal
 * back first, because no signal is handled meanwhile: SIGTSTP would not stop us, and after a `kill` from the shell we
 * would reach for the terminal from the background and be stopped again.
 */
export function stopJob(): void {
  const handlers = (["SIGTSTP", ...SIGNALS] as const).map((signal) => [signal, process.listeners(signal)] as const);
  for (const [signal] of handlers) process.removeAllListeners(signal);
  process.kill(0, "SIGTSTP");
  for (const [signal, listeners] of handlers) for (const listener of listeners) process.on(signal, listener);
}

export function endWithError(error: unknown): Promise<void> {
  if (error instanceof UsageError) return end({ code: BAD_USAGE, message: error.message });
  if (error instanceof InputError) return end({ code: 1, message: complaintOf(error) });
  if (process.env.MINOFIELD_DEBUG && error instanceof Error) process.once("exit", () => console.error(error.stack));
  return end({ code: 1, message: `a fault in the program stopped it: ${messageOf(error)}` });
}

export function guardProcess(): void {
  process.on("uncaughtException", endWithError);
  process.stdout.on("error", (error) => {
    const code = codeOf(error);
    if (code === "EIO") end({ signal: "SIGHUP" });
    else if (code === "EPIPE") end({ code: 0 }, true);
    else end({ code: 1, message: `cannot write the output: ${messageOf(error)}` });
  });
}
