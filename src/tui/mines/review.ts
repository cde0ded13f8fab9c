import type { Recording } from "../../app/games/kind.ts";
import type { Command } from "../../app/settings/bindings.ts";
import type { Moment } from "../../core/playthrough.ts";
import { positionOf } from "../../mines/clicks.ts";
import { indexOf } from "../../mines/grid.ts";
import type { Review, ReviewedMove } from "../../mines/review/review.ts";
import type { MinesState, MinesTypes } from "../../mines/state.ts";
import { describeMove, figureLines, headline } from "../../mines/words/review.ts";
import type { App, Screen } from "../screen.ts";
import { takeOver } from "../screens/replay.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Extent, Frame } from "../terminal/frame.ts";
import { whole } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { Rank, Timeline } from "../ui/timeline.ts";
import type { Zoom } from "../ui/zoom.ts";
import { Advisor, hintLights } from "./advice.ts";
import type { Light } from "./board/tiles.ts";
import { type Annotation, MinesStage } from "./stage.ts";

/** Walks a game's openings, showing the board as it was just before each. The place after the last is the summary. */
export class ReviewScreen implements Screen {
  readonly contexts = ["review", "advice"] as const;
  readonly #app: App;
  readonly #recording: Recording<MinesTypes>;
  readonly #review: Review;
  readonly #stage: MinesStage;
  readonly #advisor: Advisor;
  readonly #timeline: Timeline;
  #moment: Moment<MinesState>;

  constructor(app: App, recording: Recording<MinesTypes>, review: Review) {
    this.#app = app;
    this.#recording = recording;
    this.#review = review;
    const rankOf = ({ isMistake, verdict }: ReviewedMove, place: number) =>
      isMistake
        ? Rank.mistake
        : verdict === "forced"
          ? Rank.doubt
          : review.hesitations.includes(place)
            ? Rank.pause
            : Rank.plain;
    this.#timeline = new Timeline(review.moves.map(rankOf), review.hesitations);
    this.#stage = new MinesStage(app, { isWordy: true });
    this.#advisor = new Advisor(app, this.#stage);
    this.#stage.advise = (state) => this.#annotate(state);
    this.#moment = this.#goTo(review.moves.length);
  }

  get zoom(): Zoom {
    return this.#stage.zoom;
  }

  minimum(): Extent {
    return { width: 60, height: 14 };
  }

  notes(): string[] {
    return ["On the timeline, ! is a mistake, ? a forced guess and ~ a long pause. Click it to go there."];
  }

  update(event: InputEvent, command: Command | undefined): void {
    const target = this.#timeline.targetOf(event, command);
    if (target !== undefined) this.#goTo(target);
    else if (command === "review.practise") this.#practise();
    else if (command === "advice.heat_map" || command === "advice.hint") this.#advise(command);
  }

  draw(frame: Frame): void {
    this.#stage.draw(
      frame,
      { ...whole(frame), height: frame.height - Timeline.rows(frame) },
      { state: this.#moment.state },
    );
    this.#timeline.draw(frame, this.#app, [["review.next_pause", "pauses"], "advice.hint", "advice.heat_map"]);
  }

  #goTo(place: number): Moment<MinesState> {
    const { playthrough } = this.#recording;
    const { moves } = this.#review;
    const move: ReviewedMove | undefined = moves[place];
    const moment = move ? playthrough.after(move.action) : playthrough.at(Infinity);
    const time = move ? playthrough.actions[move.action].time : moment.time;
    this.#timeline.place = place;
    this.#moment = { ...moment, time, state: playthrough.game.step(moment.state, time).state };
    this.#stage.moveCursor((move ?? moves.at(-1))?.cell ?? [0, 0]);
    return this.#moment;
  }

  /** From the summary, the move that is meant is the last one. */
  #leaveSummary(): void {
    if (this.#timeline.place === this.#review.moves.length) this.#goTo(Math.max(0, this.#timeline.place - 1));
  }

  #practise(): void {
    this.#leaveSummary();
    takeOver(this.#app, this.#recording, this.#moment, this.#recording.playthrough.actions[this.#moment.index]?.action);
  }

  #advise(command: Command): void {
    this.#leaveSummary();
    if (command === "advice.hint") this.#advisor.hint(positionOf(this.#moment.state));
    else this.#advisor.toggleHeat(positionOf(this.#moment.state));
  }

  #annotate(state: MinesState): Annotation {
    const move: ReviewedMove | undefined = this.#review.moves[this.#timeline.place];
    if (!move) return { text: [headline(this.#review), ...figureLines(this.#review)].join("\n"), lights: new Map() };
    const position = positionOf(state);
    const advice = this.#advisor.annotate(position);
    const text = describeMove(this.#review, this.#timeline.place);
    if (advice) return this.#advisor.isHinting ? advice : { text, lights: advice.lights };
    const instead = "instead" in move ? move.instead : undefined;
    const lights = instead
      ? hintLights(position, instead, "why" in move && move.why ? 1 : 2, this.#app.look.unicode)
      : new Map<number, Light>();
    if (move.verdict === "mine")
      lights.set(indexOf(position, move.mine), { text: this.#app.look.unicode ? "✱" : "*", ink: Ink.flag });
    if (move.verdict === "forced") lights.set(indexOf(position, move.best), { text: "?", background: Ink.riskLight });
    return { text, lights };
  }
}
