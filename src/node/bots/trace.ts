// What an author can be shown of the talk with their bot.
import { openSync, writeFileSync } from "node:fs";
import { printable } from "../../core/text.ts";
import { onFile } from "../files.ts";
import { writeAside } from "../output.ts";

/** To the bot, from it, and on its standard error. */
export type Listener = (way: ">" | "<" | "!", line: string) => void;

export interface TraceOptions {
  /** A file, or `-` for standard error. */
  readonly trace?: string;
  readonly botStderr?: boolean;
}

function writerTo(path: string): (text: string) => void {
  if (path === "-") return writeAside;
  const descriptor = onFile(path, () => openSync(path, "w"));
  return (text) => {
    try {
      writeFileSync(descriptor, text);
    } catch {
      // A bot should not forfeit because the disk is full.
    }
  };
}

/** Gives each process that is started a listener, under its label. */
export function openTrace({ trace, botStderr }: TraceOptions): (label: string) => Listener {
  const write = trace === undefined ? undefined : writerTo(trace);
  return (label) => {
    const began = performance.now();
    return (way, line) => {
      write?.(`${((performance.now() - began) / 1000).toFixed(3).padStart(8)} ${label} ${way} ${printable(line)}\n`);
      if (way === "!" && botStderr && trace !== "-") writeAside(`${label} ! ${printable(line)}\n`);
    };
  };
}
