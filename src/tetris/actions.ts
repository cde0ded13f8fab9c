// An action as it stands in a replay.
import { type Arrival, BUTTONS, type Input, MOST_ARRIVING, type TetrisAction } from "./state.ts";

const PREFIXES = { press: "+", release: "-", tap: "", repeat: "~" } as const;
const CHARGED = "^";

export function formatAction(action: TetrisAction): string {
  if ("button" in action) return (action.isCharged ? CHARGED : PREFIXES[action.type]) + action.button;
  if (action.type !== "garbage") return action.type;
  return [action.type, action.lines, action.waitMs, action.hole].filter((part) => part !== undefined).join(" ");
}

const FIXED: readonly TetrisAction[] = [
  ...BUTTONS.flatMap((button) => Object.keys(PREFIXES).map((type) => ({ type, button }) as Input)),
  { type: "press", button: "left", isCharged: true },
  { type: "press", button: "right", isCharged: true },
  { type: "finish" },
  { type: "resign" },
];
const ACTIONS = new Map(FIXED.map((action) => [formatAction(action), action]));

function parseArrival(text: string): Arrival | undefined {
  const [, lines, waitMs, hole] = /^garbage ([1-9]\d*)(?: (\d{1,7})(?: (\d))?)?$/.exec(text) ?? [];
  if (!(Number(lines) <= MOST_ARRIVING)) return undefined;
  return {
    type: "garbage",
    lines: Number(lines),
    ...(waitMs && { waitMs: Number(waitMs) }),
    ...(hole && { hole: Number(hole) }),
  };
}

export function parseAction(text: string): TetrisAction | undefined {
  return ACTIONS.get(text) ?? parseArrival(text);
}
