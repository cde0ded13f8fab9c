// Every kind of game that can be read back. This loads the replay readers, so import it only when one is wanted.
import { InputError } from "../../core/errors.ts";
import type { GameTypes } from "../../core/game.ts";
import { Playthrough } from "../../core/record/playthrough.ts";
import type { Replay } from "../../core/record/replay.ts";
import { parseHeader } from "../../core/record/replay-reader.ts";
import { quote } from "../../core/text.ts";
import { parseMinesReplay } from "../../mines/replay.ts";
import { parseMatchReplay } from "../../net/match/replay.ts";
import { parseTetrisReplay } from "../../tetris/replay.ts";
import { parseVersusReplay } from "../../tetris/versus/replay.ts";
import type { GameKind, Recording } from "./kind.ts";
import { matchKind } from "./match.ts";
import { minesKind } from "./mines.ts";
import { tetrisKind } from "./tetris.ts";
import { versusKind } from "./versus.ts";

const READERS: readonly { kind: GameKind<GameTypes>; parse(text: string): Replay<GameTypes> }[] = [
  { kind: minesKind, parse: parseMinesReplay },
  { kind: tetrisKind, parse: parseTetrisReplay },
  { kind: versusKind, parse: parseVersusReplay },
  { kind: matchKind, parse: parseMatchReplay },
];

export function parseRecording(text: string): Recording {
  const { game } = parseHeader(text);
  const reader = READERS.find(({ kind }) => kind.game.name === game);
  if (!reader) throw new InputError(`this version has no game named ${quote(game)}`).at("line 1");
  return { kind: reader.kind, playthrough: Playthrough.from(reader.kind.game, reader.parse(text)) };
}
