// Games, boards and positions that come from a link, a file, a pasted text or the store.
import type { Opening } from "../../app/controller.ts";
import { isBackup } from "../../app/files/backup.ts";
import { type Input, parseInput, signedGameIn } from "../../app/files/input.ts";
import { hasLink } from "../../app/files/link.ts";
import { openingFor } from "../../app/files/open.ts";
import { storedGame } from "../../app/store/saved-games.ts";
import { decodeText } from "../../core/decode.ts";
import { asInputError, InputError } from "../../core/errors.ts";
import { LIMITS, TOO_LARGE } from "../../core/limits.ts";
import { isReplay } from "../../core/record/replay-reader.ts";
import { printable } from "../../core/text.ts";
import { hasInvitation } from "../../net/invitation.ts";
import { hasFumen } from "../../tetris/fumen/find.ts";
import { isTetrioFile } from "../../tetris/tetrio/detect.ts";
import type { App } from "../app.ts";
import { rememberedGame } from "../game/start.ts";
import { pageFor } from "../openings.ts";
import type { DroppedFile, Page, Visit } from "../router.ts";

/** Enough of a file to tell a backup by. */
const HEAD_BYTES = 1000;

const placeOf = ({ name }: { name: string }) => printable(name) || "The text";

/** A game that this entry of the tab's history had begun goes on, with its ghost. */
async function openedInput(app: App, input: Input, visit: Partial<Visit>): Promise<Page | Opening> {
  if (visit.route === "review") return { to: "review", recording: await signedGameIn(input) };
  if (visit.route === "replay" && input.kind === "replay")
    return { to: "replay", recording: await signedGameIn(input) };
  const isRace = visit.route === "challenge" && input.kind === "replay";
  const opening = await openingFor(app, isRace ? { ...input, purpose: "challenge" } : input);
  return opening.to === "play" ? { ...opening, ...(await rememberedGame(app, visit)) } : opening;
}

async function openedFile(app: App, file: DroppedFile, visit: Partial<Visit>): Promise<Page | Opening> {
  const choosing = () => import("./choose.tsx");
  const numberIn = (name: string) => (visit.query?.has(name) ? Number(visit.query.get(name)) : undefined);
  const text = decodeText(file.bytes);
  if (!isTetrioFile(text) && hasFumen(text) && !isReplay(text) && !hasLink(text))
    return (await choosing()).fumenPage(text);
  const whole = await parseInput(file.bytes, file.name, placeOf(file));
  const input = whole.kind === "several" ? whole.items[(numberIn("board") ?? 0) - 1] : whole;
  if (!input) return (await choosing()).boardsPage(file, whole.kind === "several" ? whole.items : []);
  const mines = numberIn("mines");
  const told =
    input.kind === "position" && mines !== undefined
      ? { ...input, sketch: { ...input.sketch, mines, doubt: undefined } }
      : input;
  try {
    return await openedInput(app, told, visit);
  } catch (error) {
    if (asInputError(error).code === "needsTotal") return (await choosing()).totalPage(file, numberIn("board"));
    throw asInputError(error).at(placeOf(file));
  }
}

export async function openedRoute(app: App, visit: Visit): Promise<Page | Opening> {
  const { route, rest, file } = visit;
  if (route === "file" || rest === "file") {
    if (file) return openedFile(app, file, visit);
    throw new InputError("this address stands for a file that is no longer at hand. Drop it here again");
  }
  const link = `#/${route}/${rest}`;
  if (hasLink(link)) return openedInput(app, await parseInput(new TextEncoder().encode(link), ""), visit);
  if (!/^\d{8}-/.test(rest) && (rest.length < 3 || rest.includes(".")))
    throw new InputError("this link is cut off or damaged");
  const recording = await storedGame(app, rest);
  if (recording && route === "challenge")
    return openedInput(app, { kind: "replay", format: "replay", recording }, visit);
  if (recording) return { to: route === "review" ? "review" : "replay", recording };
  throw new InputError("that game is not stored in this browser. To send a game, use its Share button");
}

/** The page in hand stays until the file is known to be good. */
export async function takeFile(app: App, given: DroppedFile | File): Promise<void> {
  const { name } = given;
  const blob = given instanceof File ? given : new Blob([given.bytes.slice()]);
  const bytesOf = async (part: Blob) => {
    const buffer = await part.arrayBuffer().catch(() => undefined);
    if (!buffer) throw new InputError("this cannot be read").at(placeOf(given));
    return new Uint8Array(buffer);
  };
  const backups = () => import("./backup.ts");
  if (isBackup(decodeText(await bytesOf(blob.slice(0, HEAD_BYTES)))))
    return (await backups()).restoreFrom(app, blob, placeOf(given));
  if (blob.size > LIMITS.fileBytes) throw new InputError(TOO_LARGE).at(placeOf(given));
  const file = { name, bytes: await bytesOf(blob) };
  const pasted = name ? "" : decodeText(file.bytes.subarray(0, HEAD_BYTES));
  if (hasInvitation(pasted) && !isReplay(pasted)) return (await import("../room/way-in.ts")).follow(app, pasted);
  if (/\.toml$/i.test(name)) return (await backups()).applyConfig(app, decodeText(file.bytes), placeOf(given));
  app.router.go("file", { file }, await pageFor(app, await openedFile(app, file, {})));
}
