import { guideAt, STEPS } from "../../../app/openers/fading.ts";
import { OpenerList } from "../../../app/openers/list.ts";
import { addOpener, removeOpener } from "../../../app/openers/own.ts";
import { newOpenerGame } from "../../../app/openers/start.ts";
import { aboutOpener, wordStep } from "../../../app/words/openers.ts";
import { decodeText } from "../../../core/decode.ts";
import { asInputError } from "../../../core/errors.ts";
import { quote } from "../../../core/text.ts";
import type { Side } from "../../../tetris/openers/opener.ts";
import type { TetrisSetup } from "../../../tetris/state.ts";
import { openersScreen } from "../../../tui/openers/list.ts";
import { table } from "../../../tui/ui/text.ts";
import { readInput } from "../../files.ts";
import { complaintOf } from "../../flags.ts";
import { print, printJson } from "../../output.ts";
import { openServices, requireTerminal } from "../../services.ts";
import { runFullScreen } from "../../terminal/full-screen.ts";
import { UsageError } from "../../usage.ts";
import { seedOf } from "../seed.ts";
import { startGame } from "../start-game.ts";

interface OpenerOptions extends Partial<TetrisSetup> {
  readonly opener?: string;
  readonly side?: Side;
  readonly daily?: boolean;
  readonly fumen?: string;
}

/** With no opener named, it shows the list. */
export async function playOpener({ opener, daily, fumen, ...choice }: OpenerOptions): Promise<void> {
  if (fumen !== undefined) throw new UsageError('a fumen is added first: "minofield tetris openers add NAME FUMEN"');
  const services = await openServices();
  const seed = seedOf({ ...choice, daily }, services.host);
  if (opener === undefined) {
    const [stray] = Object.entries(choice).find(([name, value]) => name !== "seed" && value !== undefined) ?? [];
    if (stray) throw new UsageError(`the list of openers does not take --${stray === "hold" ? "no-hold" : stray}`);
    requireTerminal("Tetris", ' "minofield tetris openers" lists the openers without one.');
    return runFullScreen(services, (app) => openersScreen(app, seed));
  }
  const game = await newOpenerGame(services, { ...choice, name: opener, seed }).catch((error) => {
    throw new UsageError(complaintOf(asInputError(error)));
  });
  requireTerminal("Tetris");
  return startGame(services, game, { daily });
}

export async function listOpeners({ json }: { json?: boolean }): Promise<void> {
  const { openers } = (await OpenerList.open(await openServices())).scene;
  if (!json) {
    const rows = openers.map((listed) => [listed.name, wordStep(listed.step), aboutOpener(listed)]);
    return print(
      table(rows, 3)
        .map((row) => row.trimEnd())
        .join("\n"),
    );
  }
  for (const { name, isOwn, step, rows } of openers)
    await printJson({ name, own: isOwn, step, guide: guideAt(step), learned: step >= STEPS.learned, rows });
}

export async function add(name: string, text: string): Promise<void> {
  const fumen = text === "-" ? decodeText(await readInput(text)) : text;
  const added = await addOpener(await openServices(), name, fumen);
  await print(`Added ${quote(added.name)}. "minofield tetris opener" has it in its list.`);
}

export async function remove(name: string): Promise<void> {
  await print(`Removed ${quote(await removeOpener(await openServices(), name))}.`);
}
