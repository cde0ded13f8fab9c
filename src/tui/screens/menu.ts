import { dailySeed } from "../../app/games/daily.ts";
import { DAILY_MINES, streakOn } from "../../app/games/streak.ts";
import { TETRIS_CHOICES } from "../../app/games/tetris-choices.ts";
import { tidySaves } from "../../app/services.ts";
import type { Command } from "../../app/settings/bindings.ts";
import { cycle } from "../../app/settings/kinds.ts";
import { OPTIONS } from "../../app/settings/options.ts";
import { statisticsOrNone } from "../../app/store/journal.ts";
import { isNewcomer, skipCourse } from "../../app/train/newcomer.ts";
import { wordStreak } from "../../app/words/standing.ts";
import { PRESETS, parseSize } from "../../mines/size.ts";
import { modeNamed } from "../../tetris/modes/all.ts";
import type { App, Screen } from "../screen.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Extent, Frame } from "../terminal/frame.ts";
import { digitOf, List, stepper } from "../ui/list.ts";
import { logoLines } from "../ui/logo.ts";
import { drawFooter, type Prompt } from "../ui/prompts.ts";
import { centred, drawCentred, whole } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import { CUSTOM, Starter, versusRow } from "./starter.ts";

interface Item {
  readonly label: string;
  readonly about: string;
  readonly value?: string;
  /** Stands where a value would. */
  readonly badge?: string;
  step?(by: number): void;
  /** Asks for a value that begins with this digit. */
  type?(digit: string): void;
  choose(): void;
  skip?(): void;
}

/** The player's record is read this long after the menu is shown, so that the first frame does not wait for it. */
const RECORD_MS = 30;

export class MenuScreen implements Screen {
  readonly contexts = ["menu"] as const;
  readonly #app: App;
  readonly #list = new List();
  readonly #starter: Starter;
  #size = "";
  #mode = "";
  #defaults = "";
  #saves = 0;
  #streak = 0;
  #isNewcomer = false;

  private constructor(app: App) {
    this.#app = app;
    this.#starter = new Starter(app);
  }

  static async open(app: App): Promise<Screen> {
    const menu = new MenuScreen(app);
    await menu.show();
    menu.#list.selected = 0;
    return menu;
  }

  minimum(): Extent {
    return { width: 40, height: 16 };
  }

  async show(): Promise<void> {
    const { settings } = this.#app;
    const defaults = [settings.get("mines.size"), settings.get("tetris.mode")];
    if (defaults.join() !== this.#defaults) [this.#size, this.#mode] = defaults;
    this.#defaults = defaults.join();
    await this.#countSaves();
    if (this.#saves > 1) this.#app.host.after(0, () => this.#tidy());
    this.#app.host.after(RECORD_MS, () => this.#readRecord());
  }

  update(event: InputEvent, given: Command | undefined): void {
    const items = this.#items();
    const command = this.#list.update(event, given, items.length);
    const item = items[this.#list.selected];
    const digit = digitOf(event, given);
    if (digit) item.type?.(digit);
    else if (command === "menu.choose") item.choose();
    else if (command === "menu.reset") item.skip?.();
    else if (command === "menu.less" || command === "menu.more") item.step?.(command === "menu.more" ? 1 : -1);
  }

  draw(frame: Frame): void {
    const items = this.#items();
    const isGrand = this.#app.look.unicode && frame.width >= 46 && frame.height >= items.length + 9;
    const logo = logoLines(isGrand);
    const area = centred(
      { ...whole(frame), height: frame.height - 1 },
      { width: frame.width, height: logo.length + items.length + 3 },
    );
    for (const [row, line] of logo.entries()) drawCentred(frame, area, row, line);
    const list = centred(
      { ...area, y: area.y + logo.length + 1, height: area.height - logo.length - 2 },
      { width: 38, height: items.length },
    );
    this.#list.draw(frame, list, items.length, (index) => {
      const { label, value, badge } = items[index];
      if (badge) return [[label.padEnd(21)], [badge, Ink.gold]];
      return [[label.padEnd(19)], ...(value ? stepper(value, 13, index === this.#list.selected ? 0 : Ink.dim) : [])];
    });
    drawCentred(frame, area, area.height - 1, [[items[this.#list.selected].about, Ink.dim]]);
    if (this.#isNewcomer) drawCentred(frame, area, logo.length, [["New to Minesweeper? Choose Learn.", Ink.gold]]);
    const other: Prompt = items[this.#list.selected].skip ? ["menu.reset", "skip"] : ["menu.more", "change"];
    drawFooter(frame, this.#app, ["menu.choose", other]);
  }

  #items(): Item[] {
    const app = this.#app;
    const sizes = [...new Set([...Object.keys(PRESETS), app.settings.get("mines.size"), CUSTOM])];
    const modes = Object.keys(TETRIS_CHOICES);
    const size = {
      value: this.#size,
      step: (by: number) => {
        this.#size = cycle(sizes, this.#size, by);
      },
    };
    const mode = {
      value: this.#mode,
      step: (by: number) => {
        this.#mode = cycle(modes, this.#mode, by);
      },
    };
    const daily = "The same for everybody today";
    const items: (Item | false)[] = [
      this.#saves > 0 && {
        label: "Continue",
        about: "Your latest unfinished game",
        choose: () => app.open(async () => (await import("./saves.ts")).continueLatest(app)),
      },
      {
        label: "Minesweeper",
        about: this.#aboutSize(),
        ...size,
        choose: () => this.#starter.mines(this.#size),
        type: (digit) => this.#starter.askSize(digit),
      },
      {
        label: "Tetris",
        about: modeNamed(TETRIS_CHOICES[this.#mode].mode).about,
        ...mode,
        choose: () => this.#starter.tetris(this.#mode),
      },
      {
        ...versusRow(app, "tetris.bot_level"),
        label: "Tetris versus",
        about: "Against the bot",
        value: `level ${app.settings.get("tetris.bot_level")}`,
      },
      {
        ...versusRow(app, "tetris.bot_pace"),
        label: "  at a pace of",
        about: "The bot's pieces a second",
        value: OPTIONS["tetris.bot_pace"].show(app.settings.get("tetris.bot_pace")),
      },
      {
        ...versusRow(app, "tetris.versus_rules"),
        type: undefined,
        label: "  by the rules",
        about: "League has all spins, and the surge",
        value: app.settings.get("tetris.versus_rules"),
      },
      {
        label: "Play with friends",
        about: "Host a room, or join one",
        choose: () => app.open(async () => (await import("../room/friends.ts")).friendsScreen(app)),
      },
      {
        label: "Daily Minesweeper",
        about: "The same for everybody, with no guess",
        ...size,
        choose: () => this.#starter.mines(this.#size, dailySeed(app.host)),
      },
      {
        label: "Daily calendar",
        about: "Your streak, and each day's replay",
        badge: this.#streak > 0 ? wordStreak(this.#streak) : undefined,
        choose: () => app.open(async () => (await import("./daily.ts")).dailyScreen(app, this.#size)),
      },
      {
        label: "Daily Tetris",
        about: daily,
        ...mode,
        choose: () => this.#starter.tetris(this.#mode, dailySeed(app.host)),
      },
      this.#isNewcomer
        ? {
            label: "Learn Minesweeper",
            about: "A short course on real boards",
            badge: "start here",
            choose: () =>
              app.open(async () => (await import("../train/routes.ts")).workoutFor(app, "mines", { type: "course" })),
            skip: () => app.open(() => this.#skipCourse()),
          }
        : {
            label: "Train Minesweeper",
            about: "Puzzles from your games, and insights",
            choose: () => app.open(async () => (await import("../train/hub.ts")).hubScreen(app, "mines")),
          },
      {
        label: "Train Tetris",
        about: "Puzzles, openers and the editor",
        choose: () => app.open(async () => (await import("../train/hub.ts")).hubScreen(app, "tetris")),
      },
      this.#saves > 1 && {
        label: "Unfinished games",
        about: `${this.#saves} games are waiting`,
        choose: () => app.open(async () => (await import("./saves.ts")).savesScreen(app)),
      },
      {
        label: "History",
        about: "Records, progress and replays",
        choose: () => app.open(async () => (await import("./history.ts")).historyScreen(app)),
      },
      {
        label: "Settings",
        about: "Keys, handling and colours",
        choose: () => app.open(async () => (await import("./settings.ts")).settingsScreen(app)),
      },
      {
        label: "Tetris handling",
        about: "Feel auto-shift while you set it",
        choose: () => app.open(async () => new (await import("../tetris/handling.ts")).HandlingScreen(app)),
      },
      { label: "Quit", about: "", choose: () => app.pop() },
    ];
    return items.filter((item) => item !== false);
  }

  #aboutSize(): string {
    if (this.#size === CUSTOM) return "Any board up to 255 by 255";
    const { width, height, mines } = parseSize(this.#size);
    return `${width} by ${height}, ${mines} mines`;
  }

  /** The rows change with the number of saves, and the selection stays on its own. */
  async #countSaves(): Promise<void> {
    const { length } = await this.#app.archive.saves();
    const label = this.#items()[this.#list.selected]?.label;
    this.#saves = length;
    this.#list.selected = Math.max(
      0,
      this.#items().findIndex((item) => item.label === label),
    );
    this.#app.redraw();
  }

  async #readRecord(): Promise<void> {
    const app = this.#app;
    const statistics = await app.archive.use(statisticsOrNone);
    this.#streak = streakOn(statistics, DAILY_MINES, dailySeed(app.host));
    this.#isNewcomer = await isNewcomer(app, statistics, this.#saves);
    app.redraw();
  }

  async #skipCourse(): Promise<undefined> {
    await skipCourse(this.#app);
    await this.#readRecord();
  }

  async #tidy(): Promise<void> {
    const count = await tidySaves(this.#app);
    if (count === 0) return;
    await this.#countSaves();
    this.#app.notify({ type: "tidied", count });
  }
}
