import { withTotal } from "../../mines/formats/text/sketch.ts";
import type { Opening } from "../controller.ts";
import { asGameOf, type Recording } from "../games/kind.ts";
import { claimed } from "../games/match.ts";
import { newMinesGame } from "../games/mines.ts";
import { newTetrisGame, tetrisKind } from "../games/tetris.ts";
import { Session } from "../play/session.ts";
import { race } from "../replay/race.ts";
import type { Services } from "../services.ts";
import { noteSeen } from "../store/seen.ts";
import { type Input, signedGameIn, sketchIn } from "./input.ts";

/** A position that has no moves yet is played with the player's own handling. */
function playOn(services: Services, recording: Recording): Opening {
  const { kind, playthrough } = recording;
  if (playthrough.outcome !== "unfinished" || kind.isMatch) return { to: "replay", recording };
  const start = playthrough.time === 0 ? asGameOf(tetrisKind, recording)?.playthrough.setup : undefined;
  if (start?.start)
    return { to: "play", session: Session.begin(services, newTetrisGame(services.settings, start)), isPaused: true };
  noteSeen(services, recording, "takeover");
  const fork = playthrough.fork(playthrough.at(Infinity), "takeover");
  return { to: "play", session: Session.begin(services, { kind, playthrough: fork }), isPaused: true };
}

/** What opening a file or a link does: a replay is watched, a board or a challenge played, and a position studied. */
export async function openingFor(services: Services, input: Input): Promise<Opening> {
  if (input.kind === "board")
    return { to: "play", session: Session.begin(services, newMinesGame(services.settings, { board: input.board })) };
  if (input.kind === "replay") {
    const recording = claimed(await signedGameIn(input), services.settings);
    if (input.purpose === "challenge") return race(services, recording);
    return input.purpose === "position" ? playOn(services, recording) : { to: "replay", recording };
  }
  const position = withTotal(sketchIn(input));
  // This refuses a position that no layout fits.
  await services.host.work.run("chances", position).result;
  return { to: "study", position };
}
