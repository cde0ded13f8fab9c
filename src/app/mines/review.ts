import type { Moment } from "../../core/playthrough.ts";
import { positionOf } from "../../mines/clicks.ts";
import { indexOf } from "../../mines/grid.ts";
import { describeMove, figureLines, headline } from "../../mines/review/commentary.ts";
import type { Review, ReviewedMove } from "../../mines/review/review.ts";
import type { MinesParts, MinesState } from "../../mines/state.ts";
import type { InputEvent } from "../../terminal/events.ts";
import type { Extent, Frame } from "../../terminal/frame.ts";
import { BOLD, REVERSE } from "../../terminal/style.ts";
import type { App, Screen } from "../screen.ts";
import { takeOver } from "../screens/replay.ts";
import type { Command } from "../settings/bindings.ts";
import type { Recording } from "../title.ts";
import { drawFooter, type Prompt, promptLine } from "../ui/prompts.ts";
import { drawLine, lineWidth, type Span, whole } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { Advisor, hintLights } from "./advisor.ts";
import type { Light } from "./board-painter.ts";
import { type Annotation, MinesStage } from "./stage.ts";

const PROMPTS: readonly Prompt[] = [
  ["review.next_mistake", "mistakes"],
  ["review.practise", "practise"],
  ["review.next", "moves"],
  ["review.next_pause", "pauses"],
  "advice.hint",
  "advice.heat_map",
];

/** What a place on the timeline shows, from the least to the most worth seeing. */
const MARKS: readonly Span[] = [
  ["─", Ink.faint],
  ["~", Ink.accent],
  ["?", Ink.gold | BOLD],
  ["!", Ink.bad | BOLD],
];

/** Walks a game's openings, showing the board as it was just before each. The place after the last is the summary. */
export class ReviewScreen implements Screen {
  readonly contexts = ["review", "advice"] as const;
  readonly #app: App;
  readonly #recording: Recording<MinesParts>;
  readonly #review: Review;
  readonly #stage: MinesStage;
  readonly #advisor: Advisor;
  #place = 0;
  #moment: Moment<MinesState>;
  #bar = { x: 0, y: 0, width: 0 };

  constructor(app: App, recording: Recording<MinesParts>, review: Review) {
    this.#app = app;
    this.#recording = recording;
    this.#review = review;
    this.#stage = new MinesStage(app);
    this.#advisor = new Advisor(app, this.#stage);
    this.#stage.advise = (state) => this.#annotate(state);
    this.#moment = this.#goTo(review.moves.length);
  }

  minimum(): Extent {
    return { width: 60, height: 14 };
  }

  notes(): string[] {
    return ["On the timeline, ! is a mistake, ? a forced guess and ~ a long pause. Click it to go there."];
  }

  update(event: InputEvent, command: Command | undefined): void {
    const { moves, hesitations } = this.#review;
    const notable = [...moves.keys()].filter((place) => moves[place].isMistake || moves[place].verdict === "forced");
    // A jump goes round the end, and stops at the summary on its way.
    const next = (places: readonly number[]) =>
      (this.#place === moves.length ? places[0] : places.find((at) => at > this.#place)) ?? moves.length;
    const previous = (places: readonly number[]) => places.findLast((at) => at < this.#place) ?? moves.length;
    const targets: Partial<Record<Command, number>> = {
      "review.previous": this.#place - 1,
      "review.next": this.#place === moves.length ? 0 : this.#place + 1,
      "review.previous_mistake": previous(notable),
      "review.next_mistake": next(notable),
      "review.previous_pause": previous(hesitations),
      "review.next_pause": next(hesitations),
      "review.first": 0,
      "review.summary": moves.length,
    };
    const target = event.type === "mouse" ? this.#placeUnder(event.x, event.y) : command && targets[command];
    if (target !== undefined) this.#goTo(Math.max(0, target));
    else if (command === "review.practise") this.#practise();
    else if (command === "advice.heat_map" || command === "advice.hint") this.#advise(command);
  }

  draw(frame: Frame): void {
    // A low window has the timeline beside a few prompts, so that an expert board keeps all its captions.
    const isRoomy = frame.height > 24;
    const y = frame.height - (isRoomy ? 2 : 1);
    this.#stage.draw(frame, { ...whole(frame), height: y }, { state: this.#moment.state });
    const prompts = isRoomy ? [] : promptLine(this.#app, [...PROMPTS, "app.help", "app.quit"], 48);
    if (isRoomy) drawFooter(frame, this.#app, PROMPTS);
    this.#bar = { x: 1, y, width: frame.width - lineWidth(prompts) - 2 };
    const ranks = new Uint8Array(this.#bar.width);
    this.#review.moves.forEach((_, place) => {
      ranks[this.#columnOf(place)] = Math.max(ranks[this.#columnOf(place)], this.#rankOf(place));
    });
    const marks = Array.from(ranks, (rank): Span => MARKS[rank]);
    const [mark, style = 0] = marks[this.#columnOf(this.#place)];
    marks[this.#columnOf(this.#place)] = mark === "─" ? ["●", Ink.accent] : [mark, style | REVERSE];
    drawLine(frame, 1, y, [...marks, [" "], ...prompts]);
  }

  #rankOf(place: number): number {
    const { isMistake, verdict } = this.#review.moves[place];
    return isMistake ? 3 : verdict === "forced" ? 2 : Number(this.#review.hesitations.includes(place));
  }

  #columnOf(place: number): number {
    return Math.round((place / Math.max(1, this.#review.moves.length)) * (this.#bar.width - 1));
  }

  /** Of the moves nearest to a column, the one most worth seeing. */
  #placeUnder(x: number, y: number): number | undefined {
    if (y !== this.#bar.y || x < this.#bar.x || x >= this.#bar.x + this.#bar.width) return undefined;
    const cost = (place: number) => 4 * Math.abs(this.#columnOf(place) + this.#bar.x - x) - this.#rankOf(place);
    return [...this.#review.moves.keys()].sort((a, b) => cost(a) - cost(b))[0];
  }

  #goTo(place: number): Moment<MinesState> {
    const { playthrough } = this.#recording;
    const { moves } = this.#review;
    const move: ReviewedMove | undefined = moves[place];
    const moment = move ? playthrough.after(move.action) : playthrough.at(Infinity);
    const time = move ? playthrough.actions[move.action].time : moment.time;
    this.#place = place;
    this.#moment = { ...moment, time, state: playthrough.game.step(moment.state, time).state };
    this.#stage.moveCursor((move ?? moves.at(-1))?.cell ?? [0, 0]);
    return this.#moment;
  }

  /** From the summary, the move that is meant is the last one. */
  #leaveSummary(): void {
    if (this.#place === this.#review.moves.length) this.#goTo(Math.max(0, this.#place - 1));
  }

  #practise(): void {
    this.#leaveSummary();
    takeOver(this.#app, this.#recording, this.#moment);
  }

  #advise(command: Command): void {
    this.#leaveSummary();
    if (command === "advice.hint") this.#advisor.hint(positionOf(this.#moment.state));
    else this.#advisor.showsHeat = !this.#advisor.showsHeat;
  }

  #annotate(state: MinesState): Annotation {
    const move: ReviewedMove | undefined = this.#review.moves[this.#place];
    if (!move) return { text: [headline(this.#review), ...figureLines(this.#review)].join("\n"), lights: new Map() };
    const position = positionOf(state);
    const advice = this.#advisor.annotate(position);
    const text = describeMove(this.#review, this.#place);
    if (advice) return this.#advisor.isHinting ? advice : { text, lights: advice.lights };
    const instead = "instead" in move ? move.instead : undefined;
    const lights = instead
      ? hintLights(position, instead, "why" in move && move.why ? 1 : 2, this.#app.look.unicode)
      : new Map<number, Light>();
    if (move.verdict === "forced") lights.set(indexOf(position, move.best), { text: "?", background: Ink.riskLight });
    return { text, lights };
  }
}
