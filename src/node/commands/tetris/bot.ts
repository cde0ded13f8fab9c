// Our bot as a program for any front end, in the Tetris Bot Protocol.

import { InputError } from "../../../core/errors.ts";
import { lineBatches } from "../../../core/lines.ts";
import { jsonLine, parseJson } from "../../../core/text.ts";
import { AnytimeSearch } from "../../../tetris/bot/anytime-search.ts";
import { type InForce, inForceOf } from "../../../tetris/bot/in-force.ts";
import { afterNewPiece, formatMove, parseLetter, parseMove, parseStart } from "../../../tetris/bot/protocol.ts";
import { afterMove, LETTERS, pieceOf, type Situation } from "../../../tetris/bot/situation.ts";
import { emptyField, fits } from "../../../tetris/geometry/field.ts";
import { HEIGHT, WIDTH } from "../../../tetris/moves/rows.ts";
import { RULESET_NAMES } from "../../../tetris/rulesets/names.ts";
import { rulesetNamed } from "../../../tetris/rulesets/versus.ts";
import { end } from "../../endings.ts";
import { warn } from "../../output.ts";

declare const MINOFIELD_VERSION: string;

/** About a third of a millisecond of thought, which is the longest that a message waits. */
const SLICE = 1000;
const WARM_UP_NODES = 150_000;

class Server {
  readonly #search = new AnytimeSearch();
  #situation: Situation | undefined;
  #rules: InForce | undefined;
  #since = 0;
  #isScheduled = false;

  /** Thinks about nothing in particular, so that the first real move is not made by cold code. */
  warmUp(): void {
    const blank = {
      field: emptyField(WIDTH, HEIGHT),
      held: undefined,
      hold: "free",
      streak: 0,
      backToBack: false,
      bag: undefined,
      pending: 0,
    } as const;
    const search = new AnytimeSearch();
    search.consider({ ...blank, queue: LETTERS });
    while (search.nodes < WARM_UP_NODES) search.work(SLICE);
  }

  /** The reply, if the message calls for one. An unknown message is ignored. */
  take(message: Record<string, unknown>): object | undefined {
    const now = this.#situation;
    if (message.type === "rules") return this.#agreeTo(message.ruleset);
    if (message.type === "suggest" && now) return this.#suggestion();
    if (message.type === "start") this.#consider({ ...parseStart(message), rules: this.#rules });
    else if (message.type === "stop") this.#consider(undefined);
    else if (message.type === "new_piece" && now) this.#consider(afterNewPiece(now, parseLetter(message.piece)));
    else if (message.type === "play" && now) {
      const choice = parseMove(message.move);
      if (![now.queue[0], now.held ?? now.queue[1]].includes(choice.piece))
        throw new InputError(
          `${choice.piece} was played, but it is neither the piece in play nor the one that hold gives`,
        );
      if (!fits(now.field, pieceOf(choice))) throw new InputError("the move that was played does not fit the board");
      this.#consider(afterMove(now, choice));
    }
    return undefined;
  }

  /** A front end that names no ruleset may have no 180° turn. */
  #agreeTo(ruleset: unknown): object {
    const name = RULESET_NAMES.find((known) => known === ruleset);
    if (ruleset !== undefined && !name) return { type: "error", reason: "unsupported_rules" };
    this.#rules = name && inForceOf(rulesetNamed(name));
    return { type: "ready" };
  }

  #consider(situation: Situation | undefined): void {
    this.#situation = situation;
    this.#since = process.uptime();
    this.#search.consider(situation);
    if (!this.#isScheduled) this.#think();
  }

  #think(): void {
    this.#isScheduled = this.#search.isBusy;
    if (!this.#isScheduled) return;
    setImmediate(() => {
      this.#search.work(SLICE);
      this.#think();
    });
  }

  #suggestion(): object {
    const search = this.#search.best();
    const { nodes } = this.#search;
    const info = { nodes, nps: Math.round(nodes / (process.uptime() - this.#since)), depth: search?.depth ?? 0 };
    return { type: "suggestion", moves: search?.line.slice(0, 1).map(formatMove) ?? [], move_info: info };
  }
}

export async function serveBot(): Promise<void> {
  const server = new Server();
  const say = (message: object) => process.stdout.write(jsonLine(message));
  say({
    type: "info",
    name: "Minofield",
    version: MINOFIELD_VERSION,
    author: "The Minofield contributors",
    features: ["randomizer", "move_info"],
  });
  server.warmUp();
  for await (const lines of lineBatches(process.stdin)) {
    for (const line of lines.filter((text) => text.trim())) {
      try {
        const message = Object(parseJson(line));
        if (message.type === "quit") return end({ code: 0 });
        const reply = server.take(message);
        if (reply) say(reply);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        warn(`ignored a message: ${error.message}`);
      }
    }
  }
  return end({ code: 0 });
}
