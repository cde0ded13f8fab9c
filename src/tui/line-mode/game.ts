import { startHint } from "../../app/advice/start-hint.ts";
import type { Host } from "../../app/host.ts";
import { playClick } from "../../app/mines/moves.ts";
import type { Session } from "../../app/play/session.ts";
import { figuresOf } from "../../app/words/mines-figures.ts";
import { InputError } from "../../core/errors.ts";
import { plural } from "../../core/text.ts";
import { formatPicture } from "../../mines/formats/picture.ts";
import { mines } from "../../mines/game.ts";
import { type Cell, nameOf } from "../../mines/grid.ts";
import type { Position } from "../../mines/position.ts";
import type { Hint } from "../../mines/solver/hint.ts";
import type { Click, MinesTypes } from "../../mines/state.ts";
import { scrolled } from "../mines/board/viewport.ts";
import { type LineCommand, lineHelp, parseLine } from "./commands.ts";
import { narrate, readNeighbours, readRow } from "./narration.ts";

/** After a move, a board with more cells than this is shown as a window around the move. */
const MOST_CELLS = 10_000;
const WINDOW = 25;

/** Minesweeper as a dialogue that only ever appends text. */
export class LineGame {
  /** The game has ended, or the player has left. */
  isDone = false;
  readonly #session: Session<MinesTypes>;

  readonly #host: Host;
  #hint: { cells: Uint8Array; found: Hint | undefined; step: number } | undefined;
  #lastCell: Cell | undefined;

  constructor(session: Session<MinesTypes>, host: Host) {
    this.#session = session;
    this.#host = host;
  }

  greeting(): string {
    const { width, height, mines: count, start } = mines.view(this.#session.state);
    return [
      `Minesweeper: ${plural(height, "row")}, ${plural(width, "column")}, ${plural(count, "mine")}.`,
      "Type a row and a column to open a cell, after f to flag it. Type h for a hint, help for more, or q to leave.",
      ...(start ? [`Start at ${nameOf(start)}, which is safe.`] : []),
      this.#board(start ?? [0, 0]),
    ].join("\n");
  }

  /** The answer to one line. */
  async answer(line: string): Promise<string> {
    if (!line.trim()) return "";
    try {
      // Not awaited: only a bad line is answered here. A board that cannot be dealt ends the game.
      return this.#obey(parseLine(line, this.#session.state.setup));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return error.message;
    }
  }

  async #obey({ name, cell }: LineCommand): Promise<string> {
    const view = mines.view(this.#session.state);
    switch (name) {
      case "help":
        return lineHelp();
      case "board":
        return this.#board();
      case "row":
        return readRow(view, cell[0]);
      case "near":
        return readNeighbours(view, cell);
      case "hint":
        return startHint(this.#session.state) ?? this.#nextHint(view);
      case "undo":
        return this.#session.undo() ? `Took back a move.\n${this.#board()}` : "There is no move to undo.";
      case "quit":
        this.isDone = true;
        return "";
      default:
        return this.#play({ type: name, cell });
    }
  }

  async #nextHint(position: Position): Promise<string> {
    this.#session.useAid("hint");
    if (this.#hint?.cells !== position.cells) {
      this.#hint = {
        cells: position.cells,
        found: await this.#host.work("hintFor", position, this.#lastCell, { fair: this.#session.state.setup.fair }),
        step: 0,
      };
    }
    const step = this.#hint.step++;
    const [whether = "", where = "", why = ""] = this.#hint.found?.steps ?? [];
    return [`${whether} Type h again for where.`, `${where} Type h again for why.`][step] ?? `${where} ${why}`;
  }

  async #play(click: Click): Promise<string> {
    const session = this.#session;
    this.#lastCell = click.cell;
    const event = await playClick(session, this.#host, click);
    if (!event) return "";
    const sentence = narrate(click, event, mines.view(session.state));
    if (event.type === "refused") return sentence;
    const isNeedless = session.state.setup.fair && session.state.outcome === "lost";
    const lines = [
      isNeedless ? `${sentence} That guess was not forced; "minofield review last" shows why.` : sentence,
      this.#board(click.cell),
    ];
    if (session.standing) {
      this.isDone = true;
      const figures = figuresOf(session.state).map((figure) => figure.join(" "));
      const { text } = await session.standing;
      lines.push(
        session.state.outcome === "won" ? "You win!" : "You lose.",
        `${figures.join(", ")}.`,
        text && `${text}.`,
      );
    }
    return lines.filter(Boolean).join("\n");
  }

  #board(around?: Cell): string {
    const view = mines.view(this.#session.state);
    const counter = view.outcome === "unfinished" ? `\nMines left: ${view.mines - view.flags}.` : "";
    if (!around || view.cells.length <= MOST_CELLS) return formatPicture(view) + counter;
    const [width, height] = [Math.min(WINDOW, view.width), Math.min(WINDOW, view.height)];
    const top = scrolled(around[0] - (height >> 1), height, view.height, undefined);
    const left = scrolled(around[1] - (width >> 1), width, view.width, undefined);
    return `${formatPicture(view, { top, left, width, height })}${counter} This is part of the board; b prints it all.`;
  }
}
