// Pages for a file that leaves something to be asked: which of its boards or pages, or how many mines.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { plural, printable } from "../../core/text.ts";
import type { Still } from "../../mines/formats/content.ts";
import { fumensIn } from "../../tetris/fumen/find.ts";
import { type Page as FumenPage, parseFumens } from "../../tetris/fumen/read.ts";
import { fieldFromRows } from "../../tetris/geometry/field.ts";
import { cellsOf } from "../../tetris/geometry/piece.ts";
import { modern } from "../../tetris/rulesets/modern.ts";
import { useApp } from "../app.ts";
import { addressWith } from "../game/start.ts";
import type { DroppedFile, Page } from "../router.ts";
import { modernSkin } from "../tetris/blocks.ts";
import { drawPiece, drawStack } from "../tetris/paint.ts";
import { Button } from "../ui/button.tsx";
import { freshPen } from "../ui/canvas.ts";
import { Layout } from "../ui/layout.tsx";

const BLOCK = 18;
const LEAST_ROWS = 6;
const AT_A_TIME = 60;

function page(title: string, body: () => ComponentChildren): Page {
  return { title, view: () => <Layout title={title}>{body()}</Layout> };
}

function Gallery<T>({ items, card }: { items: readonly T[]; card(item: T, index: number): ComponentChildren }) {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <>
      <ul class="gallery">
        {items.slice(0, shown).map((item, index) => (
          <li key={index} class="card">
            {card(item, index)}
          </li>
        ))}
      </ul>
      {shown < items.length && <Button label="Show more" onClick={() => setShown(shown + AT_A_TIME)} />}
    </>
  );
}

function OpenBoard({ file, item, number }: { file: DroppedFile; item: Still; number: number }) {
  const { router } = useApp();
  const { width, height } = item.kind === "board" ? item.board : item.sketch;
  const label = `${item.kind === "board" ? "Play" : "Study"} number ${number}, ${width} × ${height}`;
  return <Button label={label} onClick={() => router.go(`file?board=${number}`, { file })} />;
}

export function boardsPage(file: DroppedFile, items: readonly Still[]): Page {
  return page(plural(items.length, "board"), () => (
    <Gallery items={items} card={(item, at) => <OpenBoard {...{ file, item }} number={at + 1} />} />
  ));
}

function TotalForm({ file, board }: { file: DroppedFile; board: number | undefined }) {
  const { router } = useApp();
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const mines = String(new FormData(event.target as HTMLFormElement).get("mines"));
    router.go(addressWith("file", { board, mines }), { file });
  };
  return (
    <form class="card notice" onSubmit={submit}>
      <p>This position does not say plainly how many mines there are, and the chances depend on that.</p>
      <label>
        Mines in all, flagged or not <input name="mines" type="number" min="0" required />
      </label>
      <button type="submit" class="primary">
        Open
      </button>
    </form>
  );
}

export function totalPage(file: DroppedFile, board: number | undefined): Page {
  return page("How many mines?", () => <TotalForm {...{ file, board }} />);
}

function Diagram({ rows, piece }: FumenPage) {
  const { look } = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const size = Math.round(BLOCK * devicePixelRatio);
    const height = Math.max(LEAST_ROWS, rows.length, ...(piece ? cellsOf(piece).map(([, y]) => y + 1) : []));
    const geometry = { size, floor: height * size, columns: modern.width };
    const pen = freshPen(canvas.current as HTMLCanvasElement, modern.width * size, height * size, devicePixelRatio);
    const skin = modernSkin(look);
    drawStack(pen, { geometry, skin, walledRows: height, field: fieldFromRows(rows, modern) });
    if (piece) drawPiece(pen, geometry, skin, piece, 0.6);
  }, [rows, piece, look]);
  return <canvas ref={canvas} role="img" aria-label={rows.join(" / ") || "An empty field"} />;
}

export function fumenPage(text: string): Page {
  const found = fumensIn(text);
  const pages = parseFumens(text).flatMap((own, at) => {
    // The address needs only this fumen. Its reader leaves out the words after it, as it has done here.
    const fumen = `v${found[at].version}@${found[at].parts.join(" ")}`;
    const lastPiece = own.findLastIndex(({ piece }) => piece);
    return own.map((one, index) => ({ ...one, fumen, number: index + 1, canDrill: index <= lastPiece }));
  });
  const card = (one: (typeof pages)[number]) => {
    const href = (mode: string, gravity?: number) =>
      `#/${addressWith(`tetris/${mode}`, { fumen: one.fumen, page: one.number, gravity })}`;
    return (
      <>
        <h2>Page {one.number}</h2>
        <Diagram {...one} />
        <p>{printable(one.comment)}</p>
        <div class="row">
          <a class="button primary" href={href("zen", 0)}>
            Play on
          </a>
          <a class="button" href={href("nes")}>
            NES
          </a>
          {one.canDrill && (
            <a class="button" href={href("drill")}>
              Drill
            </a>
          )}
        </div>
      </>
    );
  };
  return page("Fumen", () => <Gallery items={pages} card={card} />);
}
