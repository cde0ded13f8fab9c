// From a TETR.IO file to its games, and from those to a match on one clock.
import { asInputError, InputError } from "../../core/errors.ts";
import { type Moment, Playthrough } from "../../core/record/playthrough.ts";
import type { Replay, Timed } from "../../core/record/replay.ts";
import { tetris } from "../../tetris/game.ts";
import { DEFAULT_HANDLING, type TetrisState } from "../../tetris/state.ts";
import { type Converted, convert } from "../../tetris/tetrio/convert.ts";
import type { TetrioFile } from "../../tetris/tetrio/file.ts";
import type { FileGame } from "../../tetris/tetrio/layouts.ts";
import { INTERVAL_MS } from "../room/live-match.ts";
import { type MatchAction, type MatchTypes, match } from "./game.ts";
import { LONGEST_REFUSAL, type RecordedGame } from "./recorded.ts";
import type { MatchState } from "./state.ts";

/** A game of a file, with its replay or else why it has none. */
export interface ReadGame extends Pick<FileGame, "player" | "hasWon">, Partial<Converted> {
  readonly round: number;
  readonly refusal?: string;
}

/** Throws if no game at all can be shown. */
export function gamesIn(file: TetrioFile): ReadGame[] {
  const games = file.rounds.flatMap((sides, at) =>
    sides.map((game): ReadGame => {
      const about = { round: at + 1, player: game.player, hasWon: game.hasWon };
      try {
        return { ...about, ...convert(file, game) };
      } catch (error) {
        return { ...about, refusal: asInputError(error).message.slice(0, LONGEST_REFUSAL) };
      }
    }),
  );
  if (games.some(({ replay }) => replay)) return games;
  const [{ round, player, refusal }] = games;
  throw new InputError(
    file.isMatch
      ? `no game of this TETR.IO match can be shown. In round ${round}, of ${player}: ${refusal}`
      : `this TETR.IO game cannot be shown: ${refusal}`,
  );
}

/** A seat that has no game is out at once. */
const RESIGN = { type: "resign" } as const;

function movesOf(game: ReadGame | undefined, seat: number, start: number): Timed<MatchAction>[] {
  const actions = game?.replay?.actions ?? [{ time: 0, action: RESIGN }];
  return actions.map(({ time, action }) => ({
    time: start + time,
    action: { type: "move", seat, move: tetris.formatAction(action) },
  }));
}

function replayOf(games: readonly ReadGame[]): Replay<MatchTypes> {
  const names = [...new Set(games.map(({ player }) => player))].sort();
  const rounds = [...new Set(games.map(({ round }) => round))].map((number) => {
    const played = games.filter(({ round }) => round === number);
    if (new Set(played.map(({ player }) => player)).size < played.length)
      throw new InputError(`two players of round ${number} have one name`);
    return names.map((name) => played.find(({ player }) => player === name));
  });
  if (names.length < 2) throw new InputError("this TETR.IO match has only one player");
  const setups: string[] = [];
  const recordOf = ({ replay, refusal, hasWon = false }: Partial<ReadGame> = {}): RecordedGame => {
    if (!replay) return { refusal, hasWon };
    const text = JSON.stringify({ ...replay.setup, seed: "" });
    if (!setups.includes(text)) setups.push(text);
    return { setup: setups.indexOf(text), seed: replay.setup.seed, hasWon };
  };
  const recorded = rounds.map((seats) => seats.map((game) => recordOf(game)));
  const actions: Timed<MatchAction>[][] = [];
  let end = -INTERVAL_MS;
  for (const seats of rounds) {
    const start = end + INTERVAL_MS;
    const moves = seats.flatMap((game, seat) => movesOf(game, seat, start)).sort((a, b) => a.time - b.time);
    end = start + Math.max(...seats.map((game) => game?.replay?.timeMs ?? 0));
    actions.push([{ time: start, action: { type: "round" } }], moves, [{ time: end, action: { type: "end" } }]);
  }
  const wins = names.map((name) => games.filter(({ player, hasWon }) => player === name && hasWon).length);
  return {
    setup: {
      terms: { game: "tetris", mode: "versus", rounds: Math.max(1, ...wins), bots: 0, botLevel: 1 },
      seed: "tetrio",
      players: names.map((name) => ({ name, handling: DEFAULT_HANDLING })),
      tetrio: { setups: setups.map((text) => JSON.parse(text)), games: recorded },
    },
    actions: [...actions.flat(), { time: end, action: { type: "close" } }],
    timeMs: end,
    practice: [],
  };
}

/** The games have been run once, and to run them again would double the wait. So each round leaps to how they ended. */
export function matchOf(games: readonly ReadGame[]): Playthrough<MatchTypes> {
  const replay = replayOf(games);
  const { players } = replay.setup;
  const moments: Moment<MatchState>[] = [];
  let state = match.start(replay.setup);
  for (const [at, { time, action }] of replay.actions.entries()) {
    if (action.type === "move") continue;
    if (action.type === "end") {
      const played = games.filter(({ round }) => round === state.round);
      const boards = (state.boards as TetrisState[]).map(
        (board, seat) =>
          played.find(({ player }) => player === players[seat].name)?.end ?? tetris.step(board, 0, RESIGN).state,
      );
      state = { ...state, boards, moves: boards.reduce((moves, { tally }) => moves + tally.pieces, state.moves) };
    }
    state = match.step(state, time, action).state;
    moments.push({ index: at + 1, time, state });
  }
  return Playthrough.known(match, replay, moments);
}
