import type { News } from "../../app/controller.ts";
import type { RoomPlay } from "../../app/room/room.ts";
import type { MatchScene, RoomScene } from "../../app/room/scenes.ts";
import { type Command, type Context, contextOf } from "../../app/settings/bindings.ts";
import { wordParting, wordRules } from "../../app/words/room.ts";
import { capitalise } from "../../core/text.ts";
import { ROOM_LIMITS } from "../../net/limits.ts";
import type { MatchTypes } from "../../net/match/game.ts";
import { moveFor } from "../mines/input.ts";
import type { App, Screen } from "../screen.ts";
import { CopiedScreen } from "../screens/copied.ts";
import type { InputEvent } from "../terminal/events.ts";
import { type Extent, Frame } from "../terminal/frame.ts";
import { keyInput, releasesNote } from "../tetris/keys.ts";
import { Kept } from "../ui/kept.ts";
import { drawFooter, type Prompt, withFooter } from "../ui/prompts.ts";
import { drawLine, drawPanel, styledLines, whole } from "../ui/text.ts";
import { fieldLine, typed } from "../ui/text-field.ts";
import { Ink } from "../ui/theme.ts";
import type { Zoom } from "../ui/zoom.ts";
import { LOBBY_MINIMUM, Lobby } from "./lobby.ts";
import { MatchStage } from "./stage.ts";

const SAY = " Say: ";
const PROMPTS = {
  tetris: [["tetris.turn_right", "turn"], ["tetris.hard_drop", "drop"], "tetris.hold", "room.chat", "room.give_up"],
  mines: ["mines.open", "mines.flag", "room.chat", "room.give_up"],
  watching: [["room.follow", "next player"], "room.chat"],
  lobby: ["menu.choose", "room.ready", "room.chat", ["room.copy", "copy link"]],
  outside: [],
} satisfies Record<string, readonly Prompt[]>;

/** A room: its lobby or its match, over a row for the keys or for a line of chat. */
export class RoomScreen implements Screen {
  readonly #app: App;
  readonly #room: RoomPlay;
  readonly #lobby: Lobby;
  readonly #stage: MatchStage;
  readonly #footer = new Kept<Frame>();
  /** As of the last news or tick. */
  #scene: RoomScene;
  /** The line of chat that is being typed, if one is. */
  #draft: string | undefined;

  constructor(app: App, room: RoomPlay) {
    this.#app = app;
    this.#room = room;
    this.#lobby = new Lobby(app, room);
    this.#stage = new MatchStage(app);
    this.#scene = room.scene;
    room.subscribe((news) => this.#hear(news));
  }

  get contexts(): Context[] {
    if (this.#draft !== undefined) return [];
    return ["room", this.#scene.match?.state.setup.terms.game ?? "menu"];
  }

  get zoom(): Zoom | undefined {
    return this.#scene.match && this.#stage.zoom;
  }

  get isLive(): boolean {
    return this.#room.isLive && this.#draft === undefined;
  }

  minimum(): Extent {
    const { match } = this.#scene;
    return match ? withFooter(this.#stage.minimum(match.state)) : LOBBY_MINIMUM;
  }

  tick(): void {
    this.#room.tick();
    this.#scene = this.#room.scene;
  }

  wakeAt(): number {
    const state = this.#scene.match?.state;
    const effects = state ? this.#stage.effectsChangeAt(state) - state.time : Infinity;
    return Math.min(this.#room.wakeAt, this.#app.host.now() + effects);
  }

  hide(): void {
    this.#room.perform("away");
  }

  /** Esc is for getting out of a line of chat, and one too many must not leave the room. */
  mayClose(command: "app.quit" | "menu.back"): boolean {
    return this.#scene.parting !== undefined || (command === "app.quit" && this.#room.confirms(command));
  }

  close(): Promise<undefined> {
    return this.#room.close();
  }

  offers(command: Command): boolean {
    return this.#room.offers(command);
  }

  notes(): string[] {
    const terms = this.#scene.match?.state.setup.terms ?? this.#scene.lobby?.terms;
    if (!terms) return [];
    const note = "A match goes on while this help is open.";
    return [wordRules(terms), note, ...(terms.game === "tetris" ? [releasesNote(this.#app.releases)] : [])];
  }

  update(event: InputEvent, command: Command | undefined): void {
    const { match, link, parting } = this.#scene;
    const isPress = event.type === "key" && event.phase === "press";
    if (this.#draft !== undefined) this.#type(this.#draft, event);
    else if (command && contextOf(command) === "room") {
      if (!isPress || !this.offers(command)) return;
      if (command === "room.chat") this.#startDraft();
      else if (command === "room.copy") this.#app.push(new CopiedScreen(this.#app, "link", link));
      else this.#room.perform(command);
    } else if (match) this.#play(match, event, command);
    else if (!parting) this.#lobby.update(event, command);
  }

  draw(frame: Frame): void {
    const scene = this.#room.scene;
    const { match, lobby, parting } = scene;
    const area = { ...whole(frame), height: frame.height - 1 };
    this.#scene = scene;
    if (match) this.#stage.draw(frame, area, match);
    else if (lobby && !parting) this.#lobby.draw(frame, scene, lobby);
    else {
      const text = parting ? `${capitalise(wordParting(parting, this.#room.invitation.base))}.` : "Connecting…";
      drawPanel(frame, area, styledLines(text, Math.min(60, frame.width - 4), parting ? Ink.gold : 0));
    }
    if (this.#draft === undefined) frame.copyRow(this.#footerFor(frame.width), area.height);
    else drawLine(frame, 0, area.height, [[SAY, Ink.accent], ...fieldLine(this.#draft, frame.width - SAY.length)]);
  }

  #footerFor(width: number): Frame {
    const { match, lobby, parting } = this.#scene;
    const playing = this.offers("room.follow") ? "watching" : match?.state.setup.terms.game;
    const name = playing ?? (lobby && !parting ? "lobby" : "outside");
    return this.#footer.of([width, name, this.#app.look, this.#app.settings.keymap], () => {
      const row = new Frame({ width, height: 1 });
      drawFooter(row, this.#app, PROMPTS[name]);
      return row;
    });
  }

  #hear(news: News<MatchTypes>): void {
    const { match } = this.#scene;
    if (match) this.#stage.hear(news, match.state);
    if (news.type === "jumped" && news.isNewGame) this.#lobby.reset();
    // Their round is about to begin. A line that they are typing stays open, or the rest of it would be played.
    if (news.type === "resumed") this.#app.returnTo(this);
    this.#app.hear(news);
  }

  #startDraft(): void {
    this.#draft = "";
    this.#room.perform("away");
  }

  #type(draft: string, event: InputEvent): void {
    const key = event.type === "key" && event.phase === "press" ? event.key : undefined;
    if (key === "enter") this.#room.perform({ type: "chat", text: draft });
    this.#draft = key === "enter" || key === "esc" ? undefined : typed(draft, event, ROOM_LIMITS.chatLength);
  }

  #play({ state }: MatchScene, event: InputEvent, command: Command | undefined): void {
    if (state.setup.terms.game === "mines") {
      const move = moveFor(this.#stage.mines.board, event, command);
      if (move) this.#room.perform(move);
    } else if (event.type === "key") {
      this.#room.perform(keyInput(this.#app, event, command));
    }
  }
}
