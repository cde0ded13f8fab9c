import { asInputError } from "../../core/errors.ts";
import type { Playthrough } from "../../core/record/playthrough.ts";
import type { Deal, Guide } from "../../tetris/openers/opener.ts";
import type { TetrisTypes } from "../../tetris/state.ts";
import type { PlayOpening } from "../controller.ts";
import { newTetrisGame } from "../games/tetris.ts";
import { TetrisPlay, type TetrisScene } from "../play/tetris.ts";
import type { Services } from "../services.ts";
import type { Command } from "../settings/bindings.ts";
import { guideAt, stepAfter, stepsOf } from "./fading.ts";
import { ownOpeners } from "./own.ts";
import { type Remark, remarkOn } from "./remark.ts";
import { dealtGame } from "./start.ts";

/** Where the player stands, and what there is to say about the piece in play. */
export interface Lesson extends Remark {
  /** With this run, once it is over. */
  readonly step: number;
  /** While it is under way, its own. That of a challenge, or of a game that was left, may not be the step's. */
  readonly guide?: Guide;
  /** How the run counted, once it is over. */
  readonly run?: "clean" | "missed" | "practice";
}

export interface OpenerScene extends TetrisScene {
  readonly lesson: Lesson;
}

type Opening = Omit<PlayOpening<TetrisTypes>, "to">;

/** An opener in play. Each restart deals new bags, with as much of the guide as the runs so far call for. */
export class OpenerPlay extends TetrisPlay {
  /** Before the run that is under way. */
  #step: number;
  /** After it, if it has been filed. Undo goes on from there as practice, and does not take the result back. */
  #filedStep: number | undefined;
  #kept: { readonly from: readonly unknown[]; readonly lesson: Lesson } | undefined;

  private constructor(services: Services, opening: Opening, step: number) {
    super(services, opening);
    this.#step = step;
    const noteEnd = () => {
      if (this.isOver) this.#filedStep ??= this.#stepNow();
    };
    this.subscribe(noteEnd);
    noteEnd();
  }

  static async open(services: Services, opening: Opening): Promise<OpenerPlay> {
    const { state, id } = opening.session;
    const { name } = state.setup.deal as Deal;
    const known = (await ownOpeners(services)).find((own) => own.name === name) ?? { name };
    const [step] = await stepsOf(services, [known], id);
    return new OpenerPlay(services, opening, step);
  }

  override get scene(): OpenerScene {
    const { building, piece, holdUsed, outcome, setup } = this.state;
    const from = [building, piece?.shape, holdUsed, outcome, setup];
    if (!this.#kept?.from.every((value, at) => value === from[at])) this.#kept = { from, lesson: this.#lesson() };
    return { ...super.scene, lesson: (this.#kept as { lesson: Lesson }).lesson };
  }

  /** The bot has no view on an opener. */
  override offers(command: Command): boolean {
    return command !== "advice.hint" && command !== "ended.review" && super.offers(command);
  }

  /** A run is short, and nothing is lost with it. */
  protected override get asksBeforeRestart(): boolean {
    return false;
  }

  /** The shape is the game's own, so this goes on with one that came in a link or has since been removed. */
  protected override nextGame(how: "restart" | "retry"): Playthrough<TetrisTypes> {
    const { setup } = this.state;
    const { settings } = this.services;
    const deal = setup.deal as Deal;
    this.#step = this.#stepNow();
    this.#filedStep = undefined;
    try {
      if (how === "restart") return dealtGame(settings, deal, this.#step).playthrough;
    } catch (error) {
      // The same bags come again.
      this.notify({ type: "badInput", error: asInputError(error) });
    }
    const { playthrough } = newTetrisGame(settings, { ...setup, deal: { ...deal, guide: guideAt(this.#step) } });
    playthrough.practice.add("retry");
    return playthrough;
  }

  #stepNow(): number {
    const practice = [...this.session.playthrough.practice];
    return this.#filedStep ?? stepAfter(this.#step, { ...this.kind.summarise(this.state), practice });
  }

  #lesson(): Lesson {
    const { state } = this;
    const deal = state.setup.deal as Deal;
    if (!this.isOver) return { step: this.#filedStep ?? this.#step, guide: deal.guide, ...remarkOn(deal, state) };
    if (this.session.playthrough.practice.size > 0) return { step: this.#stepNow(), run: "practice" };
    return { step: this.#stepNow(), run: state.tally.faults > 0 ? "missed" : "clean" };
  }
}
