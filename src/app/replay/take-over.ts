import type { GameTypes } from "../../core/game.ts";
import type { Moment } from "../../core/record/playthrough.ts";
import type { News } from "../controller.ts";
import type { Recording } from "../games/kind.ts";
import { Session } from "../play/session.ts";
import type { Services } from "../services.ts";
import { noteSeen } from "../store/seen.ts";

/** Plays on from a moment of a recorded game, as practice. Gives the news of that, or of why not. */
export function takeOver<P extends GameTypes>(
  services: Services,
  recording: Recording<P>,
  moment: Moment<P["state"]>,
  focus?: P["action"],
): News<P> {
  const { kind, playthrough } = recording;
  if (kind.game.outcome(moment.state) !== "unfinished") return { type: "notice", notice: { type: "overHere" } };
  noteSeen(services, recording, "takeover");
  const session = Session.begin(services, { kind, playthrough: playthrough.fork(moment, "takeover") });
  // A game that moves by itself starts paused, so that the player can find the keys.
  return { type: "open", opening: { to: "play", session, isPaused: kind.game.due(moment.state) < Infinity, focus } };
}
