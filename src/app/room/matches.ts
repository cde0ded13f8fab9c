import { isPlaying } from "../../net/match/state.ts";
import { INTERVAL_MS, type LiveMatch } from "../../net/room/live-match.ts";
import type { Services } from "../services.ts";
import { type FiledMatch, fileMatch } from "./filing.ts";

/** Follows a room's matches as one member has them, and files each when it ends for them. */
export class Matches {
  /** The one that is on, and this member's seat in it. */
  current: { readonly live: LiveMatch; readonly seat: number | undefined } | undefined;
  filed: FiledMatch | undefined;
  readonly #services: Services;
  #last: { readonly live: LiveMatch; readonly shownUntil: number } | undefined;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Whether to go now would give a match up. It would not once their game in its only round is over. */
  get hasStake(): boolean {
    const { live, seat } = this.current ?? {};
    if (!live || seat === undefined || live.state.seats[seat].hasLeft || live.resigned.has(seat)) return false;
    return isPlaying(live.state, seat) || live.state.round === 0 || live.state.setup.terms.rounds > 1;
  }

  /** A match stays on show for a moment past its end. */
  shownAt(now: number): LiveMatch | undefined {
    return this.current?.live ?? (this.#last && now < this.#last.shownUntil ? this.#last.live : undefined);
  }

  /** Takes the room's match as it now is, and says what has come of that. */
  follow(live: LiveMatch | undefined, who: number | undefined): "begun" | "noBoard" | undefined {
    const before = this.current?.live;
    if (before && (before !== live || before.state.isClosed)) this.end();
    if (!live || this.current) return undefined;
    if (live === this.#last?.live) return live === before && live.state.round === 0 ? "noBoard" : undefined;
    const seat = live.seatOf(who);
    if (!live.state.isClosed) {
      this.current = { live, seat };
      return "begun";
    }
    // One that ended before they came is theirs only if they played it, as they have after a reload.
    this.#last = { live, shownUntil: 0 };
    if (seat !== undefined && live.state.round > 0) this.filed = fileMatch(this.#services, live, seat);
    return undefined;
  }

  /** A player keeps it as far as it came, and a spectator only if it has ended. */
  end({ givenUp = false } = {}): void {
    if (!this.current) return;
    const { live, seat } = this.current;
    const { round, isClosed } = live.state;
    this.current = undefined;
    this.#last = { live, shownUntil: round > 0 && isClosed ? this.#services.host.now() + INTERVAL_MS : 0 };
    if (round > 0 && (isClosed || seat !== undefined)) this.filed = fileMatch(this.#services, live, seat, givenUp);
  }
}
