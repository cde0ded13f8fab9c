// A room between matches: its link, who is here, what is played, and the chat.
import { termRows } from "../../app/room/choices.ts";
import { qrCode } from "../../app/room/qr.ts";
import type { RoomPlay } from "../../app/room/room.ts";
import { endOf, type LobbyScene, type RoomScene } from "../../app/room/scenes.ts";
import type { Command } from "../../app/settings/bindings.ts";
import { cycle, text } from "../../app/settings/kinds.ts";
import { verdictOf, wordTerms } from "../../app/words/match.ts";
import { OFFLINE, wordMember, wordReach, wordWait } from "../../app/words/room.ts";
import { plural } from "../../core/text.ts";
import { ROOM_LIMITS } from "../../net/limits.ts";
import { steady } from "../../tetris/rulesets/modern.ts";
import type { App } from "../screen.ts";
import { PromptScreen } from "../screens/prompt.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Extent, Frame } from "../terminal/frame.ts";
import { BOLD } from "../terminal/style.ts";
import { leastWellHeight } from "../tetris/well.ts";
import { Kept } from "../ui/kept.ts";
import { List, stepper } from "../ui/list.ts";
import { centred, drawLines, fitted, type Line, styledLines, whole } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { drawQr, QrScreen, qrExtent } from "./qr.ts";

interface Row {
  readonly label: string;
  readonly value?: string;
  step?(by: number): void;
  choose?(): void;
}

const LEFT_WIDTH = 42;
const LABEL_WIDTH = 12;
const LARGEST = { width: 84, height: 34 };
const CHAT_ROWS = { least: 2, most: 8 };
/** The list and the players are given this many rows before the chat grows. */
const BODY_ROWS = 19;
/** A well, the row about the games, and the keys. */
const TETRIS_ROWS = leastWellHeight(steady, 2) + 2;

export const LOBBY_MINIMUM: Extent = { width: LEFT_WIDTH + 2, height: 18 };

function memberLines({ members, me, owner }: LobbyScene, most: number): Line[] {
  const players = members.filter(({ watches }) => !watches);
  const watchers = members.filter(({ watches }) => watches).map(({ name }) => name);
  const lines = players.map((member): Line => {
    const { id, name, isReady, held, wins } = member;
    const ink = held !== undefined ? Ink.gold : isReady ? Ink.good | BOLD : Ink.dim;
    return [
      [`${id === owner?.id ? "★" : " "} `, Ink.gold],
      [fitted(name, ROOM_LIMITS.nameLength + 1), id === me.id ? BOLD : 0],
      [wordMember(member).padEnd(16), ink],
      [wins > 0 ? plural(wins, "win") : ""],
    ];
  });
  if (watchers.length > 0) lines.push([[fitted(`  Watching: ${watchers.join(", ")}`, LEFT_WIDTH), Ink.dim]]);
  return lines.slice(0, most);
}

/** A window that is too low for the match has to be told before that begins. */
function statusOf({ isOffline }: RoomScene, lobby: LobbyScene, { height }: Extent): string {
  if (isOffline) return OFFLINE;
  return lobby.terms.game === "tetris" && height < TETRIS_ROWS
    ? `Tetris needs a window of ${TETRIS_ROWS} rows.`
    : wordWait(lobby);
}

function chatLines({ chat }: LobbyScene, width: number): Line[] {
  return chat.slice(-CHAT_ROWS.most).flatMap(({ name, text }) => styledLines(`${name}: ${text}`, width));
}

export class Lobby {
  readonly #app: App;
  readonly #room: RoomPlay;
  readonly #list = new List();
  readonly #code = new Kept<boolean[][]>();
  /** The last frame had no room for it. */
  #isCodeLeftOut = false;

  constructor(app: App, room: RoomPlay) {
    this.#app = app;
    this.#room = room;
  }

  /** After a match, the row for the next one is in hand. */
  reset(): void {
    this.#list.selected = 0;
  }

  update(event: InputEvent, given: Command | undefined): void {
    const { scene } = this.#room;
    const rows = scene.lobby ? this.#rows(scene, scene.lobby) : [];
    const command = this.#list.update(event, given, rows.length);
    const row = rows[this.#list.selected];
    if (event.type === "key" && event.phase !== "press") return;
    if (command === "menu.less" || command === "menu.more") row.step?.(command === "menu.more" ? 1 : -1);
    else if (command === "menu.choose" && row.choose) row.choose();
    else if (command === "menu.choose") row.step?.(1);
  }

  draw(frame: Frame, scene: RoomScene, lobby: LobbyScene): void {
    const { look } = this.#app;
    const { link, last } = scene;
    const area = centred({ ...whole(frame), x: 1, width: frame.width - 2, height: frame.height - 1 }, LARGEST);
    const verdict = last && verdictOf(endOf(last));
    const head: Line[] = [
      [[wordTerms(lobby.terms), BOLD], verdict ? [`   Last match: ${verdict.text}`, Ink.gold] : [""]],
      ...styledLines(link, area.width, Ink.accent).map((line): Line => [[line[0][0], Ink.accent, "room.copy"]]),
      [[fitted(wordReach(scene.reach) ?? "", area.width), Ink.dim]],
    ];
    const chatRows = Math.max(CHAT_ROWS.least, Math.min(CHAT_ROWS.most, area.height - head.length - 1 - BODY_ROWS));
    const body = {
      ...area,
      y: area.y + head.length,
      width: LEFT_WIDTH,
      height: area.height - head.length - 1 - chatRows,
    };
    const code = this.#code.of([link], () => qrCode(link));
    const { width, height } = qrExtent(code);
    const fits = LEFT_WIDTH + width <= area.width && height <= body.height;
    if (look.unicode && fits) drawQr(frame, look, area.x + area.width - width, body.y, code);
    this.#isCodeLeftOut = look.unicode && !fits;
    const members = memberLines(lobby, body.height - 4);
    const rows = this.#rows(scene, lobby);
    drawLines(frame, area, [...head, ...members]);
    const list = { ...body, y: body.y + members.length + 1, height: body.height - members.length - 1 };
    this.#list.draw(frame, list, rows.length, (index) => this.#lineOf(rows[index], index));
    drawLines(frame, { x: area.x, y: body.y + body.height, height: chatRows + 1 }, [
      [[fitted(statusOf(scene, lobby, frame), area.width), Ink.gold]],
      ...chatLines(lobby, area.width).slice(-chatRows),
    ]);
  }

  /** Its row goes, and another must not take its place under the finger. */
  #letIn(): void {
    this.#room.perform("letIn");
    this.reset();
  }

  #lineOf({ label, value, step }: Row, index: number): Line {
    if (value === undefined) return [[label]];
    const style = index === this.#list.selected ? 0 : Ink.dim;
    return [[label.padEnd(LABEL_WIDTH)], ...(step ? stepper(value, 22, style) : [[`  ${value}`, style] as const])];
  }

  #rows({ last, reach, link }: RoomScene, { me, owner, terms, canStart }: LobbyScene): Row[] {
    const room = this.#room;
    const isOwner = me.id === owner?.id;
    const rename = (name: string) => room.perform({ type: "rename", text: name });
    const rows: (Row | false | undefined)[] = [
      !me.watches && {
        label: me.isReady ? "Not ready" : last ? "Rematch" : "Ready",
        choose: () => room.perform("room.ready"),
      },
      reach === "ours" && { label: "Let in others on my network", choose: () => this.#letIn() },
      this.#isCodeLeftOut && { label: "Show the QR code", choose: () => this.#app.push(new QrScreen(this.#app, link)) },
      last && { label: "Review the last match", choose: () => room.perform("room.review") },
      ...termRows(terms).map(({ label, values, chosen }): Row => {
        const step = (by: number) => room.perform({ type: "terms", terms: cycle(values, values[chosen], by).terms });
        return { label, value: values[chosen].text, step: isOwner ? step : undefined };
      }),
      {
        label: "Your name",
        value: me.name,
        choose: () =>
          this.#app.push(new PromptScreen(this.#app, "Your name", text(ROOM_LIMITS.nameLength).parse, rename)),
      },
      { label: me.watches ? "Play" : "Only watch", choose: () => room.perform("switch") },
      canStart && { label: "Start with those who are ready", choose: () => room.perform("start") },
    ];
    return rows.filter((row) => row !== false && row !== undefined);
  }
}
