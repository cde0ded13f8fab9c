import { asGameOf, type Recording } from "../../../app/games/kind.ts";
import { fromRound, matchKind } from "../../../app/games/match.ts";
import { verdictOf, wordMatch, wordRefusals } from "../../../app/words/match.ts";
import { within } from "../../../core/errors.ts";
import { rankingOf } from "../../../net/match/ranking.ts";
import type { Choice } from "../../../net/match/replay.ts";
import { table } from "../../../tui/ui/text.ts";
import { print, printJson } from "../../output.ts";
import { missingTerminal, openServices } from "../../services.ts";
import { chosenGame, loadGame, nameOf } from "./inputs.ts";

function heading(recording: Recording): string {
  const { kind, playthrough } = recording;
  const state = asGameOf(matchKind, recording)?.playthrough.state;
  if (state) return `${wordMatch(state.setup)}: ${(state.isClosed && verdictOf({ state })?.text) || "unfinished"}`;
  const { mode, outcome } = kind.summarise(playthrough.state);
  const note = playthrough.practice.size > 0 ? ` (practice: ${[...playthrough.practice].join(", ")})` : "";
  return `${kind.label}, ${mode}: ${outcome}${note}`;
}

export function recordingText(recording: Recording): string {
  return [heading(recording), ...table(recording.kind.figures(recording.playthrough.state))].join("\n");
}

function recordingJson(recording: Recording): object {
  const { state, practice } = recording.playthrough;
  const { game, mode, outcome, timeMs, figures } = recording.kind.summarise(state);
  const match = asGameOf(matchKind, recording)?.playthrough.state;
  return {
    game,
    mode,
    outcome,
    timeMs,
    practice: [...practice],
    ...figures,
    ranking: match && rankingOf(match),
    leftOut: match?.setup.tetrio && wordRefusals(match.setup),
  };
}

export async function replay(file: string, { json, ...choice }: Choice & { json?: boolean }): Promise<void> {
  const services = await openServices();
  const whole = await loadGame(file, services);
  const { round, player } = choice;
  const isSideBySide = round !== undefined && player === undefined && !json && !missingTerminal();
  const recording =
    (isSideBySide && within(nameOf(file), () => fromRound(whole, round))) || chosenGame(file, whole, choice);
  if (json) return printJson(recordingJson(recording));
  if (missingTerminal()) return print(recordingText(recording));
  return (await import("../../terminal/full-screen.ts")).runFullScreen(services, { to: "replay", recording });
}
