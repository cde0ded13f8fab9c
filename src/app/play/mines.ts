import { asInputError } from "../../core/errors.ts";
import { anchorOf, layoutFor, openedBy } from "../../mines/deal.ts";
import type { Cell } from "../../mines/grid.ts";
import type { Click, MinesAction, MinesEvent, MinesTypes } from "../../mines/state.ts";
import type { TrailPoint } from "../../mines/trail.ts";
import type { Area } from "../../mines/train/question.ts";
import { type AdviceScene, Hints } from "../advice/hints.ts";
import type { Marked } from "../advice/marks.ts";
import { startHint } from "../advice/start-hint.ts";
import type { PlayOpening } from "../controller.ts";
import type { GameScene } from "../games/kind.ts";
import type { SolverRun } from "../replay/autoplay.ts";
import type { Commentary } from "../review/mines.ts";
import type { Services } from "../services.ts";
import type { Job } from "../work/work.ts";
import { type HandMove, MinesHand } from "./mines-hand.ts";
import { Play } from "./play.ts";

/** A board with all that may be shown on it: in play, in a review, or as the solver plays. */
export interface MinesScene extends GameScene<MinesTypes>, AdviceScene {
  readonly cursor?: Cell;
  /** A new value each time that a cell should be brought well into sight. */
  readonly focus?: { readonly cell: Cell; readonly isCentred?: boolean };
  readonly pressed?: readonly Cell[];
  readonly marks?: readonly Marked[];
  /** The part of the board to look in. The rest is dimmed. */
  readonly area?: Area;
  /** What to say while there is no advice. */
  readonly note?: string;
  /** In place of the game's name and its time. */
  readonly banner?: { readonly title: string; readonly clock: string };
  readonly commentary?: Commentary;
  readonly solver?: SolverRun;
  /** In a replay from another program: its player, and the way that their pointer has just come. */
  readonly player?: string;
  readonly path?: readonly TrailPoint[];
  /** The solver is laying the mines for a click. */
  readonly isDealing?: boolean;
}

/** A command acts at the cursor. */
export type MinesMove = HandMove | { readonly type: "click"; readonly click: Click };

/** The solver's thread starts this long after the game: after the first frame, and before the first click. */
const WAKE_MS = 50;

export class MinesPlay extends Play<MinesTypes, MinesMove, MinesScene> {
  readonly #hints: Hints;
  readonly #hand: MinesHand;
  /** Clicks wait here, in order, while the solver lays the mines for an earlier one. */
  #dealing: { readonly job: Job<MinesAction[]>; readonly waiting: (() => void)[] } | undefined;

  constructor(services: Services, { session, focus, ghost }: Omit<PlayOpening<MinesTypes>, "to">) {
    super(services, session, ghost);
    const hand = new MinesHand(
      services.settings,
      () => this.session.state,
      (choose) => this.#inTurn(() => this.#click(choose())),
    );
    this.#hand = hand;
    this.#hints = new Hints(services.host.work, { at: () => hand.cursor, moveTo: (cell) => hand.moveTo(cell) });
    this.#hints.subscribe(() => this.tell());
    const { setup, actions } = session.playthrough;
    if (setup.noGuess || setup.fair) services.host.after(WAKE_MS, () => services.host.work.run("wake"));
    this.#pointAt(focus ?? actions.at(-1)?.action);
    this.follow();
  }

  get scene(): MinesScene {
    return {
      ...this.gameScene,
      ...this.#hints.scene,
      ...this.#hand.scene,
      isDealing: this.#dealing !== undefined,
    };
  }

  override close(): Promise<boolean> {
    this.#hints.close();
    this.#dealing?.job.cancel();
    return super.close();
  }

  protected move(move: MinesMove): void {
    if (move === "advice.hint" || move === "advice.heat_map") this.#advise(move);
    else if (typeof move === "object" && move.type === "click") this.#inTurn(() => this.#click(move.click));
    else this.#hand.take(move);
    this.tell();
  }

  protected letGo(): void {
    this.#hand.letGo();
  }

  protected override see(_events: readonly MinesEvent[], action?: MinesAction): void {
    if (action && action.type !== "lay") this.#hand.cursor = action.cell;
  }

  protected override follow(): void {
    this.#hints.follow(this.session.state);
  }

  protected override startOver(): void {
    this.#dealing?.job.cancel();
    this.#dealing = undefined;
    this.#hints.reset();
    this.#pointAt(undefined);
  }

  #advise(command: "advice.hint" | "advice.heat_map"): void {
    // What the rules promise of the first click is no help.
    if (!startHint(this.session.state)) this.session.useAid("hint");
    this.#hints.perform(command);
  }

  #pointAt(action: MinesAction | undefined): void {
    const { start, width, height } = this.session.state.setup;
    this.#hand.moveTo(action && action.type !== "lay" ? action.cell : (start ?? [height >> 1, width >> 1]));
  }

  #inTurn(click: () => void): void {
    if (this.#dealing) this.#dealing.waiting.push(click);
    else click();
  }

  /** Plays a click, with whatever laying of mines it needs. */
  #click(click: Click): void {
    const { state } = this.session;
    const { setup, ground } = state;
    const [target] = openedBy(state, click);
    if (target === undefined || (ground && !setup.fair)) this.#play([click]);
    else if (setup.fair || setup.noGuess) this.#deal(click);
    else this.#play([{ type: "lay", layout: layoutFor(setup, anchorOf(setup, target)) }, click]);
  }

  #play(actions: readonly MinesAction[]): void {
    for (const action of actions) this.session.act(action);
  }

  /** If the game has moved on by the time the solver answers, the click is dropped, with those behind it. */
  async #deal(click: Click): Promise<void> {
    const { turns, state } = this.session;
    const dealing = { job: this.services.host.work.run("actionsFor", state, click), waiting: [] as (() => void)[] };
    this.#dealing = dealing;
    const actions = await dealing.job.result.catch((error) => {
      this.notify({ type: "cannotDeal", error: asInputError(error) });
    });
    if (this.#dealing !== dealing) return;
    this.#dealing = undefined;
    if (actions && this.session.turns === turns) {
      this.#play(actions);
      for (const waiting of dealing.waiting) this.#inTurn(waiting);
    }
    this.changed();
  }
}
