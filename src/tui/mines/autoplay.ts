import { Pace } from "../../app/replay/pace.ts";
import type { Command } from "../../app/settings/bindings.ts";
import { positionOf } from "../../mines/clicks.ts";
import { layoutFor } from "../../mines/deal.ts";
import { mines } from "../../mines/game.ts";
import { type Cell, cellAt, indexOf } from "../../mines/grid.ts";
import { firstMove } from "../../mines/layout.ts";
import { Mark } from "../../mines/position.ts";
import { gameOfRun } from "../../mines/solver/autoplay.ts";
import type { Click, MinesSetup, MinesState } from "../../mines/state.ts";
import { percent } from "../../mines/words/proof.ts";
import type { App, Screen } from "../screen.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Extent, Frame } from "../terminal/frame.ts";
import { drawFooter } from "../ui/prompts.ts";
import { whole } from "../ui/text.ts";
import { Ink } from "../ui/theme.ts";
import type { Zoom } from "../ui/zoom.ts";
import { MinesStage } from "./stage.ts";

const CLICK_MS = 60;
const GUESS_MS = 1200;
const END_MS = 2500;

/** The solver playing game after game. They are the games that a bulk run with the same seed plays. */
export class AutoplayScreen implements Screen {
  readonly contexts = ["replay"] as const;
  readonly #app: App;
  readonly #setup: MinesSetup;
  readonly #stage: MinesStage;
  readonly #pace: Pace;
  #state: MinesState;
  #planned: Click[] = [];
  #guess: { cell: Cell; risk: number } | undefined;
  #games = 0;
  #wins = 0;

  constructor(app: App, setup: MinesSetup) {
    this.#app = app;
    this.#setup = setup;
    this.#stage = new MinesStage(app);
    this.#pace = new Pace(app, () => this.#step());
    this.#state = this.#deal();
  }

  get zoom(): Zoom {
    return this.#stage.zoom;
  }

  minimum = (): Extent => ({ width: 40, height: 12 });
  offers = (command: Command): boolean => Pace.offers(command);
  wakeAt = (): number => this.#pace.wakeAt;
  tick = (): void => this.#pace.tick();

  update(_event: InputEvent, command: Command | undefined): void {
    this.#pace.perform(command);
  }

  draw(frame: Frame): void {
    const guess = this.#guess;
    const { outcome } = this.#state;
    const news = guess
      ? `A guess, with a risk of ${percent(guess.risk)}. `
      : outcome === "unfinished"
        ? ""
        : `The solver ${outcome}. `;
    const lights = new Map(guess ? [[indexOf(this.#setup, guess.cell), { text: "?", background: Ink.riskLight }]] : []);
    const annotation = { text: `${news}Won ${this.#wins} of ${this.#games}. ${this.#pace.status}`, lights };
    this.#stage.advise = () => annotation;
    this.#stage.draw(frame, { ...whole(frame), height: frame.height - 1 }, { state: this.#state });
    drawFooter(frame, this.#app, Pace.PROMPTS);
  }

  #deal(): MinesState {
    const setup = gameOfRun(this.#setup, this.#games);
    const first = firstMove(setup, setup.firstClick);
    this.#planned = [{ type: "open", cell: cellAt(setup, first) }];
    return mines.step(mines.start(setup), 0, { type: "lay", layout: layoutFor(setup, first) }).state;
  }

  /** Does one thing, and says how long to show it. */
  async #step(): Promise<number> {
    if (this.#state.outcome !== "unfinished") this.#state = this.#deal();
    const isHidden = ({ cell }: Click) => this.#state.cells[indexOf(this.#setup, cell)] === Mark.hidden;
    this.#planned = this.#planned.filter(isHidden);
    if (this.#planned.length === 0) {
      const { safe, mines: found, best, probabilities } = await this.#app.host.work("analyse", positionOf(this.#state));
      const opens = safe.length > 0 || !best ? safe : [best];
      this.#planned = [
        ...found.map((cell): Click => ({ type: "flag", cell })),
        ...opens.map((cell): Click => ({ type: "open", cell })),
      ].filter(isHidden);
      if (safe.length === 0 && best) {
        this.#guess = { cell: best, risk: probabilities[best[0]][best[1]] ?? 0 };
        this.#stage.moveCursor(best);
        return GUESS_MS;
      }
    }
    const click = this.#planned.shift();
    this.#guess = click?.type === "flag" ? this.#guess : undefined;
    this.#state = mines.step(this.#state, this.#state.time + CLICK_MS, click).state;
    this.#stage.see([], click);
    if (this.#state.outcome === "unfinished") return CLICK_MS;
    this.#games++;
    this.#wins += Number(this.#state.outcome === "won");
    return END_MS;
  }
}
