import type { Recording } from "../../app/games/kind.ts";
import type { Command } from "../../app/settings/bindings.ts";
import type { Moment } from "../../core/playthrough.ts";
import { plural } from "../../core/text.ts";
import type { Verdict } from "../../tetris/bot/coach.ts";
import { targetOf } from "../../tetris/bot/hands.ts";
import type { TetrisState, TetrisTypes } from "../../tetris/state.ts";
import type { App, Screen } from "../screen.ts";
import { takeOver } from "../screens/replay.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Extent, Frame } from "../terminal/frame.ts";
import { withFooter } from "../ui/prompts.ts";
import { whole } from "../ui/text.ts";
import { Rank, Timeline } from "../ui/timeline.ts";
import type { Zoom } from "../ui/zoom.ts";
import { noteOf } from "./coach.ts";
import { type Note, TetrisStage } from "./stage.ts";

const MOST_MARKED = 8;
/** A smaller cost than this is within the bot's own doubt. */
const LEAST_COST = 1.5;

/** The placements that cost most, in order of play. */
export function costliest(verdicts: readonly Verdict[]): Verdict[] {
  const worst = verdicts.filter(({ cost }) => cost >= LEAST_COST).sort((a, b) => b.cost - a.cost);
  return worst.slice(0, MOST_MARKED).sort((a, b) => a.number - b.number);
}

export function reviewSummary(verdicts: readonly Verdict[]): string {
  const sound = verdicts.filter(({ cost }) => cost < LEAST_COST).length;
  return `${sound} of ${plural(verdicts.length, "piece")} went about as well as the bot's would have.`;
}

/** Walks a game's pieces, each as it entered, with where it went and where the bot would have put it. */
export class TetrisReviewScreen implements Screen {
  readonly contexts = ["review"] as const;
  readonly #app: App;
  readonly #recording: Recording<TetrisTypes>;
  readonly #verdicts: readonly Verdict[];
  readonly #stage: TetrisStage;
  readonly #timeline: Timeline;
  #moment: Moment<TetrisState>;

  constructor(app: App, recording: Recording<TetrisTypes>, verdicts: readonly Verdict[]) {
    const marked = new Set(costliest(verdicts));
    this.#app = app;
    this.#recording = recording;
    this.#verdicts = verdicts;
    this.#stage = new TetrisStage(app);
    this.#timeline = new Timeline(verdicts.map((verdict) => (marked.has(verdict) ? Rank.mistake : Rank.plain)));
    this.#moment = this.#goTo(verdicts.length);
  }

  get zoom(): Zoom {
    return this.#stage.zoom;
  }

  minimum(): Extent {
    const { width, height } = withFooter(this.#stage.minimum(this.#moment.state));
    return { width: Math.max(60, width), height };
  }

  offers(command: Command): boolean {
    return !command.endsWith("_pause");
  }

  notes(): string[] {
    return [
      "The shaded piece is where yours went, and the outline is the bot's choice. A cost is in about lines of attack.",
    ];
  }

  update(event: InputEvent, command: Command | undefined): void {
    const target = this.#timeline.targetOf(event, command);
    if (target !== undefined) this.#goTo(target);
    if (command !== "review.practise") return;
    takeOver(
      this.#app,
      this.#recording,
      this.#goTo(Math.max(0, Math.min(this.#timeline.place, this.#verdicts.length - 1))),
    );
  }

  draw(frame: Frame): void {
    this.#stage.draw(
      frame,
      { ...whole(frame), height: frame.height - Timeline.rows(frame) },
      { state: this.#moment.state },
    );
    this.#timeline.draw(frame, this.#app);
  }

  #goTo(place: number): Moment<TetrisState> {
    const { playthrough } = this.#recording;
    const verdict: Verdict | undefined = this.#verdicts[place];
    const moment = verdict ? playthrough.atMove(verdict.number) : playthrough.at(Infinity);
    this.#timeline.place = place;
    this.#moment = moment.state.piece || !verdict ? moment : playthrough.at(moment.state.script.countdownMs ?? 0);
    const note = verdict ? this.#noteOn(verdict) : { text: reviewSummary(this.#verdicts), lines: [] };
    this.#stage.advise = () => note;
    return this.#moment;
  }

  #noteOn(verdict: Verdict): Note {
    const { state } = this.#moment;
    const ghost = targetOf(state, verdict.played);
    if (verdict.cost === 0)
      return { ghost, text: `Piece ${verdict.number + 1}: the bot has nothing better.`, lines: [] };
    const note = noteOf(this.#app, state, verdict);
    return {
      ...note,
      ghost,
      text: `Piece ${verdict.number + 1} cost ${verdict.cost.toFixed(1)}. The bot's move ${verdict.reason}.`,
    };
  }
}
