import { SIGNAL_KEYS, type Signal } from "../app/settings/bindings.ts";
import { modifierOf } from "../app/settings/key-names.ts";
import type { KeyEvent } from "./terminal/events.ts";
import { RepeatGuard } from "./terminal/repeat-guard.ts";

/** What is known of the keys, from all that the terminal has reported. */
export class Keyboard {
  /** Whether the terminal reports key releases. */
  releases = false;
  /** By their codes. Empty where releases are not reported. */
  readonly down = new Map<string, KeyEvent>();
  readonly #guard = new RepeatGuard();
  /** The Ctrl key that is down. Once it has been a key of a game in play, C and Z are only keys until it comes up. */
  #ctrl: { readonly event: KeyEvent; isGameKey: boolean } | undefined;

  /** Notes a key. Where the terminal does not tell a repeat from a press, it comes back as the likelier. */
  follow(event: KeyEvent, now: number): KeyEvent {
    if (!this.releases) return this.#guard.judge(event, now);
    if (event.phase === "release") this.down.delete(event.code);
    else this.down.set(event.code, event);
    return event;
  }

  /** What a key asks of the program itself, if anything. It has to be shown every key. */
  signalOf(event: KeyEvent, isGameKey: (event: KeyEvent) => boolean): Signal | undefined {
    const { key, phase } = event;
    if (modifierOf(key) === "ctrl") this.#ctrl = phase === "release" ? undefined : { event, isGameKey: false };
    if (this.#ctrl) this.#ctrl.isGameKey ||= isGameKey(this.#ctrl.event);
    return phase === "press" && !this.#ctrl?.isGameKey ? SIGNAL_KEYS.get(key) : undefined;
  }

  forget(): void {
    this.down.clear();
    this.#ctrl = undefined;
  }
}
