// What lingers after a lock. It is drawn over a game that has already moved on, so it never holds up a key.
import { namesOfLock } from "../../tetris/engine/lock-piece.ts";
import { EMPTY, type Field, withBlocks } from "../../tetris/geometry/field.ts";
import { cellsOf } from "../../tetris/geometry/piece.ts";
import type { PieceLocked } from "../../tetris/state.ts";
import { fillBox, type Pen } from "../ui/canvas.ts";
import type { Look } from "../ui/look.ts";
import { type Skin, streakOf } from "./blocks.ts";
import type { Geometry } from "./paint.ts";

interface Lock {
  readonly event: PieceLocked;
  readonly wasDropped: boolean;
  readonly at: number;
}

const MS = { flash: 160, streak: 200, clear: 320, sparks: 560, spin: 420, wipe: 300 };

function drawLock(pen: Pen, { size, floor }: Geometry, skin: Skin, { event, wasDropped }: Lock, age: number): void {
  const cells = cellsOf(event.piece);
  const colour = skin.colourOf(event.piece.shape.name);
  if (wasDropped && age < MS.streak) {
    pen.globalAlpha = 0.4 * (1 - age / MS.streak);
    const streak = streakOf(size, colour);
    const tops = cells.filter(([x, y]) => !cells.some((other) => other[0] === x && other[1] > y));
    for (const [x, y] of tops) pen.drawImage(streak, x * size, floor - (y + 1) * size - streak.height);
  }
  // After a clear its cells have moved.
  if (age >= MS.flash || event.rows.length > 0) return;
  pen.globalAlpha = 0.6 * (1 - age / MS.flash);
  for (const [x, y] of cells) fillBox(pen, [x * size, floor - (y + 1) * size, size, size], size / 8, "#ffffff");
}

function drawClear(
  pen: Pen,
  { size, floor, columns }: Geometry,
  skin: Skin,
  look: Look,
  { event }: Lock,
  age: number,
): void {
  const [band, flight] = [age / MS.clear, age / MS.sparks];
  for (const y of event.rows) {
    const middle = floor - (y + 0.5) * size;
    const height = size * (1 - band) ** 2;
    pen.globalAlpha = 0.8 * Math.max(0, 1 - band);
    if (band < 1)
      fillBox(pen, [0, middle - height / 2, columns * size, height], 0, look.isDark ? "#ffffff" : look.accent);
    pen.globalAlpha = Math.max(0, 1 - flight);
    for (let x = 0; x < columns && flight < 1; x++) {
      // Any fixed scatter will do.
      const [across, up] = [Math.sin(x * 12.9 + y * 7.3), 1.6 + Math.cos(x * 5.1 + y * 3.7)];
      const letter = event.field[y][x] === EMPTY ? event.piece.shape.name : event.field[y][x];
      const side = size * 0.3 * (1 - flight / 2);
      pen.fillStyle = skin.colourOf(letter);
      pen.fillRect(
        (x + 0.35 + 1.5 * across * flight) * size,
        middle + (3.5 * flight - up) * flight * size * 1.6,
        side,
        side,
      );
    }
  }
}

function drawSpin(pen: Pen, { size, floor }: Geometry, skin: Skin, { event: { piece } }: Lock, age: number): void {
  const share = age / MS.spin;
  Object.assign(pen, {
    globalAlpha: 1 - share,
    strokeStyle: skin.colourOf(piece.shape.name),
    lineWidth: size * 0.25 * (1 - share),
  });
  for (const turn of [0, Math.PI]) {
    pen.beginPath();
    pen.arc(
      (piece.x + 0.5) * size,
      floor - (piece.y + 0.5) * size,
      size * (1 + 2 * Math.sqrt(share)),
      turn + 4 * share,
      turn + 4 * share + 2.4,
    );
    pen.stroke();
  }
}

export class Effects {
  /** The last lock that had a name, and a number that tells it from the one before. */
  feat: { readonly names: readonly string[]; readonly points: number; readonly number: number } | undefined;
  #locks: Lock[] = [];

  add(event: PieceLocked, wasDropped: boolean): void {
    const names = namesOfLock(event);
    const at = performance.now();
    this.#locks = [...this.#recent(at).slice(-3), { event, wasDropped, at }];
    if (names.length > 0) this.feat = { names, points: event.points, number: (this.feat?.number ?? 0) + 1 };
  }

  clear(): void {
    this.#locks = [];
    this.feat = undefined;
  }

  /** Under rules that wait for a clear, the field as it was, with its full rows going from the middle out. */
  wiping(now: number): Field | undefined {
    const lock = this.#locks.at(-1);
    if (!lock || lock.event.rows.length === 0 || now - lock.at >= MS.wipe) return undefined;
    const { field, piece, rows } = lock.event;
    const gone = Math.ceil((((now - lock.at) / MS.wipe) * field[0].length) / 2);
    const wiped = (row: string) =>
      [...row].map((letter, x) => (Math.abs(x + 0.5 - row.length / 2) < gone ? EMPTY : letter)).join("");
    return withBlocks(field, cellsOf(piece), piece.shape.name).map((row, y) => (rows.includes(y) ? wiped(row) : row));
  }

  isLively(now: number): boolean {
    return this.#recent(now).length > 0;
  }

  draw(pen: Pen, geometry: Geometry, skin: Skin, look: Look, now: number): void {
    for (const lock of this.#recent(now)) {
      const age = now - lock.at;
      drawLock(pen, geometry, skin, lock, age);
      drawClear(pen, geometry, skin, look, lock, age);
      if (lock.event.clear.spin !== "none" && age < MS.spin) drawSpin(pen, geometry, skin, lock, age);
    }
    pen.globalAlpha = 1;
  }

  #recent(now: number): Lock[] {
    return this.#locks.filter(({ at, event }) => now - at < (namesOfLock(event).length > 0 ? MS.sparks : MS.streak));
  }
}
