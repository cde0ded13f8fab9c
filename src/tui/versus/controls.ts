import type { Controls } from "../../app/games/kind.ts";
import { BotPlayer, ownBot } from "../../app/play/bot-player.ts";
import type { Session } from "../../app/play/session.ts";
import { type Command, type Context, contextOf } from "../../app/settings/bindings.ts";
import type { Bot } from "../../tetris/bot/bot.ts";
import { BOT_LEVELS } from "../../tetris/bot/levels.ts";
import { SIDES, type Side, type VersusEvent, type VersusTypes } from "../../tetris/versus/game.ts";
import type { App } from "../screen.ts";
import type { InputEvent } from "../terminal/events.ts";
import { buttonFor, buttonsDown, Pad, releasesNote } from "../tetris/keys.ts";
import type { Prompt } from "../ui/prompts.ts";
import { VersusStage } from "./stage.ts";

const OUTSIDE_PACE_MS = 500;
const SHARED = ["left_player", "right_player"] as const;
const NEEDS_RELEASES =
  "Two players need a terminal that reports key releases: here one's key stops the other's repeat.";

export class VersusControls implements Controls<VersusTypes> {
  readonly stage: VersusStage;
  readonly contexts: readonly Context[];
  readonly isShared: boolean;
  readonly #app: App;
  readonly #session: Session<VersusTypes>;
  readonly #pads = new Map<Side, Pad>();
  readonly #bots: BotPlayer[] = [];
  #round: number;

  /** `outside` has the bots that the command line started. A saved game has none, and our own stands in. */
  constructor(app: App, session: Session<VersusTypes>, outside: readonly (Bot | undefined)[]) {
    const { players } = session.state.setup;
    this.#app = app;
    this.#session = session;
    this.#round = session.state.round;
    this.stage = new VersusStage(app);
    for (const side of SIDES) {
      const player = players[side];
      if (player.kind === "human") {
        this.#pads.set(side, new Pad(app, (input) => session.act({ ...input, side })));
        continue;
      }
      const level = BOT_LEVELS[player.kind === "bot" ? player.level - 1 : BOT_LEVELS.length - 1];
      if (player.kind === "outside" && !outside[side]) {
        app.notify(`A saved game never starts a program, so our own bot plays for ${player.name}.`);
        session.useAid("takeover");
      }
      const pace = players.some(({ kind }) => kind === "outside") ? OUTSIDE_PACE_MS : level.paceMs;
      this.#bots.push(
        new BotPlayer(app, (player.kind === "outside" && outside[side]) || ownBot(app.host, level), pace, {
          state: () =>
            session.isRunning && session.state.roundEnd === undefined ? session.state.sides[side] : undefined,
          press: (button) => session.act({ type: "tap", button, side }),
          forfeit: (reason) => {
            app.report(reason);
            this.stage.forfeitReason = reason;
            if (!session.isClosed) session.act({ type: "forfeit", side });
          },
        }),
      );
    }
    this.isShared = this.#pads.size === 2;
    this.contexts = this.#pads.size === 2 ? SHARED : this.#pads.size === 1 ? ["tetris"] : [];
  }

  get prompts(): Prompt[] {
    if (this.#pads.size === 2)
      return [
        ["left_player.hard_drop", "left drops"],
        ["right_player.hard_drop", "right drops"],
      ];
    return this.#pads.size === 1 ? [["tetris.turn_right", "turn"], ["tetris.hard_drop", "drop"], "tetris.hold"] : [];
  }

  offers(command: Command): boolean {
    return command !== "tetris.finish" && contextOf(command) !== "advice";
  }

  notes(): string[] {
    return [
      "The marks beside a field are the rows of garbage coming to it. A clear cancels them.",
      "APM is attack a minute, and PPS is pieces a second.",
      releasesNote(this.#app.releases),
    ];
  }

  tick(): void {
    // A new round has new games, in which no key is down until it is pressed or repeats.
    if (this.#round !== this.#session.state.round) for (const pad of this.#pads.values()) pad.forget();
    this.#round = this.#session.state.round;
    for (const bot of this.#bots) bot.tick();
  }

  wakeAt(): number {
    return Math.min(...this.#bots.map((bot) => bot.wakeAt));
  }

  see(events: readonly VersusEvent[]): void {
    for (const { type, side } of events) if (type === "locked") this.#pads.get(side)?.noteLock();
  }

  letGo(): void {
    const { actions } = this.#session.playthrough;
    for (const [side, pad] of this.#pads) {
      pad.forget();
      for (const button of buttonsDown(actions, (action) => action.side === side))
        this.#session.act({ type: "release", button, side });
    }
  }

  update(event: InputEvent, command: Command | undefined): void {
    if (event.type !== "key") return;
    if (this.#pads.size === 2 && !this.#app.releases) this.#app.report(NEEDS_RELEASES);
    for (const [side, pad] of this.#pads) {
      const own = this.#pads.size === 1 ? command : command?.replace(SHARED[side], "tetris");
      pad.update(event, buttonFor(own as Command | undefined), this.#session.state.sides[side].rules);
    }
  }
}
