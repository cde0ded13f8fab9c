// A match in words.
import { clockTime, grouped, listOf, plural } from "../../core/text.ts";
import { formatSize } from "../../mines/size.ts";
import { standingsIn } from "../../net/match/ranking.ts";
import { isAbsent, recordedGame } from "../../net/match/recorded.ts";
import type { MatchSetup } from "../../net/match/setup.ts";
import { boardOf, type MatchState } from "../../net/match/state.ts";
import type { Terms } from "../../net/match/terms.ts";
import type { TetrisState } from "../../tetris/state.ts";
import type { MatchScene } from "../room/scenes.ts";
import { OFFLINE } from "./room.ts";
import { figuresOf } from "./tetris-figures.ts";
import { chainFigures, sideFigures } from "./versus-figures.ts";

export function wordGame(terms: Terms): string {
  return terms.game === "tetris" ? `Tetris ${terms.mode}` : `Minesweeper ${terms.together ? "together" : "race"}`;
}

export function wordTerms(terms: Terms): string {
  const size = terms.game === "mines" && formatSize(terms.size);
  const rules = terms.game === "tetris" && terms.ruleset && `${terms.ruleset} rules`;
  return [wordGame(terms), size, rules, terms.rounds > 1 && `first to ${terms.rounds}`].filter(Boolean).join(", ");
}

export function wordMatch({ terms, tetrio }: MatchSetup): string {
  return tetrio ? `TETR.IO match, ${plural(tetrio.games.length, "round")}` : wordTerms(terms);
}

/** Of each game of a TETR.IO match that cannot be shown, in one round or in all. */
export function wordRefusals({ tetrio, players }: MatchSetup, round?: number): string[] {
  return (tetrio?.games ?? []).flatMap((seats, at) =>
    seats.flatMap(({ refusal }, seat) =>
      refusal && (round ?? at + 1) === at + 1 ? `Round ${at + 1} of ${players[seat].name} is left out: ${refusal}` : [],
    ),
  );
}

/** A seat of a TETR.IO match may have no game in this round. */
export function wordAbsence({ setup, round }: MatchState, seat: number): string | undefined {
  const recorded = recordedGame(setup.tetrio, round, seat);
  return recorded?.refusal ? "left out" : isAbsent(recorded) ? "absent" : undefined;
}

export function nameIn({ setup }: MatchState, seat: number): string {
  return setup.players[seat].name;
}

/** How far a seat has come in this round, from 0 to 1; `undefined` in a game that has no end to come to. */
export function shareOf(state: MatchState, seat: number): number | undefined {
  const [done, goal] = state.contest.headway(boardOf(state, seat));
  return goal && Math.min(1, (state.contest.isShared ? state.seats[seat].credit : done) / goal);
}

/** A seat's game in this round, in at most ten characters. */
export function wordHeadway(state: MatchState, seat: number): string {
  const { contest, seats, setup } = state;
  const board = boardOf(state, seat);
  const [[done, goal], outcome] = [contest.headway(board), contest.game.outcome(board)];
  if (seats[seat].hasLeft) return "left";
  if (contest.isShared) return plural(seats[seat].credit, "cell");
  if (contest.isKnockout)
    return wordAbsence(state, seat) ?? (outcome === "lost" ? "out" : `${(board as TetrisState).sent} sent`);
  if (!goal) return grouped(done);
  if (outcome === "won") return clockTime(contest.timeOf(board) - contest.countdownMs, 3);
  const far = setup.terms.game === "mines" ? `${Math.floor((100 * done) / goal)}%` : `${done}/${goal}`;
  return outcome === "lost" ? `out, ${far}` : far;
}

/** The same, unless its player's link is down. */
export function wordSeat({ state, held }: MatchScene, seat: number): string {
  return held?.has(seat) ? "away" : wordHeadway(state, seat);
}

/** In a list by place, where the order tells who went out. */
function wordPart(state: MatchState, seat: number): string {
  if (!state.contest.isKnockout || state.seats[seat].hasLeft || wordAbsence(state, seat))
    return wordHeadway(state, seat);
  const own = boardOf<TetrisState>(state, seat);
  return [`${own.sent} sent`, ...sideFigures(own).map(([label, value]) => `${value} ${label}`)].join(", ");
}

/** A seat's part in the whole match. */
function wordStanding(state: MatchState, seat: number): string {
  const { wins, hasLeft } = state.seats[seat];
  if (state.setup.terms.rounds === 1) return wordPart(state, seat);
  return `${plural(wins, "round")}${hasLeft ? ", left" : ""}`;
}

/** In order: of the match if it is over, and otherwise of the round. */
export function resultsOf(state: MatchState): { seat: number; name: string; result: string }[] {
  const [order, word] = state.places && !state.isClosed ? [state.places, wordPart] : [standingsIn(state), wordStanding];
  return order.map((seat) => ({ seat, name: nameIn(state, seat), result: word(state, seat) }));
}

/** What stands beside a seat's well. */
export function fieldFigures(state: MatchState, seat: number): [label: string, value: string][] {
  const own = boardOf<TetrisState>(state, seat);
  const absence = wordAbsence(state, seat);
  if (absence) return [["Game", absence]];
  const [attack, pace] = sideFigures(own);
  return state.contest.isKnockout ? [attack, pace, ...chainFigures(own)] : [...figuresOf(own).slice(0, 2), pace];
}

function wordTogether(state: MatchState): string {
  const { contest, finisher, boards } = state;
  const outcome = contest.game.outcome(boards[0]);
  if (outcome === "won") return `Cleared together in ${clockTime(contest.timeOf(boards[0]), 3)}`;
  return finisher === undefined ? "The board was left unfinished" : `${nameIn(state, finisher)} hit a mine`;
}

/** Of the match or of a round that has just ended, as the player in `seat` is told it. */
export function verdictOf({
  state,
  seat,
}: MatchScene): { readonly text: string; readonly isGood: boolean } | undefined {
  const { places, isClosed, contest, seats, setup } = state;
  if (!places) return undefined;
  if (contest.isShared) return { text: wordTogether(state), isGood: contest.game.outcome(state.boards[0]) === "won" };
  const order = isClosed ? standingsIn(state) : places;
  // Only a match that was broken off in TETR.IO can end level.
  if (isClosed && setup.tetrio && seats[order[0]].wins === seats[order[1]].wins)
    return { text: `Level at ${order.map((each) => seats[each].wins).join(" : ")}`, isGood: true };
  const who = order[0] === seat ? "You win" : `${nameIn(state, order[0])} wins`;
  const score =
    setup.terms.rounds > 1 && seats.length === 2 ? ` ${order.map((each) => seats[each].wins).join(" : ")}` : "";
  const text = seats[order[0]].hasLeft ? "Everybody has left" : `${who}${isClosed ? score : " the round"}`;
  return { text, isGood: seat === undefined || order[0] === seat };
}

export function wordRound({ round, setup }: MatchState): string {
  return setup.terms.rounds > 1 ? `Round ${Math.max(1, round)}` : "Get ready";
}

/** What a player may be wondering about: why they wait, how long they have, or what was just said. */
export function wordStatus(scene: MatchScene): string | undefined {
  const { state, held = new Map<number, number>(), secondsLeft, offline, said } = scene;
  if (offline !== undefined)
    return offline > 0 ? `Your link is down. Play on: your seat is held for ${offline} s` : OFFLINE;
  if (said) return `${said.name}: ${said.text}`;
  if (held.size > 0) {
    const names = listOf([...held.keys()].map((seat) => nameIn(state, seat)));
    return `Waiting for ${names}: link lost, seat held for ${Math.max(...held.values())} s`;
  }
  return secondsLeft === undefined ? wordRefusals(state.setup, state.round)[0] : `The round ends in ${secondsLeft} s`;
}

/** The rounds that each has won, in a match of several. Of two, the one whose game is on the left comes first. */
export function wordScore(state: MatchState, left: number): string {
  const { rounds } = state.setup.terms;
  const { seats } = state;
  const scores =
    seats.length === 2
      ? [`${nameIn(state, left)} [${seats[left].wins} : ${seats[1 - left].wins}] ${nameIn(state, 1 - left)}`]
      : seats.flatMap(({ wins }, seat) => (wins > 0 ? `${nameIn(state, seat)}: ${wins}` : []));
  if (state.setup.tetrio)
    return [...scores, `round ${Math.max(1, state.round)} of ${state.setup.tetrio.games.length}`].join(" · ");
  return rounds > 1 ? [...scores, `first to ${rounds}`].join(" · ") : "";
}
