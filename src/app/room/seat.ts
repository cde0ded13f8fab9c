// The player's hands on their own game in a round.
import type { MinesState } from "../../mines/state.ts";
import type { OwnGame } from "../../net/room/own-game.ts";
import { heldButtons } from "../../tetris/engine/held.ts";
import type { TetrisEvent, TetrisState } from "../../tetris/state.ts";
import { type HandMove, type HandScene, MinesHand } from "../play/mines-hand.ts";
import { buttonFor, type KeyInput, Pad } from "../play/pad.ts";
import type { Services } from "../services.ts";

export type SeatMove = KeyInput | HandMove;

export interface Seat {
  readonly hand?: HandScene;
  take(move: SeatMove): void;
  /** Lets go of every key and button, since their releases will not be seen. */
  letGo(): void;
  see(event: unknown): void;
}

const isKey = (move: SeatMove): move is KeyInput => typeof move === "object" && move.type === "key";

function tetrisSeat(services: Services, game: OwnGame): Seat {
  const state = () => game.state as TetrisState;
  const pad = new Pad(services, (input) => game.act(input));
  return {
    take(move) {
      if (isKey(move) && game.isLive) pad.update(move, buttonFor(move.command), state().rules);
    },
    letGo() {
      pad.forget();
      for (const button of heldButtons(state())) game.act({ type: "release", button });
    },
    see(event) {
      if ((event as TetrisEvent).type === "locked") pad.noteLock();
    },
  };
}

function minesSeat({ settings }: Services, game: OwnGame): Seat {
  const state = () => game.state as MinesState;
  const hand = new MinesHand(settings, state, (choose) => {
    const click = choose();
    hand.cursor = click.cell;
    game.act(click);
  });
  hand.moveTo(state().setup.start ?? [0, 0], true);
  return {
    get hand() {
      return hand.scene;
    },
    take(move) {
      if (!isKey(move) && game.isLive) hand.take(move);
    },
    letGo: () => hand.letGo(),
    see() {},
  };
}

/** The record may have a key down that was held when a page was reloaded. */
export function seatAt(services: Services, game: OwnGame): Seat {
  const seat = (game.match.state.setup.terms.game === "mines" ? minesSeat : tetrisSeat)(services, game);
  seat.letGo();
  return seat;
}
