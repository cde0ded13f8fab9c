import { USUAL_ADDRESS } from "../../../app/files/address.ts";
import { boardIn, type Input, minesGameIn, recordingIn, signedGameIn, sketchIn } from "../../../app/files/input.ts";
import { formatLink, type Purpose } from "../../../app/files/link.ts";
import { share, sharePosition } from "../../../app/files/share.ts";
import { asGameOf } from "../../../app/games/kind.ts";
import { claimed } from "../../../app/games/match.ts";
import { tetrisKind } from "../../../app/games/tetris.ts";
import type { Services } from "../../../app/services.ts";
import { asInputError, InputError } from "../../../core/errors.ts";
import { formatReplay } from "../../../core/record/replay.ts";
import { formatBoardUrl } from "../../../mines/formats/board-url.ts";
import { formatMbf } from "../../../mines/formats/mbf.ts";
import { readName } from "../../../mines/formats/names.ts";
import { formatRawvf } from "../../../mines/formats/replays/rawvf-writer.ts";
import { formatTathamId } from "../../../mines/formats/tatham.ts";
import { formatBoard } from "../../../mines/formats/text/board.ts";
import { formatMineFile } from "../../../mines/formats/text/position.ts";
import { totalOf, withTotal } from "../../../mines/formats/text/sketch.ts";
import type { Choice } from "../../../net/match/replay.ts";
import { formatFumen } from "../../../tetris/fumen/write.ts";
import { castLines } from "../../../tui/cast.ts";
import { viewsOf } from "../../../tui/routes.ts";
import { write } from "../../output.ts";
import { openServices } from "../../services.ts";
import { UsageError } from "../../usage.ts";
import { chosenGame, nameOf, openInput, reveal } from "./inputs.ts";

interface LinkOptions {
  readonly base?: string;
  readonly as?: Purpose;
}

/** A writer refuses an input before it gives its first piece, so a refusal leaves no half-written file. */
type Writer = (input: Input, services: Services, options: LinkOptions) => Pieces | Promise<Pieces>;
type Pieces = Iterable<string | Uint8Array>;

const WRITERS = {
  async rawvf(input) {
    const player = input.kind === "replay" ? await readName(input.player) : undefined;
    return [formatRawvf(minesGameIn(input), boardIn(input), player)];
  },
  mbf: (input) => [formatMbf(boardIn(input))],
  mine(input) {
    const sketch = sketchIn(input);
    if (totalOf(sketch) !== undefined) return [formatMineFile(withTotal(sketch))];
    throw new InputError('this position does not say how many mines there are: put a line such as "10 mines" above it');
  },
  tatham: (input) => [`${formatTathamId(boardIn(input))}\n`],
  url: (input) => [`${formatBoardUrl(boardIn(input))}\n`],
  board: (input) => [formatBoard(boardIn(input))],
  fumen(input) {
    const game = asGameOf(tetrisKind, recordingIn(input));
    if (!game) throw new InputError("a fumen shows one player's game of Tetris");
    return [formatFumen(game.playthrough.toReplay())];
  },
  cast: async (input, { settings }) => castLines(recordingIn(input), await viewsOf(recordingIn(input)), settings),
  replay(input) {
    const { kind, playthrough } = recordingIn(input);
    return [formatReplay(kind.game, playthrough.toReplay())];
  },
  async link(input, { settings }, { base = USUAL_ADDRESS, as }) {
    const isPosition = input.kind === "position" || (input.kind === "board" && as === "position");
    const shared =
      isPosition && (as ?? "position") === "position"
        ? sharePosition(withTotal(sketchIn(input)))
        : share(await signedGameIn(input), as ?? "replay", settings.get("name"));
    return [`${await formatLink(base, shared)}\n`];
  },
} satisfies Record<string, Writer>;

/** The other formats hold one game. */
const TAKE_MATCHES = ["replay", "link", "cast"];

async function narrowed(
  file: string,
  input: Input,
  choice: Choice,
  needsOne: boolean,
  { settings }: Services,
): Promise<Input> {
  if (input.kind !== "replay" && (choice.round ?? choice.player) === undefined) return input;
  const whole = claimed(await signedGameIn(input), settings);
  const recording = chosenGame(file, whole, choice, needsOne);
  return recording === whole ? input : { kind: "replay", format: "replay", recording };
}

export async function exportGame(
  file: string,
  { to, round, player, ...options }: LinkOptions & Choice & { to: keyof typeof WRITERS },
): Promise<void> {
  if (to !== "link" && (options.base ?? options.as) !== undefined)
    throw new UsageError("--base and --as are for --to link");
  const services = await openServices();
  const input = await narrowed(
    file,
    await openInput(file, services),
    { round, player },
    !TAKE_MATCHES.includes(to),
    services,
  );
  let pieces: Pieces;
  try {
    pieces = await WRITERS[to](input, services, options);
  } catch (error) {
    throw asInputError(error).at(`${nameOf(file)} cannot be written as ${to}`);
  }
  if (to === "mbf" && process.stdout.isTTY) {
    throw new InputError('MBF is not text, so send it to a file: add "> board.mbf" to the command');
  }
  await reveal(input, "board", services);
  for (const piece of pieces) await write(piece);
}
