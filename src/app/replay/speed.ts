import type { Command } from "../settings/bindings.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const STEPS: Partial<Record<Command, number>> = { "replay.faster": 1, "replay.slower": -1 };

export function nextSpeed(speed: number, command: Command): number {
  return SPEEDS[SPEEDS.indexOf(speed) + (STEPS[command] ?? 0)] ?? speed;
}
