import { Playthrough } from "../../core/record/playthrough.ts";
import type { Bot } from "../../tetris/bot/bot.ts";
import { BOT_LEVELS, paceMsOf } from "../../tetris/bot/levels.ts";
import { heldButtons } from "../../tetris/engine/held.ts";
import { type Player, SIDES, type Side, type VersusEvent, type VersusTypes } from "../../tetris/versus/game.ts";
import { Coach, type Coaching } from "../advice/coach.ts";
import type { PlayOpening } from "../controller.ts";
import type { GameScene } from "../games/kind.ts";
import type { Notice } from "../notices.ts";
import type { Services } from "../services.ts";
import { type Command, type Context, contextOf } from "../settings/bindings.ts";
import { BotPlayer, ownBot, STRONGEST } from "./bot-player.ts";
import { buttonFor, type KeyInput, Pad } from "./pad.ts";
import { Play } from "./play.ts";

export interface VersusScene extends GameScene<VersusTypes>, Coaching {
  /** Why a bot has forfeited. */
  readonly forfeit?: Notice;
}

const OUTSIDE_PACE_MS = 500;
/** Whose commands are whose, when two people share the keys. */
const SHARED_CONTEXTS = ["left_player", "right_player"] as const;

export class VersusPlay extends Play<VersusTypes, KeyInput, VersusScene> {
  /** By side, a bot that the command line has started. */
  readonly #given: readonly (Bot | undefined)[];
  readonly #pads = new Map<Side, Pad>();
  readonly #coach: Coach;
  #bots: BotPlayer[] = [];
  #round = 0;
  #forfeit: Notice | undefined;
  #isClosed = false;

  constructor(services: Services, { session, bots = [] }: Pick<PlayOpening<VersusTypes>, "session" | "bots">) {
    super(services, session);
    this.#given = bots;
    this.#coach = new Coach(services.host.work, () => ({ type: "attack" }));
    this.#coach.subscribe(() => this.tell());
    this.startOver();
  }

  get scene(): VersusScene {
    return { ...this.gameScene, ...this.#coach.scene, forfeit: this.#forfeit };
  }

  /** How many people are playing. */
  get people(): number {
    return this.#pads.size;
  }

  /** The key maps of those people. */
  get contexts(): readonly Context[] {
    return [[], ["tetris"] as const, SHARED_CONTEXTS][this.people];
  }

  override get isShared(): boolean {
    return this.people === 2;
  }

  override get wakeAt(): number {
    return Math.min(super.wakeAt, ...this.#bots.map((bot) => bot.wakeAt));
  }

  override offers(command: Command): boolean {
    if (command === "advice.hint") return this.people === 1;
    return super.offers(command) && command !== "tetris.finish" && contextOf(command) !== "advice";
  }

  override close(): Promise<boolean> {
    this.#isClosed = true;
    this.#coach.close();
    return super.close();
  }

  protected move(key: KeyInput): void {
    if (this.isShared && !key.isHeld) this.services.report({ type: "needsReleases" });
    if (key.command === "advice.hint" && key.phase === "press" && this.offers(key.command)) {
      this.session.useAid("hint");
      this.#coach.perform();
    }
    for (const [side, pad] of this.#pads) {
      const own = this.isShared ? key.command?.replace(SHARED_CONTEXTS[side], "tetris") : key.command;
      pad.update(key, buttonFor(own as Command | undefined), this.session.state.sides[side].rules);
    }
    if (key.phase !== "release") this.tell();
  }

  protected letGo(): void {
    for (const [side, pad] of this.#pads) {
      pad.forget();
      for (const button of heldButtons(this.session.state.sides[side]))
        this.session.act({ type: "release", button, side });
    }
  }

  protected override see(events: readonly VersusEvent[]): void {
    for (const { type, side } of events) if (type === "locked") this.#pads.get(side)?.noteLock();
  }

  protected override follow(): void {
    // A new round has new games, in which no key is down until it is pressed or repeats.
    if (this.#round !== this.session.state.round) for (const pad of this.#pads.values()) pad.forget();
    this.#round = this.session.state.round;
    for (const bot of this.#bots) bot.tick();
    this.#coach.follow(this.session.state.sides[0]);
  }

  /** Our own bot takes the place of an outside one that is not running. */
  protected override nextGame(how: "restart" | "retry"): Playthrough<VersusTypes> {
    const { game, setup, practice } = super.nextGame(how);
    const playerOn = (side: Side): Player => {
      const isGone = setup.players[side].kind === "outside" && (this.#given[side]?.isGone ?? true);
      return isGone ? { kind: "bot", level: BOT_LEVELS.length } : setup.players[side];
    };
    const next = new Playthrough(game, { ...setup, players: [playerOn(0), playerOn(1)] });
    for (const aid of practice) next.practice.add(aid);
    return next;
  }

  protected override startOver(): void {
    const { players } = this.session.state.setup;
    this.#forfeit = undefined;
    this.#coach.reset();
    this.#bots = [];
    for (const side of SIDES) {
      if (players[side].kind !== "human") this.#bots.push(this.#seatBot(side));
      else this.#pads.set(side, new Pad(this.services, (input) => this.session.act({ ...input, side })));
    }
  }

  #seatBot(side: Side): BotPlayer {
    const { session, services } = this;
    const { players } = session.state.setup;
    const player = players[side];
    const given = this.#given[side]?.isGone ? undefined : this.#given[side];
    if (player.kind === "outside" && !given) {
      services.report({ type: "standIn", name: player.name });
      session.useAid("takeover");
    }
    const level = player.kind === "bot" ? BOT_LEVELS[player.level - 1] : STRONGEST;
    const isOurs = player.kind === "bot" && players.every(({ kind }) => kind !== "outside");
    const pace = isOurs ? paceMsOf(player) : OUTSIDE_PACE_MS;
    return new BotPlayer(services.host, given ?? ownBot(services.host.work, level), pace, {
      state: () => (session.isRunning && session.state.roundEnd === undefined ? session.state.sides[side] : undefined),
      press: (button) => session.act({ type: "tap", button, side }),
      forfeit: (notice) => {
        services.report(notice);
        if (this.#isClosed || session !== this.session) return;
        this.#forfeit = notice;
        session.act({ type: "forfeit", side });
      },
      wake: () => this.changed(),
    });
  }
}
