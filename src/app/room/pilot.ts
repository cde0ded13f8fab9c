// Our bot or our solver at a seat, at a person's pace: on the server in an empty seat, and on a client for --autoplay.
import { type Random, randomStream } from "../../core/random.ts";
import { positionOf } from "../../mines/clicks.ts";
import { type Cell, indexOf } from "../../mines/grid.ts";
import { isOpen, Mark } from "../../mines/position.ts";
import type { MinesState } from "../../mines/state.ts";
import type { OwnGame } from "../../net/room/own-game.ts";
import { BOT_LEVELS } from "../../tetris/bot/levels.ts";
import type { TetrisState } from "../../tetris/state.ts";
import type { Cancel, Host } from "../host.ts";
import { BotPlayer, ownBot } from "../play/bot-player.ts";

type PilotHost = Pick<Host, "now" | "after" | "work">;

interface Hands {
  /** Does what is due. */
  tick(): void;
  readonly wakeAt: number;
}

/** By level, the milliseconds a click. An expert board then takes from about five minutes to about 45 seconds. */
const CLICK_MS = [1500, 1000, 700, 480, 320, 210];
/** It looks at its game this often, which is also how garbage reaches it. */
const GLANCE_MS = 100;

/** So that two bots of one level do not play one game. */
const varied = (ms: number, random: Random, percent: number) =>
  (ms * (100 - percent + random.below(2 * percent + 1))) / 100;

function tetrisHands(host: PilotHost, game: OwnGame, level: number, random: Random): Hands {
  const { paceMs, attacks, ...strength } = BOT_LEVELS[level - 1];
  const { goal } = game.state as TetrisState;
  const bot = ownBot(host.work, { ...strength, attacks: attacks && !goal.lines && !goal.dug });
  return new BotPlayer(host, bot, varied(paceMs, random, 8), {
    state: () => (game.isLive ? (game.state as TetrisState) : undefined),
    press: (button) => game.act({ type: "tap", button }),
    forfeit() {},
    wake() {},
  });
}

/** Opens the safe cell nearest to its last, and lays no flags. */
class MinesHands implements Hands {
  wakeAt = Infinity;
  readonly #host: PilotHost;
  readonly #game: OwnGame;
  readonly #pause: () => number;
  #safe: readonly Cell[] = [];
  #isThinking = false;
  #at: Cell;

  constructor(host: PilotHost, game: OwnGame, level: number, random: Random) {
    const { width, height } = (game.state as MinesState).setup;
    this.#host = host;
    this.#game = game;
    this.#pause = () => varied(CLICK_MS[level - 1], random, 40);
    this.#at = [random.below(height), random.below(width)];
  }

  tick(): void {
    const game = this.#game;
    if (game.match.state.contest.isShared) game.rebase();
    if (!game.isLive) return;
    const now = this.#host.now();
    const state = game.state as MinesState;
    const shown = (cell: Cell) => state.cells[indexOf(state.setup, cell)];
    const distance = ([row, column]: Cell) => Math.abs(row - this.#at[0]) + Math.abs(column - this.#at[1]);
    if (this.wakeAt === Infinity) this.wakeAt = now + this.#pause();
    this.#safe = this.#safe.filter((cell) => !isOpen(shown(cell)));
    if (now >= this.wakeAt && this.#safe.length > 0) {
      this.#at = this.#safe.reduce((nearest, cell) => (distance(cell) < distance(nearest) ? cell : nearest));
      game.act({ type: shown(this.#at) === Mark.flag ? "unflag" : "open", cell: this.#at });
      this.wakeAt = now + this.#pause();
      this.#think();
    } else if (this.#safe.length === 0) {
      this.#think();
    }
  }

  async #think(): Promise<void> {
    if (this.#isThinking || !this.#game.isLive) return;
    this.#isThinking = true;
    const { safe, best } = await this.#host.work.run("analyse", positionOf(this.#game.state as MinesState)).result;
    this.#safe = safe.length > 0 || !best ? safe : [best];
    this.#isThinking = false;
  }
}

export function startPilot(host: PilotHost, game: OwnGame, level: number): Cancel {
  const { seed, terms } = game.match.state.setup;
  const random = randomStream(seed, `pilot ${game.round} ${game.seat}`);
  const hands =
    terms.game === "mines" ? new MinesHands(host, game, level, random) : tetrisHands(host, game, level, random);
  let isStopped = false;
  const fly = () => {
    game.sync();
    hands.tick();
    const wait = hands.wakeAt - host.now();
    if (!isStopped) cancel = host.after(wait > 0 ? Math.min(GLANCE_MS, wait) : GLANCE_MS / 4, fly);
  };
  let cancel = host.after(0, fly);
  return () => {
    isStopped = true;
    cancel();
  };
}
