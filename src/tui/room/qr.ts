// A QR code, with a module for each half of a character.
import { qrCode } from "../../app/room/qr.ts";
import type { App, Screen } from "../screen.ts";
import type { Extent, Frame } from "../terminal/frame.ts";
import { Pixels } from "../terminal/pixels.ts";
import { drawFooter, withFooter } from "../ui/prompts.ts";
import { centred, whole } from "../ui/text.ts";
import { Ink, type Look } from "../ui/theme.ts";

type Code = readonly (readonly boolean[])[];

export function qrExtent({ length }: Code): Extent {
  return { width: length, height: Math.ceil(length / 2) };
}

/** For text with no colours. Its light modules are the ink, since most terminals are dark. */
export function qrText(code: Code): string {
  const halves = (y: number, x: number) => " ▄▀█"[2 * Number(!code[y][x]) + Number(code[y + 1]?.[x] === false)];
  return Array.from({ length: qrExtent(code).height }, (_, row) =>
    code.map((_, x) => halves(2 * row, x)).join(""),
  ).join("\n");
}

export function drawQr(frame: Frame, { colours }: Look, left: number, top: number, code: Code): void {
  if (colours === "none") {
    for (const [row, line] of qrText(code).split("\n").entries()) frame.text(left, top + row, line);
    return;
  }
  const pixels = new Pixels(frame, false);
  for (const [y, row] of code.entries()) {
    for (const [x, isDark] of row.entries())
      pixels.fill({ x: left + x, y: 2 * top + y, width: 1, height: 1 }, isDark ? Ink.darkText : Ink.lightText);
  }
}

/** For a code that does not fit beside the lobby. */
export class QrScreen implements Screen {
  readonly contexts = ["menu"] as const;
  readonly #app: App;
  readonly #code: Code;

  constructor(app: App, text: string) {
    this.#app = app;
    this.#code = qrCode(text);
  }

  minimum(): Extent {
    return withFooter(qrExtent(this.#code));
  }

  update(): void {}

  draw(frame: Frame): void {
    const { x, y } = centred({ ...whole(frame), height: frame.height - 1 }, qrExtent(this.#code));
    drawQr(frame, this.#app.look, x, y, this.#code);
    drawFooter(frame, this.#app, ["menu.back"]);
  }
}
