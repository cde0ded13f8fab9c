import { plural } from "../../core/text.ts";
import type { BookName } from "../../tetris/openers/book.ts";
import type { Guide, Side } from "../../tetris/openers/opener.ts";
import { guideAt, STEPS } from "../openers/fading.ts";
import type { ListedOpener } from "../openers/list.ts";
import type { Lesson } from "../openers/play.ts";
import type { Reason } from "../openers/remark.ts";

const BOOK: Record<BookName, readonly [title: string, about: string]> = {
  tki: ["TKI", "A T-spin double in the first bag, on an early I."],
  "dt-cannon": ["DT Cannon", "Two bags of stacking, then a T-spin double and a triple."],
  mko: ["MKO", "A flat base on an early J and L. The T waits for the next Z or S."],
  pco: ["Perfect clear", "Six pieces and the I, then any perfect clear from the second bag."],
};

const bookEntry = (name: string) => (Object.hasOwn(BOOK, name) ? BOOK[name as BookName] : undefined);

export function openerTitle(name: string): string {
  return bookEntry(name)?.[0] ?? name;
}

export function aboutOpener({ name, opener: { parts, variants } }: ListedOpener): string {
  const spins = variants[0].filter((part) => parts[part].spin).length;
  const facts = [
    plural(variants[0].length, "piece"),
    spins > 0 && plural(spins, "T-spin"),
    variants.length > 1 && plural(variants.length, "variant"),
  ];
  return bookEntry(name)?.[1] ?? `Your own: ${facts.filter(Boolean).join(", ")}.`;
}

export const SIDE_CHOICES: readonly (readonly [Side | undefined, string])[] = [
  [undefined, "as the bag suits"],
  ["left", "left"],
  ["mirror", "mirror"],
];

export const ADDING =
  "Any fumen can be an opener: pages that place pieces, or a picture of coloured ones. Give the text or a link.";

const GUIDES: Record<Guide, string> = { shape: "whole shape", piece: "piece in play", none: "no guide" };

/** "2/7, piece in play" */
export function wordStep(step: number, guide = guideAt(step)): string {
  return step >= STEPS.learned ? "learned" : `${step}/${STEPS.learned}, ${GUIDES[guide]}`;
}

/** What the next clean runs lead to. */
export function wordProspect(step: number): string {
  const runs = (until: number) => plural(until - step, step > 0 ? "more clean run" : "clean run");
  if (step < STEPS.piece) return `${runs(STEPS.piece)}, and only the piece in play is shown.`;
  if (step < STEPS.none) return `${runs(STEPS.none)}, and the guide goes.`;
  return step < STEPS.learned ? `${runs(STEPS.learned)}, and it is learned.` : "You build it with no guide.";
}

const REASONS: Record<Reason, (piece: string) => string> = {
  shape: (piece) => `The ${piece} does not go there.`,
  order: () => "Not now: the rest could not follow.",
  clear: () => "That leaves no perfect clear.",
  spin: () => "The T has to be spun in.",
  hold: (piece) => `The ${piece} cannot go in yet, so hold is free again.`,
  unseen: () => "Later pieces rule that out. It is no miss.",
};

const RUNS = { clean: "A clean run.", missed: "Not clean.", practice: "Practice does not count." };

export interface Sentence {
  readonly text: string;
  readonly tone: "good" | "bad" | "advice" | "plain";
}

/** Where the player stands comes first, and what the keys are for last. */
export function wordLesson({ step, guide, run, refusal, next }: Lesson): Sentence[] {
  const isLearned = step >= STEPS.learned;
  const said: Sentence[] = [
    { text: isLearned ? "Learned." : `Step ${wordStep(step, guide)}.`, tone: isLearned ? "good" : "plain" },
  ];
  if (run)
    said.push({ text: RUNS[run], tone: run === "clean" ? "good" : "bad" }, { text: wordProspect(step), tone: "plain" });
  if (refusal) said.push({ text: REASONS[refusal.reason](refusal.piece), tone: "bad" });
  if (next?.type === "hold") said.push({ text: `Hold the ${next.piece}.`, tone: "advice" });
  else if (next) said.push({ text: next.type === "spin" ? "Spin it in:" : "Tuck it in:", tone: "advice" });
  return said;
}
