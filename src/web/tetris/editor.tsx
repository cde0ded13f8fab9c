import { useEffect, useState } from "preact/hooks";
import type { EditorOpening } from "../../app/controller.ts";
import { type Draft, formatPieces } from "../../app/editor/draft.ts";
import { draftIn, Editor, type EditorInput } from "../../app/editor/editor.ts";
import { BRUSHES } from "../../app/editor/paint.ts";
import type { Command } from "../../app/settings/bindings.ts";
import { range } from "../../app/settings/kinds.ts";
import { dressedEditor, EDITOR_NOTES, PIECES_QUESTION } from "../../app/words/editor.ts";
import { GARBAGE } from "../../tetris/geometry/field.ts";
import type { Point } from "../../tetris/geometry/piece.ts";
import { skyOf } from "../../tetris/rulesets/ruleset.ts";
import type { TetrisState } from "../../tetris/state.ts";
import { type App, useApp } from "../app.ts";
import { type Send, useController } from "../game/driver.ts";
import { useFrame } from "../game/frame.tsx";
import { optionIn } from "../game/start.ts";
import { focusPage, keepFocus } from "../input/focus.ts";
import type { Page, Visit } from "../router.ts";
import { CommandButton } from "../ui/button.tsx";
import { copyText } from "../ui/clipboard.ts";
import { useNews } from "../ui/hooks.ts";
import { Controls, wantsPad } from "./controls.tsx";
import { TetrisStage } from "./stage.tsx";

/** The address follows the position this long after a change. Browsers limit how often it may be replaced. */
const ADDRESS_MS = 400;

/** Lies over the well, and turns the pointer into strokes. */
function Canvas({ state: { rules }, send }: { state: TetrisState; send: Send<EditorInput> }) {
  const paint = (event: PointerEvent, isDrag: boolean) => {
    const pane = event.currentTarget as HTMLElement;
    const { left, bottom, width, height } = pane.getBoundingClientRect();
    const x = Math.floor(((event.clientX - left) / width) * rules.width);
    const y = Math.floor(((bottom - event.clientY) / height) * (rules.visibleRows + skyOf(rules)));
    if (x < 0 || x >= rules.width || y < 0 || y >= rules.visibleRows) return;
    if (!isDrag) pane.setPointerCapture(event.pointerId);
    const cell: Point = [x, y];
    if (pane.hasPointerCapture(event.pointerId)) send({ type: "paint", cell, isDrag, erases: event.button === 2 });
  };
  return (
    <div
      class="paintable"
      role="img"
      aria-label="The field"
      onPointerDown={(event) => paint(event, false)}
      onPointerMove={(event) => paint(event, true)}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}

function Palette({ brush, send }: { brush: string; send: Send<EditorInput> }) {
  const { look } = useApp();
  return (
    <span class="palette">
      {BRUSHES.map((letter) => (
        <button
          key={letter}
          type="button"
          aria-label={letter === GARBAGE ? "Paint garbage" : `Paint ${letter}`}
          aria-pressed={letter === brush}
          style={{ background: look.pieces[letter] }}
          onMouseDown={keepFocus}
          onClick={() => send({ type: "brush", letter })}
        />
      ))}
    </span>
  );
}

/** It takes a whole fumen too. */
function PiecesField({ draft, send }: { draft: Draft; send: Send<EditorInput> }) {
  const [typed, setTyped] = useState<string>();
  const accept = () => {
    setTyped(undefined);
    if (typed !== undefined) send({ type: "text", text: typed });
  };
  return (
    <input
      id="pieces"
      type="text"
      aria-label="Pieces"
      title={`${PIECES_QUESTION}. A fumen can be pasted here too.`}
      autocapitalize="characters"
      autocomplete="off"
      spellcheck={false}
      value={typed ?? formatPieces(draft)}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onBlur={accept}
      onKeyDown={({ key }) => key === "Enter" && focusPage()}
    />
  );
}

function EditorView({ editor, leave }: { editor: Editor; leave?(): void }) {
  const app = useApp();
  const send = useController(editor, "away");
  const copy = (what: string, text: string) =>
    app.attempt(async () => app.notify((await copyText(text)) ? `The ${what} is copied.` : text));
  const frame = useFrame({
    contexts: () => editor.contexts,
    notes: EDITOR_NOTES,
    offers: (command) => command !== "tetris.finish",
    onCover: () => send("away"),
    leave,
    onKey(key, time) {
      const own = key.phase === "press" && key.command && editor.offers(key.command) ? key.command : undefined;
      if (own === "editor.copy_fumen") copy("fumen", editor.fumen);
      else if (own === "editor.copy_link") copy("link", editor.linkFrom(location.href));
      else if (own === "editor.queue") document.getElementById("pieces")?.focus();
      else send(key, time);
    },
  });
  useNews(editor, (news) => app.hear(news));
  const { scene } = editor;
  useEffect(() => {
    if (!editor.offers("editor.copy_link")) return;
    return app.host.after(ADDRESS_MS, () => app.router.remember(undefined, editor.linkFrom("").slice(2)));
  }, [scene.draft]);
  const button = (props: Omit<Parameters<typeof CommandButton>[0], "run">) => (
    <CommandButton {...props} isDisabled={!editor.offers(props.command)} run={frame.run} />
  );
  // A finger needs large cells, so the pad and an empty note make room while it paints.
  const hasPad = wantsPad(app);
  const dressed = dressedEditor(scene);
  const shown = hasPad && scene.isPainting && !scene.answer ? { ...dressed, advice: undefined } : dressed;
  const padOffers = (command: Command) => !scene.isPainting && editor.offers(command);
  const tools = (
    <>
      {button({ kind: "tool", icon: "file", command: "editor.copy_fumen", label: "Fumen" })}
      {button({ kind: "tool", icon: "share", command: "editor.copy_link", label: "Link" })}
      {button({ kind: "tool", icon: "play", command: "editor.play", label: "Play" })}
    </>
  );
  return frame.render(
    "Editor",
    tools,
    <div class="editor">
      <Controls press={frame.press} offers={padOffers} isLive>
        <TetrisStage scene={shown} source={editor} cover={<Canvas state={scene.state} send={send} />} />
      </Controls>
      <div class="transport">
        <Palette brush={scene.brush} send={send} />
        <PiecesField draft={scene.draft} send={send} />
        <span class="steps">
          {button({ kind: "bare", icon: "undo", command: "editor.undo" })}
          {button({ kind: "bare", icon: "redo", command: "editor.redo" })}
          {button({ kind: "bare", icon: "mirror", command: "editor.mirror" })}
          {button({ kind: "bare", icon: "close", command: "editor.clear" })}
        </span>
        <span class="steps worded">
          {hasPad && button({ command: "editor.switch", label: scene.isPainting ? "Move" : "Paint" })}
          {button({ command: "editor.bot", label: "Bot" })}
          {button({ command: "editor.solve", label: "Perfect clear" })}
          {button({ kind: "bare", icon: "drop", command: "editor.follow" })}
        </span>
      </div>
    </div>,
  );
}

/** One that was opened from another page leads back to it. */
export function editorPage(app: App, source: Draft | EditorOpening): Page {
  const editor = new Editor(app, source);
  const leave = "from" in source ? () => history.back() : undefined;
  return { title: "Editor", view: () => <EditorView {...{ editor, leave }} />, close: () => editor.close() };
}

export function editorRoute(app: App, visit: Visit): Page {
  const [fumen, page] = [visit.query.get("fumen"), optionIn(visit, "page", range(1, 1, 10 ** 6).parse)];
  return editorPage(app, fumen === null ? { rows: [], queue: "" } : draftIn(fumen, page));
}
