// The ways to play Tetris besides the keyboard: a gamepad, and buttons under the thumbs.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Command, contextOf, labelOf } from "../../app/settings/bindings.ts";
import { type App, useApp } from "../app.ts";
import { useGamepads } from "../input/gamepad.ts";
import { HeldButtons } from "../input/held.ts";
import type { KeyHandler } from "../input/keys.ts";
import { useEvent, useLatest, useRedraw } from "../ui/hooks.ts";
import { Icon, type IconName } from "../ui/icon.tsx";

type PadButton = readonly [command: Command, place: string, face: IconName | "180°"];

/** For the left thumb, and for the right. The style sheet has their places. */
const CLUSTERS: readonly (readonly PadButton[])[] = [
  [
    ["tetris.hold", "hold", "hold"],
    ["tetris.soft_drop", "soft", "down"],
    ["tetris.left", "left", "left"],
    ["tetris.right", "right", "right"],
  ],
  [
    ["tetris.turn_180", "flip", "180°"],
    ["tetris.hard_drop", "hard", "drop"],
    ["tetris.turn_left", "ccw", "turnLeft"],
    ["tetris.turn_right", "cw", "restart"],
  ],
];
/** A thumb can slide between these without lifting. It never slides onto another, which would be a slip. */
const SLIDING: readonly (Command | undefined)[] = ["tetris.left", "tetris.right", "tetris.soft_drop"];
const BUZZ_MS = 8;

function commandAt({ clientX, clientY }: PointerEvent): Command | undefined {
  const button = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-command]");
  return button?.dataset.command as Command | undefined;
}

function TouchPad({ press, offers }: Pick<ControlsProps, "press" | "offers">) {
  const redraw = useRedraw();
  const latest = useLatest(press);
  const [held] = useState(() => new HeldButtons((key, time) => latest.current(key, time)));
  const [sliding] = useState(() => new Set<number>());
  useEffect(() => () => held.close(), [held]);
  const set = ({ pointerId, timeStamp }: PointerEvent, command: Command | undefined) => {
    if (SLIDING.includes(command)) sliding.add(pointerId);
    else sliding.delete(pointerId);
    held.set(`finger ${pointerId}`, command, timeStamp);
    redraw();
  };
  const down = (event: PointerEvent) => {
    event.preventDefault();
    set(event, commandAt(event));
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  };
  useEvent("pointermove", (event) => {
    const command = sliding.has(event.pointerId) ? commandAt(event) : undefined;
    if (SLIDING.includes(command)) set(event, command);
  });
  useEvent("pointerup", (event) => set(event, undefined));
  useEvent("pointercancel", (event) => set(event, undefined));
  return CLUSTERS.map((buttons, thumb) => (
    <div key={thumb} class={`pad ${thumb ? "right-thumb" : "left-thumb"}`} onPointerDown={down}>
      {buttons
        .filter(([command]) => offers(command))
        .map(([command, place, face]) => (
          <button
            key={command}
            type="button"
            tabIndex={-1}
            class={held.has(command) ? `${place} held` : place}
            data-command={command}
            aria-label={labelOf(command)}
            onContextMenu={(event) => event.preventDefault()}
          >
            {face === "180°" ? face : <Icon name={face} />}
          </button>
        ))}
    </div>
  ));
}

interface ControlsProps {
  readonly press: KeyHandler;
  offers(command: Command): boolean;
  readonly isLive: boolean;
  readonly isOver?: boolean;
  /** Two people play, so the first gamepad is the left one's and the second the right one's. */
  readonly isShared?: boolean;
  readonly children: ComponentChildren;
}

export function wantsPad({ settings, look }: App): boolean {
  const wish = settings.get("web.touch_pad");
  return wish === "auto" ? look.isTouch : wish === "on";
}

export function Controls({ press, offers, isLive, isOver, isShared, children }: ControlsProps) {
  const app = useApp();
  useGamepads(isLive, (key, time, player) => {
    const isOwn = isShared && key.command && contextOf(key.command) === "tetris";
    const command = isOwn
      ? (key.command?.replace("tetris", player ? "right_player" : "left_player") as Command)
      : key.command;
    press({ ...key, command }, time);
  });
  const hasPad = wantsPad(app) && offers("tetris.left") && !isShared && !isOver;
  return (
    <div class={hasPad ? "controlled with-pad" : "controlled"}>
      {children}
      {hasPad && <TouchPad {...{ press, offers }} />}
    </div>
  );
}
