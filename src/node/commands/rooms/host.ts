import { type GameChoice, usualTerms } from "../../../app/room/choices.ts";
import { choice } from "../../../app/settings/kinds.ts";
import { within } from "../../../core/errors.ts";
import { parseSize } from "../../../mines/size.ts";
import { newInvitation, parseAddress } from "../../../net/invitation.ts";
import { checkRoomSize, ROOM_MODES } from "../../../net/match/terms.ts";
import type { RulesetName } from "../../../tetris/rulesets/names.ts";
import { openServices } from "../../services.ts";
import { checkUsage, UsageError } from "../../usage.ts";
import { attend } from "./attend.ts";
import { type PlayerOptions, playerOf } from "./join.ts";

interface HostOptions extends PlayerOptions {
  readonly server?: string;
  readonly host?: string;
  readonly port?: number;
  readonly players?: number;
  readonly rounds?: number;
  readonly rules?: RulesetName;
  readonly together?: boolean;
  readonly bots?: number;
  readonly level?: number;
}

function choiceOf(game: GameChoice["game"], kind: string | undefined, { together, rules }: HostOptions): GameChoice {
  if (rules && (game === "mines" || (kind ?? "versus").toLowerCase() !== "versus"))
    throw new UsageError("--rules is for tetris versus");
  if (game === "mines")
    return { game, together, size: kind === undefined ? undefined : checkRoomSize(parseSize(kind)) };
  if (together) throw new UsageError("--together is for mines");
  return {
    game,
    ruleset: rules,
    mode: kind === undefined ? undefined : within("a room's mode", () => choice(ROOM_MODES).parse(kind)),
  };
}

export async function host(game: GameChoice["game"], kind: string | undefined, options: HostOptions): Promise<void> {
  const { server: named, players, bots = 0 } = options;
  const chosen = checkUsage(() => choiceOf(game, kind, options));
  const base = named === undefined ? undefined : checkUsage(() => within("--server", () => parseAddress(named)));
  if (players === 1 && bots === 0) throw new UsageError("a match takes two: give --players 2, or add --bots");
  const player = playerOf(options);
  const services = await openServices();
  const usual = usualTerms(services.settings, chosen);
  const terms = { ...usual, bots, rounds: options.rounds ?? usual.rounds, botLevel: options.level ?? usual.botLevel };
  const server = base ? undefined : await (await import("../../rooms/server.ts")).RoomServer.start(options);
  const invitation = newInvitation(base ?? server?.address ?? "");
  return attend(services, { invitation, charter: { terms, startsAt: players }, server, ...player }, options.json);
}
