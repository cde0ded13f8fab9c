import type { Controls } from "../../app/games/kind.ts";
import type { Session } from "../../app/play/session.ts";
import type { Command } from "../../app/settings/bindings.ts";
import { bestOf } from "../../app/store/standing.ts";
import { canJudge } from "../../tetris/bot/situation.ts";
import { summarise } from "../../tetris/results/summary.ts";
import type { TetrisEvent, TetrisTypes } from "../../tetris/state.ts";
import type { App } from "../screen.ts";
import type { InputEvent } from "../terminal/events.ts";
import type { Prompt } from "../ui/prompts.ts";
import { CANNOT_JUDGE, Coach } from "./coach.ts";
import { buttonFor, buttonsDown, Pad, releasesNote } from "./keys.ts";
import { TetrisStage } from "./stage.ts";

/** The history is read this long into the countdown, so that it does not hold up the first frame. */
const BEST_DELAY_MS = 100;

export class TetrisControls implements Controls<TetrisTypes> {
  readonly stage: TetrisStage;
  readonly #app: App;
  readonly #session: Session<TetrisTypes>;
  readonly #pad: Pad;
  #coach: Coach | undefined;

  constructor(app: App, session: Session<TetrisTypes>) {
    this.#app = app;
    this.#session = session;
    this.#pad = new Pad(app, (input) => session.act(input));
    this.stage = new TetrisStage(app);
    const summary = summarise(session.state);
    if (summary.unit !== "time") return;
    app.host.after(BEST_DELAY_MS, async () => {
      this.stage.best = (await bestOf(summary, app.host.data))?.figures;
    });
  }

  get prompts(): Prompt[] {
    const prompts: [Command, string][] = [
      ["tetris.finish", "finish"],
      ["tetris.turn_right", "turn"],
      this.offers("tetris.hard_drop") ? ["tetris.hard_drop", "drop"] : ["tetris.soft_drop", "down"],
      ["tetris.hold", "hold"],
    ];
    if (canJudge(this.#session.state)) prompts.push(["advice.hint", "coach"]);
    return prompts.filter(([command]) => this.offers(command));
  }

  offers(command: Command): boolean {
    const { rules, script } = this.#session.state;
    const button = buttonFor(command);
    if (command === "tetris.finish") return script.isOpenEnded === true;
    return button ? rules.buttons.includes(button) : command !== "advice.heat_map";
  }

  notes(): string[] {
    return this.#session.state.rules.timing.followsHolds ? [releasesNote(this.#app.releases)] : [];
  }

  see(events: readonly TetrisEvent[]): void {
    if (events.some(({ type }) => type === "locked")) this.#pad.noteLock();
  }

  letGo(): void {
    this.#pad.forget();
    for (const button of buttonsDown(this.#session.playthrough.actions)) this.#session.act({ type: "release", button });
  }

  update(event: InputEvent, command: Command | undefined): void {
    if (event.type !== "key") return;
    if (command === "tetris.finish" && this.offers(command)) this.#session.act({ type: "finish" });
    else if (command === "advice.hint" && event.phase === "press") this.#toggleCoach();
    else this.#pad.update(event, buttonFor(command), this.#session.state.rules);
  }

  #toggleCoach(): void {
    if (!canJudge(this.#session.state)) {
      this.#app.notify(CANNOT_JUDGE);
      return;
    }
    this.#coach ??= new Coach(this.#app);
    this.#coach.isOn = !this.#coach.isOn;
    this.#session.useAid("hint");
    this.stage.advise = (state) => this.#coach?.note(state);
  }
}
