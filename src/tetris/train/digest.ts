// What one game shows of its player.
import { addTo, type Digest, roundedTallies, type Tally } from "../../core/training.ts";
import { isDamage } from "../advice/harm.ts";
import { canJudge } from "../bot/situation.ts";
import { cellsOf } from "../geometry/piece.ts";
import { DROPS } from "../moves/routes.ts";
import { judgePlacements, type Verdict, WIDTHS } from "../review/judge.ts";
import { type AnyReplay, turnsOf } from "../review/turns.ts";
import type { Theme } from "./task.ts";

/** Of a longer game, only the beginning is judged. */
const MOST_PIECES = 600;
const PUZZLES = { most: 3, leastCost: 2.5 };

/** A move that did damage is of the kind that it damaged, and any other of the kind that the best plan was. */
export function themeOf({ aim, harm, reason }: Pick<Verdict, "aim" | "harm" | "reason">): Theme {
  if (harm?.type === "buriedGarbage" || aim.type === "dig") return "dig";
  if (harm?.type === "spoiledSlot") return "tspin";
  if (reason.type === "perfectClear" || reason.type === "clearsField") return "perfect-clear";
  if (isDamage(harm)) return "stacking";
  if (reason.type === "makesSlot" || ("spin" in reason && reason.spin !== "none")) return "tspin";
  return reason.type === "digs" ? "dig" : "stacking";
}

export function digestOf(replay: AnyReplay): Digest {
  const turns = turnsOf(replay);
  const skills: Record<string, Tally> = {};
  const counts: Record<string, number> = {};
  const verdicts: Verdict[] = [];
  for (const verdict of turns[0] && canJudge(turns[0].state) ? judgePlacements(replay, WIDTHS.quick, turns) : []) {
    if (verdicts.push(verdict) > MOST_PIECES) break;
    const { harm, ms, aim, number } = verdict;
    const { lock, keys } = turns[number];
    // A piece that was left to gravity, or that came as a countdown ended, says nothing of how long it takes.
    const time = number > 0 && keys.at(-1)?.button === "hardDrop" ? ms : undefined;
    addTo(skills, themeOf(verdict), harm !== undefined, time);
    if (harm) counts[harm.type] = (counts[harm.type] ?? 0) + 1;
    // Finesse has nothing to say of the NES, or of a tuck or a spin.
    if (aim.type === "nes" || keys.some(({ button }) => DROPS.includes(button))) continue;
    const column = 1 + Math.min(...cellsOf(lock.piece).map(([x]) => x));
    for (const name of [`piece ${lock.piece.shape.name}`, `column ${column}`]) addTo(skills, name, !!lock.fault, time);
  }
  const occasions = verdicts
    .filter(({ harm, cost, aim }) => harm && cost >= PUZZLES.leastCost && aim.type !== "nes")
    .sort((a, b) => b.cost - a.cost)
    .slice(0, PUZZLES.most)
    .map((verdict) => ({
      action: verdict.action,
      theme: themeOf(verdict),
      cause: "mistake" as const,
      key: verdict.number,
    }));
  return { skills: roundedTallies(skills), style: "plain", occasions, counts };
}
