// From an opener's name to a game.
import { InputError } from "../../core/errors.ts";
import { freshSeed } from "../../core/random.ts";
import { listOf, quote } from "../../core/text.ts";
import { BOOK_NAMES, bookOpener } from "../../tetris/openers/book.ts";
import { deal } from "../../tetris/openers/dealer.ts";
import type { Opener, Side } from "../../tetris/openers/opener.ts";
import { onSide } from "../../tetris/openers/variants.ts";
import type { TetrisSetup, TetrisTypes } from "../../tetris/state.ts";
import type { Recording } from "../games/kind.ts";
import { newTetrisGame } from "../games/tetris.ts";
import type { Services } from "../services.ts";
import type { Settings } from "../settings/settings.ts";
import { guideAt, type Known, stepsOf } from "./fading.ts";
import { isSameName, ownOpeners } from "./own.ts";

async function openerNamed(services: Services, word: string): Promise<Known & { readonly opener: Opener }> {
  // The drill of this name builds the same opener.
  const name = BOOK_NAMES.find((each) => isSameName(each, word === "perfect-clear" ? "pco" : word));
  if (name) return { name, opener: bookOpener(name) };
  const own = await ownOpeners(services);
  const found = own.find((each) => isSameName(each.name, word));
  if (found) return found;
  const choices = [...BOOK_NAMES, ...own.map((each) => each.name)];
  const problem = `${quote(word)} is not an opener: use ${listOf(choices, "or")}.`;
  throw new InputError({ code: "unknownWord", problem, word, choices });
}

/** On new bags, with the guide for this step. `opener` is already on its side. */
export function dealtGame(
  settings: Settings,
  opener: Opener,
  step: number,
  choice: Partial<TetrisSetup> = {},
): Recording<TetrisTypes> {
  const seed = choice.seed ?? freshSeed();
  return newTetrisGame(settings, { ...choice, mode: "opener", deal: deal(opener, seed, guideAt(step)) });
}

export async function newOpenerGame(
  services: Services,
  { name, side, ...choice }: Partial<TetrisSetup> & { readonly name: string; readonly side?: Side },
): Promise<Recording<TetrisTypes>> {
  const found = await openerNamed(services, name);
  const [step] = await stepsOf(services, [found]);
  return dealtGame(services.settings, onSide(found.opener, side), step, choice);
}
