import { setTimeout as sleep } from "node:timers/promises";
import { InputError, within } from "../../core/errors.ts";
import { lineBatches } from "../../core/lines.ts";
import { jsonLine, quote } from "../../core/text.ts";
import type { Bot, Thought } from "../../tetris/bot/bot.ts";
import { formatMove, formatStart, parseMove } from "../../tetris/bot/protocol.ts";
import { firstLegal } from "../../tetris/bot/referee.ts";
import type { Choice, Situation } from "../../tetris/bot/situation.ts";
import { afterMove } from "../../tetris/bot/situation.ts";
import { rowsOf } from "../../tetris/geometry/field.ts";
import { type RulesetName, rulesetField } from "../../tetris/rulesets/names.ts";
import { BotProcess } from "./bot-process.ts";
import type { Listener } from "./trace.ts";

const START_MS = 10_000;
const ANSWER_MS = 3000;
/** A bot may have no move yet just after it is told of a position, so it is asked again for this long. */
const RETRY_MS = 500;
/** With a stack this high, having no move is a top-out and not a forfeit. */
const DESPERATE_ROWS = 17;
const MOST_MOVES = 100;

type Message = Record<string, unknown>;

function parseMessage(line: string): Message {
  try {
    const message = JSON.parse(line);
    if (typeof message.type === "string") return message;
  } catch {
    // It is refused below, with the line quoted.
  }
  throw new InputError(`it printed ${quote(line)}, which is not a message`);
}

/** Another program, spoken to in the Tetris Bot Protocol. Only the command line ever starts one. */
export class OutsideBot implements Bot {
  name = "The bot";
  readonly #process: BotProcess;
  readonly #batches: AsyncIterator<string[]>;
  readonly #thinkMs: number;
  readonly #listener: Listener | undefined;
  #lines: string[] = [];
  /** What it was last asked about, and what it chose. */
  #last: { situation: Situation; choice: Choice | undefined } | undefined;
  #turn: Promise<unknown> = Promise.resolve();
  #failure: InputError | undefined;

  private constructor(command: string, thinkMs: number, listener: Listener | undefined) {
    this.#process = new BotProcess(command, jsonLine({ type: "quit" }), listener);
    this.#listener = listener;
    this.#batches = lineBatches(this.#process.output);
    this.#thinkMs = thinkMs;
  }

  get isGone(): boolean {
    return this.#process.isClosed;
  }

  static async start(
    command: string,
    thinkMs: number,
    ruleset?: RulesetName,
    listener?: Listener,
  ): Promise<OutsideBot> {
    const bot = new OutsideBot(command, thinkMs, listener);
    try {
      const { name } = await bot.#receive(["info"], START_MS);
      bot.name =
        (typeof name === "string" ? name : "")
          .replace(/[^ -~]/g, "?")
          .trim()
          .slice(0, 40) || bot.name;
      bot.#send({ type: "rules", randomizer: "seven_bag", ...rulesetField(ruleset) });
      if ((await bot.#receive(["ready", "error"], START_MS)).type === "error")
        throw new InputError("it does not accept the rules");
      return bot;
    } catch (error) {
      bot.close();
      throw error instanceof InputError
        ? new InputError(`the bot ${quote(command)} did not start: ${error.message}`)
        : error;
    }
  }

  /** Questions take turns, since a restart can ask one while another is open. */
  think(situation: Situation): Promise<Thought> {
    const thought = this.#turn.then(() => this.#ask(situation));
    this.#turn = thought.catch((error) => {
      if (error instanceof InputError) this.#failure = error;
      this.close();
    });
    return thought;
  }

  close(): void {
    this.#process.close();
  }

  async #ask(situation: Situation): Promise<Thought> {
    if (this.#failure) throw this.#failure;
    this.#tell(situation);
    await sleep(this.#thinkMs);
    for (const deadline = Date.now() + RETRY_MS; ; await sleep(5)) {
      this.#send({ type: "suggest" });
      const { moves, move_info } = await this.#receive(["suggestion"], ANSWER_MS);
      if (!Array.isArray(moves)) throw new InputError('its suggestion has no list of "moves"');
      if (moves.length === 0 && Date.now() < deadline) continue;
      if (moves.length === 0 && rowsOf(situation.field).length < DESPERATE_ROWS)
        throw new InputError("it suggested no move");
      const choices = within("it sent a move that cannot be read", () => moves.slice(0, MOST_MOVES).map(parseMove));
      const choice = choices.length > 0 ? firstLegal(situation, choices) : undefined;
      this.#last = { situation, choice };
      const { nodes } = Object(move_info);
      return { choice, nodes: Number.isFinite(nodes) ? nodes : 0 };
    }
  }

  /** If the game went as the bot chose, it keeps its search. After garbage, or anything else, it starts afresh. */
  #tell(situation: Situation): void {
    const { situation: before, choice } = this.#last ?? {};
    const expected = before && choice && afterMove(before, choice);
    const follows =
      expected?.field.join() === situation.field.join() &&
      expected.held === situation.held &&
      situation.queue.startsWith(expected.queue);
    if (follows && choice) {
      this.#send({ type: "play", move: formatMove(choice) });
      for (const piece of situation.queue.slice(expected.queue.length)) this.#send({ type: "new_piece", piece });
      return;
    }
    if (before) this.#send({ type: "stop" });
    this.#send(formatStart(situation));
  }

  #send(message: object): void {
    this.#process.send(jsonLine(message));
  }

  /** The next message of one of these types. Others are passed over, as the protocol asks. */
  async #receive(types: readonly string[], limitMs: number): Promise<Message> {
    let passed: string | undefined;
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        const hint = passed === undefined ? "It may not flush its output" : `It sent ${quote(passed)} instead`;
        reject(new InputError(`it gave no answer in ${limitMs / 1000} seconds, where "${types[0]}" was due. ${hint}`));
      }, limitMs);
    });
    const read = async (): Promise<Message> => {
      for (;;) {
        for (let line = this.#lines.pop(); line !== undefined; line = this.#lines.pop()) {
          const message = line.trim() ? parseMessage(line) : undefined;
          if (message && types.includes(String(message.type))) return message;
          if (message) passed = String(message.type);
        }
        const batch = await this.#batches.next().catch(() => ({ done: true, value: [] }));
        if (batch.done) throw new InputError(`its process ended ${await this.#process.howItEnded()}`.trim());
        for (const line of batch.value) this.#listener?.("<", line);
        this.#lines = batch.value.reverse();
      }
    };
    return Promise.race([read(), late]).finally(() => clearTimeout(timer));
  }
}
