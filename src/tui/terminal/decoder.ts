import type { InputEvent } from "./events.ts";
import { ALT, keyEvent } from "./keys.ts";
import { consoleKey, controlSequence, plainKey, singleShift } from "./sequences.ts";

const ESC = "\x1b";
const BELL = "\x07";
const PASTE_END = `${ESC}[201~`;
const LONGEST_PARAMETERS = 64;
/** More than any text that is asked for, so one that is cut off here is refused for its length. */
const LONGEST_PASTE = 250_000;
const MOST_KEYS = 500;

/**
 * `ss3` is `ESC O`, `console` is `CSI [`, `string` is a reply that runs to a terminator, and `oldMouse` is three raw
 * bytes.
 */
type State = "ground" | "escape" | "csi" | "ss3" | "console" | "string" | "oldMouse" | "paste";

/** How long each state waits for more. A lone ESC is soon taken as the key; a paste's end may never come. */
const PATIENCE_MS: Record<State, number | undefined> = {
  ground: undefined,
  escape: 35,
  string: 35,
  oldMouse: 35,
  csi: 500,
  ss3: 500,
  console: 500,
  paste: 2000,
};

/** The control sequences that are only the start of something. */
const OPENINGS = new Map<string, State>([
  ["200~", "paste"],
  ["M", "oldMouse"],
  ["[", "console"],
]);

/** Turns a terminal's bytes into events, however they are cut into reads. It holds a bounded amount of input. */
export class Decoder {
  #utf8: InstanceType<typeof TextDecoder> | undefined;
  readonly #keys = new Map<string, InputEvent>();
  #state: State = "ground";
  #held = "";
  #pasted = "";
  /** The terminal sends Esc as a sequence, so a lone ESC is the start of one, however late the rest comes. */
  #hasProtocol = false;

  /** If no more input comes within this time, the caller should call `flush`. */
  get patienceMs(): number | undefined {
    return PATIENCE_MS[this.#state === "escape" && this.#hasProtocol ? "csi" : this.#state];
  }

  feed(bytes: Uint8Array): InputEvent[] {
    const events: InputEvent[] = [];
    this.#utf8 ??= new TextDecoder();
    for (const character of this.#utf8.decode(bytes, { stream: true })) {
      const event = this.#take(character);
      if (event) events.push(event);
      if (event?.type === "keyboard") this.#hasProtocol = event.releases;
    }
    return events;
  }

  /** Gives up on an unfinished sequence. */
  flush(): InputEvent[] {
    const wasEscape = this.#state === "escape";
    this.#enter("ground");
    return wasEscape ? [keyEvent("esc")] : [];
  }

  #enter(state: State): undefined {
    this.#state = state;
    this.#held = "";
    this.#pasted = "";
  }

  #take(character: string): InputEvent | undefined {
    const point = character.codePointAt(0) ?? 0;
    const state = this.#state;
    if (state === "paste") return this.#takeInPaste(character);
    if (character === ESC) {
      this.#enter("escape");
      return state === "escape" ? keyEvent("esc") : undefined;
    }
    switch (state) {
      case "ground":
        return plainKey(point);
      case "escape":
        if (character === "[") return this.#enter("csi");
        if (character === "O") return this.#enter("ss3");
        if ("]P_^".includes(character)) return this.#enter("string");
        this.#enter("ground");
        return character === "\\" ? undefined : plainKey(point, ALT);
      case "console":
        this.#enter("ground");
        return point < 0x20 ? plainKey(point) : consoleKey(character);
      case "string":
        if (point >= 0x20) return undefined;
        this.#enter("ground");
        return character === BELL ? undefined : plainKey(point);
      case "oldMouse":
        this.#held += ".";
        return this.#held.length === 3 ? this.#enter("ground") : undefined;
      case "ss3":
      case "csi":
        return this.#takeInSequence(character, point);
    }
  }

  #takeInPaste(character: string): InputEvent | undefined {
    this.#held = (this.#held + character).slice(-PASTE_END.length);
    if (this.#pasted.length < LONGEST_PASTE) this.#pasted += character;
    if (this.#held !== PASTE_END) return undefined;
    const text = this.#pasted.slice(0, -PASTE_END.length);
    this.#enter("ground");
    return { type: "paste", text };
  }

  #takeInSequence(character: string, point: number): InputEvent | undefined {
    const state = this.#state;
    const parameters = this.#held;
    // rxvt ends a shifted key with `$`, which in any other sequence is not an ending.
    const isRxvtEnding = character === "$" && /^\d+$/.test(parameters);
    if (point >= 0x20 && point <= 0x3f && !isRxvtEnding) {
      if (parameters.length <= LONGEST_PARAMETERS) this.#held += character;
      return undefined;
    }
    this.#enter("ground");
    // A control key cuts the sequence short and still counts, so Ctrl-C always works.
    if (point < 0x20) return plainKey(point);
    if (parameters.length > LONGEST_PARAMETERS) return undefined;
    if (state === "ss3") return singleShift(parameters, character);
    const next = OPENINGS.get(parameters + character);
    return next ? this.#enter(next) : this.#eventOf(parameters, character);
  }

  /** A game sends the same few keys over and over. */
  #eventOf(parameters: string, final: string): InputEvent | undefined {
    const known = this.#keys.get(parameters + final);
    if (known) return known;
    const event = controlSequence(parameters, final);
    if (event?.type === "key" && this.#keys.size < MOST_KEYS) this.#keys.set(parameters + final, event);
    return event;
  }
}
