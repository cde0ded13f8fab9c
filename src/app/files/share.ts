// What goes into a link.
import { InputError } from "../../core/errors.ts";
import type { GameTypes } from "../../core/game.ts";
import { type Moment, Playthrough } from "../../core/record/playthrough.ts";
import { formatReplay } from "../../core/record/replay.ts";
import { positionOf } from "../../mines/clicks.ts";
import { formatMineFile } from "../../mines/formats/text/position.ts";
import type { Position } from "../../mines/position.ts";
import { canPlay } from "../../tetris/bot/situation.ts";
import { tetris } from "../../tetris/game.ts";
import { rowsOf } from "../../tetris/geometry/field.ts";
import { modern } from "../../tetris/rulesets/modern.ts";
import { tetrisSetup } from "../../tetris/setup.ts";
import type { TetrisState } from "../../tetris/state.ts";
import { asGameOf, type Recording } from "../games/kind.ts";
import { minesKind } from "../games/mines.ts";
import { tetrisKind } from "../games/tetris.ts";
import { hasCourse } from "../play/ghost.ts";
import { PURPOSES, type Purpose, type Shared } from "./link.ts";

const replayText = ({ game }: Recording["kind"], playthrough: Playthrough<GameTypes>) =>
  formatReplay(game, playthrough.toReplay());

/** Only a game that has ended has a result to beat. */
const canChallenge = (recording: Recording) => hasCourse(recording) && recording.playthrough.outcome !== "unfinished";

/** What a link to this game can be. */
export function purposesOf(recording: Recording): Purpose[] {
  if (recording.kind.isMatch) return ["replay"];
  return PURPOSES.filter((purpose) => purpose !== "challenge" || canChallenge(recording));
}

/** A game that has ended stands for how it was before its last move. */
function playableAt({ playthrough }: Recording, moment: Moment<unknown>): Moment<unknown> {
  const { game } = playthrough;
  if (game.outcome(moment.state) === "unfinished") return moment;
  if (game.name === minesKind.game.name) return playthrough.after(moment.index - 1);
  return playthrough.atMove(Math.max(0, game.progress(moment.state) - 1));
}

/** The field and the pieces in sight, to be played with no gravity. */
function studyOf(state: TetrisState): Playthrough<GameTypes> {
  const { field, piece, next, held } = tetris.view(state);
  const queue = [...(piece ? [piece.shape] : []), ...next].map(({ name }) => name).join("");
  const start = { rows: rowsOf(field), queue, held: held?.name };
  return new Playthrough(tetris, tetrisSetup({ mode: "zen", seed: "position", gravity: 0, start }));
}

export function sharePosition(position: Position): Shared {
  return { purpose: "position", text: formatMineFile(position) };
}

/** A position has only what the player saw. Under rules that no setup can start in mid-game, it is the game so far. */
function positionAt(recording: Recording, moment: Moment<unknown>): Shared {
  const { kind, playthrough } = recording;
  const minesGame = asGameOf(minesKind, recording);
  if (minesGame) return sharePosition(positionOf(moment.state as typeof minesGame.playthrough.state));
  const state = moment.state as TetrisState;
  const isStandard = asGameOf(tetrisKind, recording) && canPlay(state) && state.rules.shapes === modern.shapes;
  return {
    purpose: "position",
    text: replayText(kind, isStandard ? studyOf(state) : playthrough.fork(moment, "takeover")),
  };
}

/** A position is of the `moment` given, or else of the last. `name` stands in for a player who has none. */
export function share(recording: Recording, purpose: Purpose, name: string, moment?: Moment<unknown>): Shared {
  const { kind, playthrough, player = name } = recording;
  if (purpose === "position" && kind.isMatch) throw new InputError({ code: "isMatch" });
  if (purpose === "position") return positionAt(recording, playableAt(recording, moment ?? playthrough.at(Infinity)));
  if (purpose === "challenge" && !canChallenge(recording)) throw new InputError({ code: "cannotRace" });
  return { purpose, name: player, text: replayText(kind, playthrough) };
}
