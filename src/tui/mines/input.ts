import type { ButtonInput } from "../../app/play/mines-buttons.ts";
import { movesCursor } from "../../app/play/mines-cursor.ts";
import type { Command } from "../../app/settings/bindings.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { MinesStage } from "./stage.ts";

/** The move that a key or the mouse makes on a board in play. The wheel makes none, and scrolls it. */
export function moveFor(
  stage: MinesStage,
  event: InputEvent,
  command: Command | undefined,
): Command | ButtonInput | undefined {
  if (event.type === "wheel") stage.scroll(event);
  if (event.type === "mouse") return stage.buttonFor(event);
  return event.type === "key" && command && (event.phase === "press" || movesCursor(command)) ? command : undefined;
}
