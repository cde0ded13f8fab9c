import { Fragment, render } from "preact";
import type { News, Opening } from "../app/controller.ts";
import type { Notice } from "../app/notices.ts";
import type { Services } from "../app/services.ts";
import type { SettingName } from "../app/settings/settings.ts";
import { wordNotice } from "../app/words/notices.ts";
import { formatReplay } from "../core/record/replay.ts";
import { type App, AppContext } from "./app.ts";
import { keyFor } from "./input/key-names.ts";
import { pageFor } from "./openings.ts";
import { problemPage, wordError } from "./pages/problem.tsx";
import { type DroppedFile, Router } from "./router.ts";
import { pageAt } from "./routes.ts";
import { applyLook, type Look, onLookChange } from "./ui/look.ts";
import { Sound } from "./ui/sound.ts";
import { ToastList, type Toasts } from "./ui/toasts.tsx";

/** The routes whose address is that of a recorded game, whichever way it is then shown. */
const RECORDED = ["replay", "review"];

/** Shows the router's page, with the messages over it. */
export class Shell implements App {
  readonly host;
  readonly archive;
  readonly settings;
  readonly report;
  readonly sound;
  readonly router = new Router(
    (visit) => pageAt(this, visit).catch(problemPage),
    () => this.redraw(),
  );
  look: Look;
  readonly #toasts: Toasts;

  constructor(services: Services, toasts: Toasts) {
    this.host = services.host;
    this.archive = services.archive;
    this.settings = services.settings;
    this.report = services.report;
    this.sound = new Sound(services.settings);
    this.look = applyLook(services.settings);
    this.#toasts = toasts;
    onLookChange(() => this.redraw());
  }

  change(name: SettingName, value: unknown): void {
    this.settings.change(name, value);
    this.redraw();
  }

  redraw(): void {
    const { page, turn } = this.router;
    this.look = applyLook(this.settings);
    render(
      <AppContext.Provider value={this}>
        <Fragment key={turn}>{page?.view()}</Fragment>
        <ToastList toasts={this.#toasts} />
      </AppContext.Provider>,
      document.body,
    );
  }

  notify(notice: Notice | string): void {
    this.#toasts.show(
      typeof notice === "string" ? notice : wordNotice(notice, (command) => keyFor(this.settings, command)),
    );
  }

  async attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.#toasts.show(wordError(error), { isProblem: true });
    }
  }

  open(opening: Opening, id?: string): void {
    this.attempt(async () => {
      const page = await pageFor(this, opening);
      const { route, rest } = this.router.visit;
      // A game in play gives itself its address.
      if (opening.to === "play" || opening.to === "study") return this.router.go("", {}, page);
      if (opening.to === "editor") return this.router.go("editor", {}, page);
      const file = opening.isMadeUp ? undefined : this.router.visit.file;
      const source = !opening.isMadeUp && (id ?? (RECORDED.includes(route) && rest));
      if (source) return this.router.go(`${opening.to}/${source}`, { file }, page);
      const { kind, playthrough } = opening.recording;
      const made = () => ({
        name: "",
        bytes: new TextEncoder().encode(formatReplay(kind.game, playthrough.toReplay())),
      });
      return this.router.go(`${opening.to}/file`, { file: file ?? made() }, page);
    });
  }

  take(file: DroppedFile | File): void {
    this.attempt(async () => (await import("./pages/opened.ts")).takeFile(this, file));
  }

  importGames(given: readonly (File | FileSystemEntry)[]): void {
    this.attempt(async () => (await import("./pages/importing.tsx")).startImport(this, given));
  }

  hear(news: News, id?: string): void {
    if (news.type === "notice") this.notify(news.notice);
    else if (news.type === "open") this.open(news.opening, id);
  }
}
