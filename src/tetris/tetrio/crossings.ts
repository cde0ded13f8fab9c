import type { Attack } from "./events.ts";

/** One player's attacks that a rival may not have seen. An attack that comes the other way meanwhile is cancelled by them. */
export class Crossings {
  targets: readonly string[] = [];
  #count = 0;
  #flying: { readonly to: string; readonly number: number; lines: number }[] = [];

  send(lines: number): void {
    for (const to of this.targets) this.#flying.push({ to, number: ++this.#count, lines });
  }

  /** The lines of an attack that get through. */
  meet({ from, lines, seen = Infinity }: Attack): number {
    let left = lines;
    this.#flying = this.#flying.filter(({ to, number, lines }) => lines > 0 && (to !== from || number > seen));
    for (const own of this.#flying.filter(({ to }) => to === from)) {
      const cancelled = Math.min(own.lines, left);
      own.lines -= cancelled;
      left -= cancelled;
    }
    return left;
  }
}
