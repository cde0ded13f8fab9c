import type { GameTypes } from "../../core/game.ts";
import { formatResult, isTimed } from "../../core/summary.ts";
import type { GhostScene } from "../play/ghost.ts";

/** What there is to beat or, at the end, who won. */
export function wordGhost<P extends GameTypes>({ name, target, verdict }: GhostScene<P>): string {
  const { unit, result } = target;
  const [who, subject] = name ? [name, name] : ["the ghost", "The ghost"];
  if (!verdict)
    return result === null
      ? `${subject} did not finish`
      : `To beat: ${formatResult(unit, result)}${name ? `, by ${name}` : ""}`;
  const { winner, margin } = verdict;
  if (winner === "nobody") return `A dead heat with ${who}`;
  const by = margin && (isTimed(unit) ? `${(margin / 1000).toFixed(3)} s` : formatResult(unit, margin));
  return `${winner === "player" ? `You beat ${who}` : `${subject} wins`}${by ? ` by ${by}` : ""}`;
}
