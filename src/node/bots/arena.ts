// Where bots meet: it starts them, has them play, and keeps what their authors asked for.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ownBot } from "../../app/play/bot-player.ts";
import type { Work } from "../../app/work/work.ts";
import type { Game, GameTypes } from "../../core/game.ts";
import { formatReplay, type Replay } from "../../core/record/replay.ts";
import { quote } from "../../core/text.ts";
import type { Bot } from "../../tetris/bot/bot.ts";
import { type MatchResult, playMatch } from "../../tetris/bot/bulk.ts";
import { BOT_LEVELS, type BotLevel } from "../../tetris/bot/levels.ts";
import { RULESET_NAMES, type RulesetName, rulesetField } from "../../tetris/rulesets/names.ts";
import { DEFAULT_HANDLING } from "../../tetris/state.ts";
import { type Player, versus } from "../../tetris/versus/game.ts";
import { onFile } from "../files.ts";
import { warnOf } from "../output.ts";
import { UsageError } from "../usage.ts";
import { OutsideBot } from "./outside-bot.ts";
import { type Listener, openTrace, type TraceOptions } from "./trace.ts";

/** What a beam of width 1 scores in a move, about. */
const NODES_A_WIDTH = 220;
/** The keys of two bots for this many pieces fit in a replay. */
export const MOST_SAVED_PIECES = 50_000;
export const USUAL_PIECES = 1000;

export interface ArenaOptions extends TraceOptions {
  readonly seed: string;
  readonly rules?: RulesetName;
  readonly pieces?: number;
  readonly nodes?: number;
  readonly thinkMs: number;
  readonly save?: string;
  readonly workers?: number;
}

/** A command to run, or our own bot. */
export type Entrant =
  | { readonly command: string }
  | ({ readonly name: string; readonly level: number } & Partial<Pick<BotLevel, "attacks" | "tunedFor">>);

export interface Played extends MatchResult {
  readonly names: readonly string[];
}

/** `level:4` is our bot, and `level:4:guideline` has the weights for those rules. Anything else is a command. */
export function parseEntrant(text: string): Entrant {
  if (!text.trim()) throw new UsageError("a bot's command is empty");
  if (!/^level:/i.test(text)) return { command: text };
  const [, number, rules, ...rest] = text.toLowerCase().split(":");
  const [level, tunedFor] = [Number(number), RULESET_NAMES.find((name) => name === rules)];
  if (!BOT_LEVELS[level - 1] || tunedFor !== rules || rest.length > 0)
    throw new UsageError(
      `${quote(text)} is no bot of ours: write level:1 to level:${BOT_LEVELS.length}, and for other weights add :${RULESET_NAMES.join(" or :")}`,
    );
  return { name: `level ${level}${tunedFor ? ` with ${tunedFor} weights` : ""}`, level, tunedFor };
}

export function playerOf(entrant: Entrant, { name }: Pick<Bot, "name">): Player {
  return "command" in entrant ? { kind: "outside", name } : { kind: "bot", level: entrant.level };
}

export class Arena {
  readonly #options: ArenaOptions;
  readonly #listenerFor: (label: string) => Listener;

  constructor(options: ArenaOptions) {
    const { save, pieces = USUAL_PIECES } = options;
    if (save !== undefined && pieces > MOST_SAVED_PIECES)
      throw new UsageError(`--save takes games of at most ${MOST_SAVED_PIECES} --pieces`);
    this.#options = options;
    this.#listenerFor = openTrace(options);
    if (save !== undefined) onFile(save, () => mkdirSync(save, { recursive: true }));
  }

  /** A trace is easier to read if its games do not overlap. */
  get workers(): number | undefined {
    const { workers, trace } = this.#options;
    return workers ?? (trace === undefined ? undefined : 1);
  }

  get length(): { pieces: number; isRecorded: boolean } {
    return { pieces: this.#options.pieces ?? USUAL_PIECES, isRecorded: this.#options.save !== undefined };
  }

  /** `label` is what the trace calls it. */
  async start(entrant: Entrant, work: Work, label: string): Promise<Bot> {
    const { nodes, thinkMs, rules } = this.#options;
    if ("command" in entrant) return OutsideBot.start(entrant.command, thinkMs, rules, this.#listenerFor(label));
    const { name, level, attacks = true, tunedFor } = entrant;
    const usual = BOT_LEVELS[level - 1];
    const width = nodes ? Math.ceil(nodes / NODES_A_WIDTH) : usual.width;
    return { ...ownBot(work, { ...usual, width, attacks: usual.attacks && attacks, tunedFor }), name };
  }

  /** Games are numbered from 0. The number gives the pieces and who begins, and `letters` name the two sides in a trace. */
  async play([a, b]: readonly Entrant[], letters: string, game: number, work: Work): Promise<Played> {
    const { seed, rules } = this.#options;
    const bots = [
      await this.start(a, work, `${game + 1}${letters[0]}`),
      await this.start(b, work, `${game + 1}${letters[1]}`),
    ] as const;
    const players = [playerOf(a, bots[0]), playerOf(b, bots[1])] as const;
    const setup = { seed: `${seed}/${game}`, rounds: 1, players, handling: DEFAULT_HANDLING, ...rulesetField(rules) };
    const result = await playMatch(bots, setup, this.length, game % 2 === 0 ? 0 : 1);
    for (const bot of bots) bot.close();
    return { ...result, names: bots.map(({ name }) => name) };
  }

  /** Tells of a forfeit, and saves the game. */
  note({ winner, forfeit, names, replay }: Played, game: number, pair = ""): void {
    const title = `game ${game + 1}${pair && ` of ${[...pair].join(" and ")}`}`;
    if (forfeit) warnOf(forfeit, `${title}: ${names[winner === 0 ? 1 : 0]} forfeits: ${forfeit.message}`);
    this.save(versus, replay, game, pair);
  }

  save<P extends GameTypes>(kind: Game<P>, replay: Replay<P>, game: number, prefix = ""): void {
    const { save } = this.#options;
    if (save === undefined) return;
    const path = join(save, `${prefix || "game"}-${String(game + 1).padStart(4, "0")}.replay`);
    onFile(path, () => writeFileSync(path, formatReplay(kind, replay)));
  }
}
