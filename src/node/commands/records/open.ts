import { openingFor } from "../../../app/files/open.ts";
import { obstacleToRace, race } from "../../../app/replay/race.ts";
import type { Services } from "../../../app/services.ts";
import { asInputError } from "../../../core/errors.ts";
import { hasInvitation } from "../../../net/invitation.ts";
import { openServices, requireTerminal } from "../../services.ts";
import { runFullScreen } from "../../terminal/full-screen.ts";
import { loadGame, nameOf, openInput, reveal } from "./inputs.ts";

async function openRace(file: string, services: Services): Promise<void> {
  const recording = await loadGame(file, services);
  const obstacle = obstacleToRace(recording);
  if (obstacle) throw obstacle.at(nameOf(file));
  requireTerminal("a race", ' "minofield replay" works without one.');
  await reveal({ recording }, "retry", services);
  return runFullScreen(services, race(services, recording));
}

export async function open(file: string, options: { readonly race?: boolean }): Promise<void> {
  if (hasInvitation(file)) return (await import("../rooms/join.ts")).join(file, {});
  const services = await openServices();
  if (options.race) return openRace(file, services);
  const input = await openInput(file, services);
  const opening = await openingFor(services, input).catch((error) => {
    throw asInputError(error).at(nameOf(file));
  });
  requireTerminal("opening a game", ' "minofield replay" and "minofield mines solve" work without one.');
  return runFullScreen(services, opening);
}
