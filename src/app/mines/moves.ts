import { anchorOf, layoutFor, openedBy } from "../../mines/deal.ts";
import type { Click, MinesAction, MinesEvent, MinesTypes } from "../../mines/state.ts";
import type { Host } from "../host.ts";
import type { Session } from "../play/session.ts";

type Played = MinesEvent | undefined;

/**
 * Plays a click, with whatever laying of mines it needs, and gives what it did. That is a promise only when the
 * solver has a part in it. If the game has moved on by the time the solver answers, the click is dropped.
 */
export function playClick(session: Session<MinesTypes>, host: Host, click: Click): Played | Promise<Played> {
  const { state } = session;
  const { setup, ground } = state;
  const play = (actions: readonly MinesAction[]) => actions.flatMap((action) => session.act(action))[0];
  const [target] = openedBy(state, click);
  if (target === undefined || (ground && !setup.fair)) return play([click]);
  if (!setup.fair && !setup.noGuess)
    return play([{ type: "lay", layout: layoutFor(setup, anchorOf(setup, target)) }, click]);
  const { turns } = session;
  return host.work("actionsFor", state, click).then((actions) => (session.turns === turns ? play(actions) : undefined));
}
