import type { Command } from "../../app/settings/bindings.ts";
import type { DrawContext } from "../screen.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Frame } from "../terminal/frame.ts";
import { BOLD, REVERSE } from "../terminal/style.ts";
import { drawFooter, type Prompt, promptLine } from "./prompts.ts";
import { drawLine, lineWidth, type Span } from "./text.ts";
import { Ink } from "./theme.ts";

/** How much a move is worth seeing. */
export const Rank = { plain: 0, pause: 1, doubt: 2, mistake: 3 } as const;

const MARKS: readonly Span[] = [
  ["─", Ink.faint],
  ["~", Ink.accent],
  ["?", Ink.gold | BOLD],
  ["!", Ink.bad | BOLD],
];

/** The moves of a reviewed game along a bar, and the way around them. The place after the last is the summary. */
export class Timeline {
  place: number;
  readonly #ranks: readonly number[];
  readonly #pauses: readonly number[];
  #bar = { x: 0, y: 0, width: 0 };

  constructor(ranks: readonly number[], pauses: readonly number[] = []) {
    this.#ranks = ranks;
    this.#pauses = pauses;
    this.place = ranks.length;
  }

  /** A low window has the bar beside a few prompts, so that the game above it keeps its room. */
  static rows(frame: Frame): number {
    return frame.height > 24 ? 2 : 1;
  }

  /** The place that this input asks for, if any. A jump goes round the end, and stops at the summary on its way. */
  targetOf(event: InputEvent, command: Command | undefined): number | undefined {
    if (event.type === "mouse") return this.#placeUnder(event.x, event.y);
    const { place } = this;
    const end = this.#ranks.length;
    const notable = [...this.#ranks.keys()].filter((at) => this.#ranks[at] >= Rank.doubt);
    const next = (places: readonly number[]) => (place === end ? places[0] : places.find((at) => at > place)) ?? end;
    const previous = (places: readonly number[]) => places.findLast((at) => at < place) ?? end;
    const targets: Partial<Record<Command, number>> = {
      "review.previous": Math.max(0, place - 1),
      "review.next": place === end ? 0 : place + 1,
      "review.previous_mistake": previous(notable),
      "review.next_mistake": next(notable),
      "review.previous_pause": previous(this.#pauses),
      "review.next_pause": next(this.#pauses),
      "review.first": 0,
      "review.summary": end,
    };
    return command && targets[command];
  }

  draw(frame: Frame, context: DrawContext, extra: readonly Prompt[] = []): void {
    const prompts: Prompt[] = [
      ["review.next_mistake", "mistakes"],
      ["review.practise", "practise"],
      ["review.next", "moves"],
      ...extra,
    ];
    const isRoomy = Timeline.rows(frame) > 1;
    const tail = isRoomy ? [] : promptLine(context, [...prompts, "app.help", "app.quit"], 48);
    if (isRoomy) drawFooter(frame, context, prompts);
    this.#bar = { x: 1, y: frame.height - Timeline.rows(frame), width: frame.width - lineWidth(tail) - 2 };
    const ranks = new Uint8Array(this.#bar.width);
    for (const [place, rank] of this.#ranks.entries())
      ranks[this.#columnOf(place)] = Math.max(ranks[this.#columnOf(place)], rank);
    const marks = Array.from(ranks, (rank): Span => MARKS[rank]);
    const here = this.#columnOf(this.place);
    const [mark, style = 0] = marks[here];
    marks[here] = ranks[here] === Rank.plain ? ["●", Ink.accent] : [mark, style | REVERSE];
    drawLine(frame, this.#bar.x, this.#bar.y, [...marks, [" "], ...tail]);
  }

  #columnOf(place: number): number {
    return Math.round((place / Math.max(1, this.#ranks.length)) * (this.#bar.width - 1));
  }

  /** Of the moves nearest to a column, the one most worth seeing. */
  #placeUnder(x: number, y: number): number | undefined {
    if (y !== this.#bar.y || x < this.#bar.x || x >= this.#bar.x + this.#bar.width) return undefined;
    const cost = (place: number) => 4 * Math.abs(this.#columnOf(place) + this.#bar.x - x) - this.#ranks[place];
    return [...this.#ranks.keys()].sort((a, b) => cost(a) - cost(b))[0];
  }
}
