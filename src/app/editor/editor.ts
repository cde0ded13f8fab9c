import { asInputError } from "../../core/errors.ts";
import { canPlay, isNes } from "../../tetris/bot/situation.ts";
import { hasFumen } from "../../tetris/fumen/find.ts";
import { parseFumen, startAt } from "../../tetris/fumen/read.ts";
import { encodePages } from "../../tetris/fumen/write.ts";
import { EMPTY, GARBAGE, removeFullRows, rowsOf } from "../../tetris/geometry/field.ts";
import { mirrored } from "../../tetris/geometry/mirror.ts";
import type { Outline } from "../../tetris/geometry/outline.ts";
import type { Point } from "../../tetris/geometry/piece.ts";
import { custom } from "../../tetris/modes/custom.ts";
import { modern } from "../../tetris/rulesets/modern.ts";
import type { Ruleset } from "../../tetris/rulesets/ruleset.ts";
import type { TetrisSetup, TetrisState, TetrisTypes } from "../../tetris/state.ts";
import { planOutlines } from "../advice/coach.ts";
import { Controller, type EditorOpening } from "../controller.ts";
import { newTetrisGame } from "../games/tetris.ts";
import type { KeyInput } from "../play/pad.ts";
import { Session } from "../play/session.ts";
import type { Services } from "../services.ts";
import { type Command, type Context, contextOf } from "../settings/bindings.ts";
import { type Answer, Asker } from "./asker.ts";
import { type Draft, draftOf, parsePieces, SOLVER_PIECES } from "./draft.ts";
import { BRUSHES, withRowBut, withStroke } from "./paint.ts";
import { Sandbox, unhurried } from "./sandbox.ts";

export type EditorInput =
  | KeyInput
  /** The player can no longer see it or reach it. */
  | "away"
  /** A stroke that begins on a cell of the brush's own colour erases. */
  | { readonly type: "paint"; readonly cell: Point; readonly isDrag?: boolean; readonly erases?: boolean }
  | { readonly type: "brush"; readonly letter: string }
  /** A fumen, or the pieces. */
  | { readonly type: "text"; readonly text: string }
  | { readonly type: "pieces"; readonly pieces: Pick<Draft, "queue" | "held"> };

export interface EditorScene {
  readonly state: TetrisState;
  readonly draft: Draft;
  readonly brush: string;
  /** The keys move the brush, and not the piece. */
  readonly isPainting: boolean;
  readonly answer: Answer | undefined;
  readonly outlines: readonly Outline[];
}

const MOVES: Partial<Record<Command, Point>> = {
  "brush.left": [-1, 0],
  "brush.right": [1, 0],
  "brush.up": [0, 1],
  "brush.down": [0, -1],
};
/** The bot, the solver and a fumen know only the standard field. */
const STANDARD_ONLY: readonly Command[] = ["editor.bot", "editor.solve", "editor.copy_fumen", "editor.copy_link"];
const MOST_UNDOS = 1000;
/** What a new field does not take over from the last. */
const FRESH = { chain: false, chainLength: 0, streak: 0, pending: 0 };

/** A page of the fumen in a text. */
export function draftIn(text: string, page = 1): Draft {
  return startAt(parseFumen(text), page);
}

/** The modern rules, with a game's own field and figures. The NES's pieces give way to those that the bot knows. */
function rulesFor(game: TetrisState | undefined): Ruleset {
  const { width, visibleRows: height } = game?.rules ?? modern;
  const rules = unhurried(custom.rules({ width, height } as TetrisSetup));
  if (!game || isNes(game)) return rules;
  const { shapes, attack, noLockOut } = game.rules;
  return { ...rules, shapes, attack, noLockOut };
}

/** A position to paint, play on and ask about. */
export class Editor extends Controller<EditorInput, EditorScene, TetrisTypes> {
  readonly #services: Services;
  readonly #sandbox: Sandbox;
  readonly #asker: Asker;
  readonly #rules: Ruleset;
  /** For a game that starts here, if one can. */
  readonly #setup: Partial<TetrisSetup> | undefined;
  readonly #past: Draft[] = [];
  #future: Draft[] = [];
  #draft!: Draft;
  /** The draft's pieces after the one in play. */
  #coming: TetrisState["queue"] = [];
  #brush = GARBAGE;
  #cursor: Point = [0, 0];
  #isPainting = false;
  /** What the stroke that is under way puts down. */
  #ink = GARBAGE;

  constructor(services: Services, source: Draft | EditorOpening) {
    super();
    const { from: game, aim } = "from" in source ? source : {};
    this.#rules = rulesFor(game);
    const { width, visibleRows: height } = this.#rules;
    const isStandard = width === modern.width && height === modern.visibleRows;
    const nes = game?.setup.mode === "nes" && { mode: "nes", level: Math.min(29, game.tally.level) };
    const modernSetup = isStandard ? { mode: "zen" } : { mode: "custom", width, height };
    this.#services = services;
    this.#setup = game?.setup.mode === "mini" ? undefined : nes || modernSetup;
    this.#asker = new Asker(services.host.work, game, aim, () => this.tell());
    // Enough random pieces are dealt ahead for the solver.
    this.#sandbox = new Sandbox(services, { ...this.#rules, previews: SOLVER_PIECES }, (events, action, lock) => {
      if (lock || this.#sandbox.state.holdUsed) this.#moved(lock !== undefined);
      this.tell({ type: "played", events, action });
    });
    this.#load("from" in source ? draftOf(source.from, source.from.rules.previews) : source);
  }

  get scene(): EditorScene {
    const state = this.#inSight;
    const { answer } = this.#asker;
    const cursor: Outline[] = this.#isPainting ? [{ piece: this.#brush, cells: [this.#cursor], role: "cursor" }] : [];
    const outlines = [...planOutlines(state, this.#asker.plan), ...cursor];
    return { state, draft: this.#draft, brush: this.#brush, isPainting: this.#isPainting, answer, outlines };
  }

  get contexts(): Context[] {
    return ["editor", this.#isPainting ? "brush" : "tetris"];
  }

  /** The field, with the pieces as its quiz. */
  get fumen(): string {
    const { queue, held = "" } = this.#draft;
    return encodePages([{ field: this.#sandbox.state.field, comment: `#Q=[${held}](${queue[0]})${queue.slice(1)}` }]);
  }

  override get wakeAt(): number {
    return this.#sandbox.wakeAt;
  }

  /** `base` is the address of the browser app. */
  linkFrom(base: string): string {
    return `${base.split("#")[0]}#/editor?fumen=${encodeURIComponent(this.fumen)}`;
  }

  offers(command: Command): boolean {
    if (command === "editor.undo") return this.#past.length > 0;
    if (command === "editor.redo") return this.#future.length > 0;
    if (command === "editor.play") return this.#setup !== undefined;
    if (command === "editor.follow") return this.#asker.plan.length > 0;
    return STANDARD_ONLY.includes(command) ? canPlay(this.#sandbox.state) : command !== "tetris.finish";
  }

  override tick(): void {
    this.#sandbox.tick();
  }

  override close(): void {
    this.#asker.forget();
  }

  perform(input: EditorInput): void {
    if (input === "away") this.#sandbox.letGo();
    else if (input.type === "paint") this.#paint(input);
    else if (input.type === "brush") this.#brush = input.letter;
    else if (input.type === "text") this.#read(input.text);
    else if (input.type === "pieces") this.#set(input.pieces);
    else if (!input.command || contextOf(input.command) === "tetris") this.#sandbox.press(input);
    else if (this.offers(input.command) && (input.phase === "press" || /brush\.[^p]|undo|redo/.test(input.command)))
      this.#obey(input.command);
    this.tell();
  }

  get #inSight(): TetrisState {
    return { ...this.#sandbox.state, rules: this.#rules, queue: this.#coming };
  }

  #obey(command: Command): void {
    const { field, rules } = this.#sandbox.state;
    const [move, [x, y]] = [MOVES[command], this.#cursor];
    const within = (value: number, size: number) => Math.max(0, Math.min(size - 1, value));
    if (move) this.#cursor = [within(x + move[0], rules.width), within(y + move[1], rules.visibleRows)];
    else if (command === "brush.paint") this.#paint({ cell: this.#cursor });
    else if (command === "brush.row") this.#change({ rows: rowsOf(withRowBut(field, this.#cursor, this.#brush)) });
    else if (command === "editor.brush") this.#brush = BRUSHES[(BRUSHES.indexOf(this.#brush) + 1) % BRUSHES.length];
    else if (command === "editor.switch") this.#switch();
    else if (command === "editor.undo") this.#travel(this.#past, this.#future);
    else if (command === "editor.redo") this.#travel(this.#future, this.#past);
    else if (command === "editor.clear") this.#change({ rows: [], ...FRESH });
    else if (command === "editor.mirror") this.#change(mirrored(this.#draft));
    else if (command === "editor.bot" || command === "editor.solve") this.#ask(command);
    else if (command === "editor.follow") this.#sandbox.place(this.#asker.plan[0]);
    else if (command === "editor.play") this.#play();
  }

  #read(text: string): void {
    try {
      this.#set(hasFumen(text) && canPlay(this.#sandbox.state) ? { ...draftIn(text), ...FRESH } : parsePieces(text));
    } catch (error) {
      this.notify({ type: "badInput", error: asInputError(error) });
    }
  }

  #switch(): void {
    this.#isPainting = !this.#isPainting;
    this.#sandbox.letGo();
  }

  #load(draft: Draft): void {
    this.#sandbox.load(draft);
    this.#readDraft();
    this.#asker.forget();
    this.tell({ type: "jumped" });
  }

  #readDraft(): void {
    this.#draft = this.#sandbox.draft;
    this.#coming = this.#sandbox.state.queue.slice(0, this.#draft.queue.length - 1);
  }

  /** The position is about to change, after which there is nothing to redo. */
  #keep(): void {
    if (this.#past.push(this.#draft) > MOST_UNDOS) this.#past.shift();
    this.#future = [];
  }

  /** By a lock, or else by a hold, which is never used up here. */
  #moved(hasLocked: boolean): void {
    this.#sandbox.state = { ...this.#sandbox.state, holdUsed: false };
    this.#keep();
    this.#readDraft();
    if (hasLocked) this.#asker.moveOn(this.#sandbox.state);
  }

  #change(changes: Partial<Draft>): void {
    this.#keep();
    this.#load({ ...this.#draft, ...changes });
  }

  /** A change that names the pieces. */
  #set(changes: Partial<Draft>): void {
    this.#change({ ...changes, isRandom: false });
  }

  #travel(from: Draft[], to: Draft[]): void {
    to.push(this.#draft);
    this.#load(from.pop() as Draft);
  }

  /** A whole stroke is one thing to undo. */
  #paint({ cell, isDrag, erases }: Omit<Extract<EditorInput, { type: "paint" }>, "type">): void {
    const { field } = this.#sandbox.state;
    if (!isDrag) this.#ink = erases || field[cell[1]][cell[0]] === this.#brush ? EMPTY : this.#brush;
    const rows = rowsOf(withStroke(field, isDrag ? this.#cursor : cell, cell, this.#ink));
    this.#cursor = cell;
    if (isDrag) this.#load({ ...this.#draft, rows });
    else this.#change({ rows });
  }

  /** Rows that were painted full go first, as they would at the next lock. */
  #ask(command: "editor.bot" | "editor.solve"): void {
    const field = [...this.#sandbox.state.field];
    if (removeFullRows(field).length > 0) this.#change({ rows: rowsOf(field) });
    this.#sandbox.load(this.#draft);
    if (command === "editor.bot") this.#asker.askBot(this.#inSight);
    else this.#asker.askSolver(this.#sandbox.state, this.#draft);
  }

  #play(): void {
    const { rows, queue, held } = this.#draft;
    const start = { rows, queue, held: this.#setup?.mode === "nes" ? undefined : held };
    try {
      const session = Session.begin(this.#services, newTetrisGame(this.#services.settings, { ...this.#setup, start }));
      this.tell({ type: "open", opening: { to: "play", session, isPaused: true } });
    } catch (error) {
      this.notify({ type: "badInput", error: asInputError(error) });
    }
  }
}
