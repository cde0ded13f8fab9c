import { createHash } from "node:crypto";
import { startPilot } from "../../app/room/pilot.ts";
import { messageOf } from "../../core/errors.ts";
import { secret } from "../../net/invitation.ts";
import type { Facilities } from "../../net/server/facilities.ts";
import { createWork } from "../work/create.ts";

/** `warn` is told of faults. Dealing and the bots have a thread each, so neither holds up the rooms or the other. */
export function createFacilities(warn: (message: string) => void): Facilities {
  const report = (error: unknown) => warn(messageOf(error));
  const timers = {
    now: () => Date.now(),
    after(ms: number, work: () => void) {
      const timeout = setTimeout(() => {
        try {
          work();
        } catch (error) {
          report(error);
        }
      }, Math.ceil(ms));
      return () => clearTimeout(timeout);
    },
  };
  const [dealer, bots] = [createWork(), createWork()];
  return {
    ...timers,
    report,
    hash: (token) => createHash("sha256").update(token).digest("base64url").slice(0, 22),
    seed: () => secret(16),
    async deal(size, seed) {
      const setup = { ...size, seed, firstClick: "open", noGuess: true } as const;
      const { start = [0, 0], layout } = await dealer.run("seededBoard", setup).result;
      return { start, layout };
    },
    seatBot: (game, level) => startPilot({ ...timers, work: bots }, game, level),
  };
}
