import type { Advice } from "../../tetris/bot/coach.ts";
import { keysTo, targetOf } from "../../tetris/bot/hands.ts";
import { situationOf } from "../../tetris/bot/situation.ts";
import type { TetrisState } from "../../tetris/state.ts";
import type { App, DrawContext } from "../screen.ts";
import { keyLines } from "./keys.ts";
import type { Note } from "./stage.ts";

export const CANNOT_JUDGE = "The bot judges only ordinary play under the modern rules, on the standard field.";

/** The bot's placement, its reason, and the keys from where the piece is now. */
export function noteOf(context: DrawContext, state: TetrisState, { choice, reason }: Advice): Note {
  const keys = keysTo(state, choice);
  const steps = keys ? keyLines(context, keys.slice(0, -1)) : [[["Out of reach now"] as const]];
  return { target: targetOf(state, choice), text: `It ${reason}.`, lines: steps };
}

/** While it is on, shows the bot's move for each piece. */
export class Coach {
  isOn = false;
  readonly #app: App;
  #asked: { field: TetrisState["field"]; holdUsed: boolean; advice?: Advice } | undefined;
  #shown: { piece: TetrisState["piece"]; advice: Advice; note: Note } | undefined;

  constructor(app: App) {
    this.#app = app;
  }

  note(state: TetrisState): Note | undefined {
    const { field, holdUsed, piece, outcome } = state;
    if (!this.isOn || !piece || outcome !== "unfinished") return undefined;
    if (this.#asked?.field !== field || this.#asked.holdUsed !== holdUsed) this.#ask(state);
    const advice = this.#asked?.advice;
    if (!advice) return undefined;
    if (this.#shown?.piece !== piece || this.#shown.advice !== advice)
      this.#shown = { piece, advice, note: noteOf(this.#app, state, advice) };
    return this.#shown.note;
  }

  async #ask(state: TetrisState): Promise<void> {
    const asked = { field: state.field, holdUsed: state.holdUsed };
    this.#asked = asked;
    const advice = await this.#app.host.work("advise", situationOf(state), state.goal.dug !== undefined);
    Object.assign(asked, { advice });
    this.#app.redraw();
  }
}
