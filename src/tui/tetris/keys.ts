import { BUTTON_COMMANDS, type KeyInput } from "../../app/play/pad.ts";
import type { Command } from "../../app/settings/bindings.ts";
import type { Button } from "../../tetris/state.ts";
import type { App, DrawContext } from "../screen.ts";
import type { KeyEvent } from "../terminal/events.ts";
import { keyFor } from "../ui/prompts.ts";
import type { Line } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";

const WORDS: Record<Button, string> = {
  left: "left",
  right: "right",
  softDrop: "down",
  hardDrop: "drop",
  cw: "turn right",
  ccw: "turn left",
  flip: "turn 180°",
  hold: "hold",
  wallLeft: "left wall",
  wallRight: "right wall",
  floor: "floor",
};
const HELD_TO_WALL: Partial<Record<Button, Command>> = { wallLeft: "tetris.left", wallRight: "tetris.right" };

export function keyInput({ releases }: App, { code, phase }: KeyEvent, command: Command | undefined): KeyInput {
  return { type: "key", id: code, phase, command, isHeld: releases };
}

/** Buttons to press, a line each, with the player's own keys. */
export function keyLines(context: DrawContext, buttons: readonly Button[]): Line[] {
  const all: Button[] = [...buttons, "hardDrop"];
  return all.flatMap((button, index): Line[] => {
    if (all[index - 1] === button) return [];
    const held = context.releases ? HELD_TO_WALL[button] : undefined;
    if (held) return [[[`hold ${keyFor(context, held)} `, Ink.accent], ["to wall"]]];
    const times = all.slice(index).findIndex((other) => other !== button);
    return [
      [[`${keyFor(context, BUTTON_COMMANDS[button])} `, Ink.accent], [WORDS[button] + (times > 1 ? ` ×${times}` : "")]],
    ];
  });
}

export function releasesNote(releases: boolean): string {
  return releases
    ? "This terminal reports key releases, so held keys follow your auto-shift settings."
    : "This terminal reports no key releases, so each key event is one step: use the wall keys to slide. " +
        "Outside tmux, kitty, Alacritty, foot, Ghostty, iTerm2, Windows Terminal, Rio and Warp do report them, " +
        "as does WezTerm with enable_kitty_keyboard = true.";
}
