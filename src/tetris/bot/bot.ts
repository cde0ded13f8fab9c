import { randomStream } from "../../core/random.ts";
import { WIDTH } from "../moves/rows.ts";
import { goalFor } from "./goal.ts";
import type { Strength } from "./levels.ts";
import { Search } from "./search.ts";
import type { Choice, Situation } from "./situation.ts";

export interface Thought {
  /** `undefined` if it has no move. */
  readonly choice: Choice | undefined;
  readonly nodes: number;
}

/** Our bot or an outside one. One that cannot go on throws an `InputError` that says why, and forfeits. */
export interface Bot {
  readonly name: string;
  /** It has forfeited, and cannot be asked again. */
  readonly isGone?: boolean;
  think(situation: Situation): Promise<Thought>;
  close(): void;
}

/** The column that this piece goes in whatever the stack, which `slips` in a hundred have. */
function slipColumn({ queue, field }: Situation, slips: number): number | undefined {
  if (slips === 0) return undefined;
  const random = randomStream(queue + field.join(""), "slips");
  return random.below(100) < slips ? 1 + random.below(WIDTH - 2) : undefined;
}

/**
 * The same situation always gets the same thought, because the budget is the beam's size and not time. `allows` limits
 * the choice.
 */
export function think(situation: Situation, level: Strength, allows?: (choice: Choice) => boolean): Thought {
  const { width, depth, slips = 0 } = level;
  const beam = { ...goalFor(situation, level), width, depth, allows };
  const column = slipColumn(situation, slips);
  const isSlip = (choice: Choice) => choice.x === column && (allows?.(choice) ?? true);
  const slip = column === undefined ? undefined : new Search(situation, { ...beam, allows: isSlip }).work();
  const search = slip?.line.length ? slip : new Search(situation, beam).work();
  return { choice: search.line[0], nodes: search.nodes };
}
