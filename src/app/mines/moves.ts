import { actionsFor } from "../../mines/deal.ts";
import type { Click, MinesEvent, MinesParts } from "../../mines/state.ts";
import type { Session } from "../session.ts";

/** Plays a click, with whatever laying of mines it needs. Returns what it did. */
export function playClick(session: Session<MinesParts>, click: Click): MinesEvent | undefined {
  return actionsFor(session.state, click).flatMap((action) => session.act(action))[0];
}
