import type { Reviewer } from "../../app/review/reviewer.ts";
import type { Command, Context } from "../../app/settings/bindings.ts";
import type { GameTypes } from "../../core/game.ts";
import type { App, Screen } from "../screen.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Area, Extent, Frame } from "../terminal/frame.ts";
import type { Prompt } from "../ui/prompts.ts";
import { whole } from "../ui/text.ts";
import { TimelineBar } from "../ui/timeline.ts";
import type { Zoom } from "../ui/zoom.ts";

/** One game's side of a review. */
export interface ReviewPage<P extends GameTypes, Scene> {
  readonly reviewer: Reviewer<P, unknown, Scene>;
  readonly stage: { readonly zoom: Zoom; draw(frame: Frame, area: Area, scene: Scene): void };
  readonly contexts: readonly Context[];
  readonly minimum: Extent;
  /** Besides the ones that every review has. */
  readonly prompts: readonly Prompt[];
  readonly note: string;
  /** What to offer before all else, as things stand once the stage is drawn. */
  urgent?(): readonly Prompt[];
  /** Whether the stage has used a command itself. */
  takes?(command: Command): boolean;
}

export class ReviewScreen<P extends GameTypes, Scene> implements Screen {
  readonly contexts: readonly Context[];
  readonly zoom: Zoom;
  readonly #app: App;
  readonly #page: ReviewPage<P, Scene>;
  readonly #bar = new TimelineBar();

  constructor(app: App, page: ReviewPage<P, Scene>) {
    this.contexts = page.contexts;
    this.zoom = page.stage.zoom;
    this.#app = app;
    this.#page = page;
    page.reviewer.subscribe((news) => app.hear(news));
  }

  minimum(): Extent {
    return this.#page.minimum;
  }

  offers(command: Command): boolean {
    return this.#page.reviewer.offers(command);
  }

  notes(): string[] {
    return [this.#page.note];
  }

  close(): undefined {
    this.#page.reviewer.close();
  }

  update(event: InputEvent, command: Command | undefined): void {
    const { reviewer } = this.#page;
    const place = event.type === "mouse" ? this.#bar.placeUnder(reviewer.timeline, event.x, event.y) : undefined;
    if (place !== undefined) reviewer.perform({ type: "go", place });
    else if (command && !this.#page.takes?.(command)) reviewer.perform(command);
  }

  draw(frame: Frame): void {
    const { reviewer, stage, prompts } = this.#page;
    stage.draw(frame, { ...whole(frame), height: frame.height - TimelineBar.rows(frame) }, reviewer.scene);
    this.#bar.draw(frame, this.#app, reviewer.timeline, prompts, this.#page.urgent?.());
  }
}
