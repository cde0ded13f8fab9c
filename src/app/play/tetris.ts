import { type Aim, aimOf, tapFramesIn } from "../../tetris/advice/aim.ts";
import { canJudge, isNes } from "../../tetris/bot/situation.ts";
import { heldButtons } from "../../tetris/engine/held.ts";
import { tetris } from "../../tetris/game.ts";
import type { TetrisEvent, TetrisState, TetrisTypes } from "../../tetris/state.ts";
import { Coach, type Coaching } from "../advice/coach.ts";
import type { PlayOpening } from "../controller.ts";
import type { GameScene } from "../games/kind.ts";
import type { Services } from "../services.ts";
import type { Command } from "../settings/bindings.ts";
import { statisticsOrNone } from "../store/journal.ts";
import { buttonFor, type KeyInput, Pad } from "./pad.ts";
import { Play } from "./play.ts";

export interface TetrisScene extends GameScene<TetrisTypes>, Coaching {
  /** For a position that is no game: it stands in place of the mode's name and its figures. */
  readonly title?: string;
  /** The figures of the personal best, to compare splits with. */
  readonly best?: Readonly<Record<string, number>>;
}

/** The records are read this long into the countdown, so that they do not hold up the first frame. */
const BEST_DELAY_MS = 100;
/** A sixtieth of a second, rounded up. */
const FRAME_MS = 17;

export class TetrisPlay extends Play<TetrisTypes, KeyInput, TetrisScene> {
  readonly #pad: Pad;
  readonly #coach: Coach;
  #best: TetrisScene["best"];

  constructor(services: Services, { session, ghost }: Omit<PlayOpening<TetrisTypes>, "to">) {
    super(services, session, ghost);
    this.#pad = new Pad(services, (input) => this.session.act(input));
    this.#coach = new Coach(services.host.work, (state) => this.#aimAt(state));
    this.#coach.subscribe(() => this.tell());
    this.startOver();
    this.follow();
  }

  get scene(): TetrisScene {
    const { state, isCovered, standing, ghost } = this.gameScene;
    return {
      state,
      isCovered,
      standing,
      ghost,
      ...this.#coach.scene,
      best: this.#best,
    };
  }

  override offers(command: Command): boolean {
    const { rules, script } = this.session.state;
    const button = buttonFor(command);
    if (command === "tetris.finish") return script.isOpenEnded === true;
    return button ? rules.buttons.includes(button) : command !== "advice.heat_map" && super.offers(command);
  }

  override close(): Promise<boolean> {
    this.#coach.close();
    return super.close();
  }

  protected move(key: KeyInput): void {
    const { command, phase } = key;
    const { piece, rules } = this.session.state;
    if (command === "tetris.finish" && this.offers(command)) this.session.act({ type: "finish" });
    else if (command === "advice.hint" && phase === "press") this.#toggleCoach();
    else this.#pad.update(key, buttonFor(command), rules);
    // Half of all input is releases, which show nothing. Nor does a key that the rules will read at their next frame.
    const { state, time } = this.session.playthrough;
    const canWait = state.piece === piece && (phase === "release" || tetris.due(state) <= time + FRAME_MS);
    if (!canWait) this.tell();
  }

  protected letGo(): void {
    this.#pad.forget();
    for (const button of heldButtons(this.session.state)) this.session.act({ type: "release", button });
  }

  protected override see(events: readonly TetrisEvent[]): void {
    if (events.some(({ type }) => type === "locked")) this.#pad.noteLock();
  }

  protected override follow(): void {
    this.#coach.follow(this.session.state);
  }

  protected override startOver(): void {
    const { host, archive } = this.services;
    const summary = this.kind.summarise(this.session.state);
    this.#coach.reset();
    if (summary.unit !== "time") return;
    host.after(BEST_DELAY_MS, async () => {
      this.#best = (await archive.use(statisticsOrNone)).of(summary)?.best?.figures;
      this.tell();
    });
  }

  #aimAt(state: TetrisState): Aim {
    return aimOf(state, { tapFrames: isNes(state) ? tapFramesIn(this.session.playthrough.actions) : undefined });
  }

  #toggleCoach(): void {
    if (canJudge(this.session.state)) {
      this.session.useAid("hint");
      this.#coach.perform();
    } else {
      this.notify({ type: "cannotJudge" });
    }
  }
}
