import type { Recording } from "../../../app/games/kind.ts";
import { table } from "../../../tui/ui/text.ts";
import { print, printJson } from "../../output.ts";
import { missingTerminal, openServices } from "../../services.ts";
import { loadGame } from "./inputs.ts";

function recordingText({ kind, playthrough: { state, practice } }: Recording): string {
  const { mode, outcome } = kind.summarise(state);
  const note = practice.size > 0 ? ` (practice: ${[...practice].join(", ")})` : "";
  return [`${kind.label}, ${mode}: ${outcome}${note}`, ...table(kind.figures(state))].join("\n");
}

function recordingJson({ kind, playthrough: { state, practice } }: Recording): object {
  const { game, mode, outcome, timeMs, figures } = kind.summarise(state);
  return { game, mode, outcome, timeMs, practice: [...practice], ...figures };
}

export async function replay(file: string, { json }: { json?: boolean }): Promise<void> {
  const services = await openServices();
  const recording = await loadGame(file, services);
  if (json) return printJson(recordingJson(recording));
  if (missingTerminal()) return print(recordingText(recording));
  return (await import("../../terminal/full-screen.ts")).runFullScreen(services, { to: "replay", recording });
}
