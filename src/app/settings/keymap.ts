import { ALL_COMMANDS, type Command, type Context, canConflict, contextOf, defaultKeys } from "./bindings.ts";
import { type Key, MODIFIERS, nameWith } from "./key-names.ts";

export interface Conflict {
  readonly key: string;
  readonly winner: Command;
  readonly loser: Command;
}

/** The keys in force. Where two commands want one key, the user's choice beats a default, and else the first wins. */
export class Keymap {
  readonly conflicts: Conflict[] = [];
  readonly #keys = new Map<Command, string[]>();
  readonly #owners = new Map<string, Command[]>();

  constructor(chosen: (command: Command) => readonly string[] | undefined) {
    const byPriority = ALL_COMMANDS.toSorted((a, b) => Number(!chosen(a)) - Number(!chosen(b)));
    for (const command of byPriority) {
      const free = (chosen(command) ?? defaultKeys(command)).filter((key) => {
        const winner = this.rival(command, key);
        if (winner) this.conflicts.push({ key, winner, loser: command });
        return !winner;
      });
      this.#keys.set(command, free);
      for (const key of free) this.#owners.set(key, [...(this.#owners.get(key) ?? []), command]);
    }
  }

  keysOf(command: Command): readonly string[] {
    return this.#keys.get(command) ?? [];
  }

  /** The command that would clash with giving this key to `command`. */
  rival(command: Command, key: string): Command | undefined {
    return this.#owners.get(key)?.find((owner) => canConflict(owner, command));
  }

  /** What a key does on a screen that listens in these contexts, of which the earlier ones come first. */
  commandFor({ key, code, native, modifiers }: Key, contexts: readonly Context[]): Command | undefined {
    // A modifier that is itself a game key, as Shift often is for hold, does not change the keys pressed with it.
    const gameKeys = modifiers && modifiers & this.#boundModifiers(contexts);
    const first = gameKeys ? nameWith(code, modifiers & ~gameKeys) : (native ?? key);
    const find = (name: string) => this.#owner(name, contexts);
    // Caps Lock makes every letter look shifted.
    return find(first) ?? find(key) ?? find(first.replace("shift+", "")) ?? find(key.replace("shift+", ""));
  }

  /** The keys that give a command on a screen that listens in these contexts. */
  keysOn(command: Command, contexts: readonly Context[]): string[] {
    return this.keysOf(command).filter((key) => this.#owner(key, contexts) === command);
  }

  #boundModifiers(contexts: readonly Context[]): number {
    const isBound = (name: string) => this.#owner(`left${name}`, contexts) ?? this.#owner(`right${name}`, contexts);
    return MODIFIERS.reduce((bits, name, bit) => (isBound(name) ? bits | (1 << bit) : bits), 0);
  }

  #owner(key: string, contexts: readonly Context[]): Command | undefined {
    const owners = this.#owners.get(key);
    return owners && contexts.flatMap((context) => owners.filter((owner) => contextOf(owner) === context))[0];
  }
}
