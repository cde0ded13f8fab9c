// Pages for a file that leaves something to be asked: which of its boards or pages, or how many mines.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { plural, printable } from "../../core/text.ts";
import type { Still } from "../../mines/formats/content.ts";
import { fumensIn } from "../../tetris/fumen/find.ts";
import { parseFumens } from "../../tetris/fumen/read.ts";
import { useApp } from "../app.ts";
import { addressWith } from "../game/start.ts";
import type { DroppedFile, Page } from "../router.ts";
import { Diagram } from "../tetris/diagram.tsx";
import { Button } from "../ui/button.tsx";
import { Layout } from "../ui/layout.tsx";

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
        <Diagram rows={one.rows} piece={one.piece} />
        <p>{printable(one.comment)}</p>
        <div class="row">
          <a class="button primary" href={href("zen", 0)}>
            Play on
          </a>
          <a class="button" href={`#/${addressWith("editor", { fumen: one.fumen, page: one.number })}`}>
            Edit
          </a>
          <a class="button" href={href("nes")}>
            NES
          </a>
          {one.canDrill && (
            <a class="button" href={href("drill")}>
              Drill
            </a>
          )}
          {one.number === 1 && (
            <a class="button" href={`#/${addressWith("openers", { fumen: one.fumen })}`}>
              Add as an opener
            </a>
          )}
        </div>
      </>
    );
  };
  return page("Fumen", () => <Gallery items={pages} card={card} />);
}
