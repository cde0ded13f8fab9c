// From what happens in a game to its effects and sounds.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Outcome } from "../../core/game.ts";
import type { TetrisAction, TetrisEvent } from "../../tetris/state.ts";
import { useApp } from "../app.ts";
import { WON } from "../ui/sound.ts";
import { Effects } from "./effects.ts";
import { LOST, soundLock, soundMove } from "./sounds.ts";

/** One side's effects, and the function that tells them what has happened. It makes the sounds too, if it is `heard`. */
export function useEffects(
  isHeard: boolean,
): [Effects, (events: readonly TetrisEvent[], action: TetrisAction | undefined, isRetro?: boolean) => void] {
  const { sound } = useApp();
  const [effects] = useState(() => new Effects());
  return [
    effects,
    (events, action, isRetro = false) => {
      const button = action && "button" in action && action.type !== "release" ? action.button : undefined;
      if (button && isHeard) soundMove(sound, button, isRetro);
      for (const event of events) {
        if (event.type !== "locked") continue;
        effects.add(event, button === "hardDrop");
        if (isHeard) soundLock(sound, event, isRetro);
      }
    },
  ];
}

/** Sounds the end of a game that is played or watched to it, but not of one that opens there. */
export function useEndingSound(outcome: Outcome, isHeard: boolean): void {
  const { sound } = useApp();
  const before = useRef(outcome);
  useEffect(() => {
    if (isHeard && outcome !== before.current && outcome !== "unfinished") sound.play(outcome === "won" ? WON : LOST);
    before.current = outcome;
  }, [outcome]);
}
