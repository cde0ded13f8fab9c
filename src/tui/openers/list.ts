import { STEPS } from "../../app/openers/fading.ts";
import { type ListedOpener, OpenerList } from "../../app/openers/list.ts";
import { cycle } from "../../app/settings/kinds.ts";
import { ADDING, aboutOpener, openerTitle, SIDE_CHOICES, wordProspect, wordStep } from "../../app/words/openers.ts";
import { quote } from "../../core/text.ts";
import { EMPTY } from "../../tetris/geometry/field.ts";
import type { App, Screen } from "../screen.ts";
import { ListScreen } from "../screens/list-screen.ts";
import { textWidth } from "../terminal/frame.ts";
import { inkOf } from "../tetris/blocks.ts";
import { stepper } from "../ui/list.ts";
import { keyFor } from "../ui/prompts.ts";
import { type Line, type Span, styledLines } from "../ui/text.ts";
import { Ink, type Look } from "../ui/theme.ts";
import { AddScreen } from "./add.ts";

const NAME_WIDTH = 32;
/** A taller picture loses its top. */
const PICTURE_ROWS = 8;
/** With the gap after it. */
const PICTURE_WIDTH = 23;
const SIDES_ABOUT =
  "An opener can be built as it is drawn here, or as its mirror. Choose one side to practise only that.";

const padded = (name: string) => name + " ".repeat(Math.max(1, NAME_WIDTH - textWidth(name)));

function cellOf(letter: string, { unicode, colours }: Look): Span {
  if (letter === EMPTY) return [" .", Ink.faint];
  return [unicode && colours !== "none" ? "██" : letter + letter, inkOf(letter)];
}

function detailsOf(listed: ListedOpener, look: Look, width: number): Line[] {
  const rows = listed.rows.slice(-PICTURE_ROWS);
  const text = [aboutOpener(listed), wordProspect(listed.step)].flatMap((sentence) =>
    styledLines(sentence, width - PICTURE_WIDTH, Ink.dim),
  );
  return Array.from({ length: Math.max(rows.length, text.length) }, (_, y): Line => {
    const cells = [...(rows[y] ?? "")].map((letter) => cellOf(letter, look));
    return [...cells, [" ".repeat(PICTURE_WIDTH - 2 * cells.length)], ...(text[y] ?? [])];
  });
}

/** The list of openers, to play, add to and remove from. With a `seed`, that is what each is dealt from. */
export async function openersScreen(app: App, seed?: string): Promise<Screen> {
  const list = await OpenerList.open(app);
  list.subscribe((news) => app.hear(news));
  const sideWord = () => SIDE_CHOICES.find(([side]) => side === list.scene.side)?.[1] ?? "";
  const stepSide = (by: number) => {
    const word = cycle(
      SIDE_CHOICES.map((choice) => choice[1]),
      sideWord(),
      by,
    );
    list.perform({ side: SIDE_CHOICES.find((choice) => choice[1] === word)?.[0] });
  };
  const isAdding = (index: number) => index === list.scene.openers.length;
  /** The opener whose removal has been asked for once. */
  let doomed: string | undefined;
  const remove = (listed: ListedOpener) => {
    if (listed.isOwn && listed.name !== doomed) {
      doomed = listed.name;
      return app.notify(`Press ${keyFor(app, "menu.reset")} again to remove ${quote(listed.name)}.`);
    }
    doomed = undefined;
    app.open(async () => {
      await list.remove(listed.name);
      app.notify(`Removed ${quote(listed.name)}.`);
      return undefined;
    });
  };
  return new ListScreen(app, {
    title: "Openers",
    prompts: ["menu.choose", ["menu.more", "side"], ["menu.reset", "remove"]],
    detailRows: PICTURE_ROWS,
    refresh: () => list.refresh(),
    length: () => list.scene.openers.length + 2,
    row(index) {
      const listed = list.scene.openers.at(index);
      if (!listed) return isAdding(index) ? [["Add your own …"]] : [[padded("Side")], ...stepper(sideWord(), 16)];
      return [
        [padded(openerTitle(listed.name))],
        [wordStep(listed.step), listed.step >= STEPS.learned ? Ink.good : Ink.dim],
      ];
    },
    details(index, width) {
      const listed = list.scene.openers.at(index);
      if (listed) return detailsOf(listed, app.look, width);
      return styledLines(isAdding(index) ? ADDING : SIDES_ABOUT, width, Ink.dim);
    },
    perform(command, index) {
      const listed = list.scene.openers.at(index);
      if (command === "menu.less" || command === "menu.more") stepSide(command === "menu.more" ? 1 : -1);
      else if (command === "menu.reset" && listed) remove(listed);
      else if (command !== "menu.choose") return;
      else if (listed) app.open(() => list.play(listed.name, seed));
      else if (isAdding(index)) app.push(new AddScreen(app, list));
      else stepSide(1);
    },
  });
}
