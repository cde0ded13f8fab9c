import type { Key } from "../../app/settings/key-names.ts";

export interface KeyEvent extends Key {
  readonly type: "key";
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
  /** Only a screen that asks for a text takes it, so it never plays. */
  | { readonly type: "paste"; readonly text: string }
  | { readonly type: "focus"; readonly focused: boolean }
  /** The terminal's answer to our question about its keyboard. Many never answer. */
  | { readonly type: "keyboard"; readonly releases: boolean }
  /** Its answer to a roll call. */
  | { readonly type: "present" };
