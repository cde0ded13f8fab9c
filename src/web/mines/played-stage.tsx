import { useState } from "preact/hooks";
import type { MinesScene } from "../../app/play/mines.ts";
import { movesCursor } from "../../app/play/mines-cursor.ts";
import type { HandMove } from "../../app/play/mines-hand.ts";
import type { KeyInput } from "../../app/play/pad.ts";
import type { Command } from "../../app/settings/bindings.ts";
import type { MinesTypes } from "../../mines/state.ts";
import { useApp } from "../app.ts";
import type { Send } from "../game/driver.ts";
import type { Frame } from "../game/frame.tsx";
import type { StageProps } from "../game/views.ts";
import { Button } from "../ui/button.tsx";
import type { BoardInput } from "./pointers.ts";
import { MinesStage } from "./stage.tsx";
import type { Viewpoint } from "./viewpoint.ts";

export const POINTER_NOTES = [
  "Mouse: left opens, right flags, and middle or both chord. The wheel scrolls, across with Shift, and zooms with Ctrl.",
  "Touch: a tap opens and a long press flags, or the other way round with the switch below the board. Drag to pan, and pinch to zoom.",
];
const BUZZ_MS = 15;

interface PlayedProps extends StageProps<MinesTypes, MinesScene> {
  readonly view: Viewpoint;
  readonly frame: Frame;
  readonly send: Send<HandMove>;
  readonly canRestart?: boolean;
}

export function PlayedStage({ frame, send, ...props }: PlayedProps) {
  const { look } = useApp();
  const [isFlagging, setFlagging] = useState(false);
  const [wasTouched, setTouched] = useState(false);
  const input: BoardInput = {
    button: send,
    tap(cell, isLong, time) {
      if (isLong && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
      setTouched(true);
      send({ type: "tap", cell, intent: isLong === isFlagging ? "open" : "flag" }, time);
    },
  };
  return (
    <MinesStage {...props} input={input} run={frame.run} isInPlay>
      {(look.isTouch || wasTouched) && !props.afterwards && (
        <fieldset class="flag-switch">
          <legend class="unseen">What a tap does</legend>
          <Button icon="dig" label="Open" isOn={!isFlagging} onClick={() => setFlagging(false)} />
          <Button icon="flag" label="Flag" isOn={isFlagging} onClick={() => setFlagging(true)} />
        </fieldset>
      )}
    </MinesStage>
  );
}

/** What a key does on a board that is played. */
export function moveFor({ command, phase }: KeyInput, view: Viewpoint, scene: MinesScene): Command | undefined {
  const acts = command && (phase === "press" || movesCursor(command)) && !view.takes(scene, command);
  return acts ? view.onScreen(command) : undefined;
}
