import type { GameTypes } from "../../core/game.ts";
import type { Moment } from "../../core/record/playthrough.ts";
import { Controller } from "../controller.ts";
import type { Recording } from "../games/kind.ts";
import { takeOver } from "../replay/take-over.ts";
import type { Services } from "../services.ts";
import type { Command } from "../settings/bindings.ts";
import { noteSeen } from "../store/seen.ts";
import type { Job } from "../work/work.ts";
import { type Place, type Timeline, targetOf } from "./timeline.ts";

export type ReviewInput = Command | { readonly type: "go"; readonly place: Place };

/** Just short of 1, which is kept for a review that is done. */
const NEARLY_DONE = 0.99;

/** Walks the moves of any game. It opens at once, on the summary, and fills in as they are judged in the background. */
export abstract class Reviewer<P extends GameTypes, Judged, Scene> extends Controller<ReviewInput, Scene, P> {
  timeline: Timeline = { place: "summary", ranks: [], pauses: [], share: 0 };
  /** Just before the move at the present place. */
  moment: Moment<P["state"]>;
  protected readonly services: Services;
  protected readonly recording: Recording<P>;
  protected readonly judged: Judged[] = [];
  readonly #job: Job<void>;
  /** An input whose answer has not been judged yet. */
  #waiting: ReviewInput | undefined;

  constructor(
    services: Services,
    recording: Recording<P>,
    judge: (take: (parts: readonly Judged[]) => void) => Job<void>,
  ) {
    super();
    this.services = services;
    this.recording = recording;
    this.moment = recording.playthrough.at(Infinity);
    noteSeen(services, recording, "hint");
    this.#job = judge((parts) => this.#take(parts));
    this.#job.result.then(() => this.#update(1));
  }

  perform(input: ReviewInput): void {
    this.#waiting = undefined;
    if (typeof input === "string") this.#obey(input);
    else if (input.place === "summary" || input.place < this.judged.length) this.#goTo(input.place);
    else if (this.timeline.share < 1) this.#waiting = input;
    this.tell();
  }

  /** Whether a command does anything in this review. */
  abstract offers(command: Command): boolean;

  override close(): void {
    this.#job.cancel();
  }

  /** How far into the game a move is, from 0 to 1. */
  protected abstract shareOf(judged: Judged): number;

  protected abstract rank(isDone: boolean): Pick<Timeline, "ranks" | "pauses">;

  /** The moment just before a move. */
  protected abstract momentOf(judged: Judged): Moment<P["state"]>;

  /** Works out what is said at the present place. */
  protected abstract arrive(): void;

  /** The commands that are about one move, besides playing on from it. */
  protected actOnMove(_command: Command): void {}

  protected isAboutMove(command: Command): boolean {
    return command === "review.practise";
  }

  #take(parts: readonly Judged[]): void {
    for (const part of parts) this.judged.push(part);
    const last = this.judged.at(-1);
    this.#update(last ? Math.min(NEARLY_DONE, this.shareOf(last)) : 0);
  }

  #update(share: number): void {
    this.timeline = { ...this.timeline, ...this.rank(share === 1), share };
    if (share === 1) this.arrive();
    const waiting = this.#waiting;
    if (waiting) this.perform(waiting);
    else this.tell();
  }

  #obey(command: Command): void {
    const { place, share } = this.timeline;
    const isAboutMove = this.isAboutMove(command);
    // From the summary, the move that is meant is the last one.
    const last = share < 1 ? "later" : this.judged.length > 0 ? this.judged.length - 1 : undefined;
    const target = isAboutMove && place === "summary" ? last : targetOf(this.timeline, command);
    if (target === "later") {
      this.#waiting = command;
      return;
    }
    if (target !== undefined) this.#goTo(target);
    if (command === "review.practise") {
      const { action } = this.recording.playthrough.actions[this.moment.index] ?? {};
      this.tell(takeOver(this.services, this.recording, this.moment, action));
    } else if (isAboutMove) {
      this.actOnMove(command);
    }
  }

  #goTo(place: Place): void {
    this.timeline = { ...this.timeline, place };
    this.moment = place === "summary" ? this.recording.playthrough.at(Infinity) : this.momentOf(this.judged[place]);
    this.arrive();
  }
}
