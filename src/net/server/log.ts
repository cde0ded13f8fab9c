// A room's numbered entries, as text, from its last snapshot on.
import type { Entry } from "../room/entries.ts";

/** Where a log outlives its process. One process at a time writes to it. */
export interface LogWriter {
  /**
   * Adds lines from that number on, or with none only checks that it still could. It fails for good once another
   * process has taken the room. If they `beginAfresh`, all before them may be dropped.
   */
  append(from: number, lines: readonly string[], beginAfresh: boolean): Promise<void>;
  remove(): void;
}

/** A room's log as it was stored, with no lines if there was none. */
export interface StoredLog {
  /** The number of its first line, which is a snapshot. */
  readonly first: number;
  readonly lines: readonly string[];
  readonly writer?: LogWriter;
}

export class Log {
  /** The number of the first line that is kept. */
  first: number;
  /** The entries before this number are safe, and only those are ever sent. So what a client has seen is never lost. */
  safe: number;
  onSafe(): void {}
  onLost(): void {}
  #lines: string[];
  /** The number of the latest snapshot. */
  #fresh: number;
  readonly #writer: LogWriter | undefined;
  #isWriting = false;
  /** The entries at the end, if they are all one member's moves. */
  #run: { readonly mover?: number; readonly from: number } = { from: 0 };

  constructor({ first, lines, writer }: StoredLog) {
    this.first = first;
    this.#fresh = first;
    this.#lines = [...lines];
    this.safe = this.end;
    this.#writer = writer;
  }

  get end(): number {
    return this.first + this.#lines.length;
  }

  add(entry: Entry): void {
    const mover = entry.type === "move" ? entry.who : undefined;
    if (mover !== this.#run.mover) this.#run = { mover, from: this.end };
    if (entry.type === "room") this.#fresh = this.end;
    this.#lines.push(JSON.stringify(entry));
  }

  /** Whether there is a safe entry from that number on, besides this member's own moves, which they have seen. */
  hasNews(who: number, from: number): boolean {
    return from < (who === this.#run.mover ? Math.min(this.safe, this.#run.from) : this.safe);
  }

  /** Up to `most` safe entries, from a number that is kept. */
  page(from: number, most: number): string[] {
    return this.#lines.slice(from - this.first, Math.min(this.safe, from + most) - this.first);
  }

  /** Drops what the latest snapshot has made needless. */
  trim(): void {
    if (this.#fresh === this.first || this.#fresh >= this.safe) return;
    this.#lines = this.#lines.slice(this.#fresh - this.first);
    this.first = this.#fresh;
  }

  /** Makes all that has been added safe. What is added during one write goes out together in the next. */
  async commit(): Promise<void> {
    if (this.#isWriting) return;
    this.#isWriting = true;
    do {
      // A snapshot is the first line of its write, so that the store can drop all before that.
      const end = this.#fresh > this.safe ? this.#fresh : this.end;
      const lines = this.#lines.slice(this.safe - this.first, end - this.first);
      try {
        if (this.#writer) await this.#writer.append(this.safe, lines, this.#fresh === this.safe && lines.length > 0);
      } catch {
        return this.onLost();
      }
      this.safe = end;
      this.onSafe();
    } while (this.safe < this.end);
    this.#isWriting = false;
  }

  remove(): void {
    this.#writer?.remove();
  }
}
