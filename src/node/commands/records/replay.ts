import { recordingJson, recordingText } from "../../../tui/ui/describe.ts";
import { print, printJson } from "../../output.ts";
import { missingTerminal, openServices } from "../../services.ts";
import { loadGame } from "./inputs.ts";

export async function replay(file: string, { json }: { json?: boolean }): Promise<void> {
  const services = await openServices();
  const recording = await loadGame(file, services);
  if (json) return printJson(recordingJson(recording));
  if (missingTerminal()) return print(recordingText(recording));
  return (await import("../../terminal/full-screen.ts")).runFullScreen(services, { to: "replay", recording });
}
