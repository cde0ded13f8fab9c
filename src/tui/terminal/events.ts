export interface KeyEvent {
  readonly type: "key";
  /** The name with its modifiers, as in a key map: "z", "shift+left", "ctrl+c", "?". */
  readonly key: string;
  /** The key alone. A release may come with other modifiers than its press, so match the two by this. */
  readonly code: string;
  /** Where `key` is the Latin key in its place, the name that the layout itself gives it: "я" for "z". */
  readonly native?: string;
  /** The modifiers that were down, as bits, including a Shift that `key` has turned into a symbol. */
  readonly modifiers: number;
  /** Always "press" where the terminal reports no more than that. */
  readonly phase: "press" | "repeat" | "release";
}

export type MouseButton = "left" | "middle" | "right";

/** `x` and `y` are cells from 0 at the top left. */
export interface MouseEvent {
  readonly type: "mouse";
  readonly phase: "down" | "up" | "drag";
  readonly button: MouseButton;
  readonly x: number;
  readonly y: number;
}

export type InputEvent =
  | KeyEvent
  | MouseEvent
  | { readonly type: "wheel"; readonly dx: number; readonly dy: number }
  | { readonly type: "focus"; readonly focused: boolean }
  /** The terminal's answer to our question about its keyboard. Many never answer. */
  | { readonly type: "keyboard"; readonly releases: boolean }
  /** Its answer to a roll call. */
  | { readonly type: "present" };
