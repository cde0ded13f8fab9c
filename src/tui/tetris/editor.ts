import type { EditorOpening } from "../../app/controller.ts";
import { type Draft, formatPieces, parsePieces } from "../../app/editor/draft.ts";
import { Editor } from "../../app/editor/editor.ts";
import { BRUSHES } from "../../app/editor/paint.ts";
import { USUAL_ADDRESS } from "../../app/files/address.ts";
import type { Command, Context } from "../../app/settings/bindings.ts";
import { dressedEditor, EDITOR_NOTES, PIECES_QUESTION } from "../../app/words/editor.ts";
import type { App, Screen } from "../screen.ts";
import { CopiedScreen } from "../screens/copied.ts";
import { PromptScreen } from "../screens/prompt.ts";
import type { InputEvent, MouseEvent } from "../terminal/events.ts";
import type { Extent, Frame } from "../terminal/frame.ts";
import { BOLD, REVERSE } from "../terminal/style.ts";
import { drawFooter, type Prompt, withFooter } from "../ui/prompts.ts";
import { drawLine, whole } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import type { Zoom } from "../ui/zoom.ts";
import { inkOf } from "./blocks.ts";
import { keyInput } from "./keys.ts";
import { queueHeight } from "./queue.ts";
import { TetrisStage } from "./stage.ts";
import { cellUnder } from "./well.ts";

const SWATCH_WIDTH = 2;
const PALETTE_ROWS = 5;

export class EditorScreen implements Screen {
  readonly zoom: Zoom;
  readonly #app: App;
  readonly #editor: Editor;
  readonly #stage: TetrisStage;
  /** Where the first of the brushes was last drawn. */
  #palette = { x: 0, y: 0 };
  #isStroking = false;

  constructor(app: App, from: Draft | EditorOpening) {
    this.#app = app;
    this.#editor = new Editor(app, from);
    this.#stage = new TetrisStage(app);
    this.zoom = this.#stage.zoom;
    this.#editor.subscribe((news) => app.hear(news));
  }

  get contexts(): Context[] {
    return this.#editor.contexts;
  }

  minimum(): Extent {
    return withFooter(this.#stage.minimum(this.#editor.scene.state));
  }

  notes(): string[] {
    return EDITOR_NOTES;
  }

  offers(command: Command): boolean {
    return /undo|redo|follow/.test(command) || this.#editor.offers(command);
  }

  tick(): void {
    this.#editor.tick();
  }

  wakeAt(): number {
    return this.#editor.wakeAt;
  }

  hide(): void {
    this.#editor.perform("away");
  }

  close(): undefined {
    this.#editor.close();
  }

  update(event: InputEvent, command: Command | undefined): void {
    const [app, editor] = [this.#app, this.#editor];
    if (event.type === "mouse") this.#point(event);
    if (event.type === "paste") editor.perform({ type: "text", text: event.text });
    if (event.type !== "key") return;
    const own = event.phase === "press" && command && editor.offers(command) ? command : undefined;
    if (own === "editor.copy_fumen") app.push(new CopiedScreen(app, "fumen", editor.fumen));
    else if (own === "editor.copy_link") app.push(new CopiedScreen(app, "link", editor.linkFrom(USUAL_ADDRESS)));
    else if (own === "editor.queue")
      app.push(
        new PromptScreen(app, PIECES_QUESTION, parsePieces, (pieces) => editor.perform({ type: "pieces", pieces })),
      );
    else editor.perform(keyInput(app, event, command));
  }

  draw(frame: Frame): void {
    const { scene } = this.#editor;
    const area = { ...whole(frame), height: frame.height - 1 };
    this.#stage.draw(frame, area, dressedEditor(scene, [`Pieces ${formatPieces(scene.draft)}`, "dim"]));
    const { area: well, size } = this.#stage.well ?? { area, size: 2 };
    // Beside a low well it stands under the previews.
    const depth = Math.max(well.height, queueHeight(scene.state.rules.previews, size) + PALETTE_ROWS);
    this.#palette = { x: well.x + well.width + 2, y: Math.min(area.height, well.y + depth) - 1 };
    frame.text(this.#palette.x, this.#palette.y - 1, "Colour", Ink.dim);
    const swatches = BRUSHES.map(
      (letter) => [letter.padEnd(SWATCH_WIDTH), inkOf(letter) | BOLD | (letter === scene.brush ? REVERSE : 0)] as const,
    );
    drawLine(frame, this.#palette.x, this.#palette.y, swatches);
    const prompts: [Command, string][] = [
      ["editor.follow", "play step 1"],
      ["editor.switch", scene.isPainting ? "play" : "paint"],
      ["editor.queue", "pieces"],
      ["editor.bot", "bot"],
      ["editor.solve", "perfect clear"],
      ["editor.undo", "undo"],
      ["editor.redo", "redo"],
      ["editor.copy_fumen", "fumen"],
      ["editor.copy_link", "link"],
    ];
    drawFooter(frame, this.#app, prompts.filter(([command]) => this.#editor.offers(command)) satisfies Prompt[]);
  }

  #point({ phase, button, x, y }: MouseEvent): void {
    const { well } = this.#stage;
    const cell = well && cellUnder(well, x, y);
    const letter = y === this.#palette.y && BRUSHES[Math.floor((x - this.#palette.x) / SWATCH_WIDTH)];
    if (phase !== "drag") this.#isStroking = phase === "down" && cell !== undefined;
    if (letter && phase === "down") this.#editor.perform({ type: "brush", letter });
    else if (cell && this.#isStroking)
      this.#editor.perform({ type: "paint", cell, isDrag: phase === "drag", erases: button === "right" });
  }
}
