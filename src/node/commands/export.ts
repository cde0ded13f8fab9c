import { castLines } from "../../app/cast.ts";
import { formatReplay } from "../../core/replay.ts";
import { write } from "../output.ts";
import { openServices } from "../services.ts";
import { loadGame } from "./inputs.ts";

export async function exportGame(file: string, { to }: { to: string }): Promise<void> {
  const services = await openServices();
  const recording = await loadGame(file, services);
  if (to === "cast") for (const line of castLines(recording, services.settings)) await write(line);
  else await write(formatReplay(recording.title.game, recording.playthrough.toReplay()));
}
