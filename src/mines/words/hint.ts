// Advice in words.
import { nameOf, shortNameOf } from "../grid.ts";
import type { Grounds, Merit } from "../solver/guessing/merit.ts";
import type { Advice } from "../solver/hint.ts";
import { wordLead, wordMeans } from "./pattern.ts";
import { percent } from "./percent.ts";
import { areMines, explain, places } from "./proof.ts";

function meritText(merit: Exclude<Merit, { basis: "corner" | "safest" }>): string {
  switch (merit.basis) {
    case "fiftyFifty":
      return "If this cell is a mine, it is half of a 50/50 that no number could ever settle, so waiting saves nothing.";
    case "pocket":
      return "Nothing elsewhere can ever help with this pocket, and this is the best way into it.";
    case "decidingToss":
      return "It is a 50/50, and it decides the game.";
    case "endgame":
      return `Playing out every possible layout shows that starting here wins most often: ${percent(merit.winChance)} of them.`;
    case "progress":
      return `If it is safe, it gives a proven next move ${percent(merit.progress, 0)} of the time.`;
    case "nextGuess":
      return "Its number should make the next guess safer.";
    case "playedOut":
      return `Of the likely cells, played out on every possible layout, this one wins most often: at least ${percent(merit.winChance)}.`;
    case "saferIsDead":
      return "But it can show only one number, so you would learn nothing and have to guess again.";
    case "stake":
      return "But this cell settles a 50/50 that you might otherwise be left with.";
    case "moreProgress":
      return `But this cell gives a proven next move ${percent(merit.progress, 0)} of the time, against ${percent(merit.saferProgress, 0)} there.`;
    case "estimate": {
      const margin = merit.lead >= 0.01 ? `win ${percent(merit.lead, 0)} more often` : "leave the better position";
      return `But over all the numbers that each could show, and how far those would lead, this one is estimated to ${margin}.`;
    }
  }
}

function groundsText({ merit, safer }: Grounds): string {
  if (merit.basis === "corner") return "Nothing is known yet, and a corner is the likeliest cell to open an area.";
  const lead = safer ? `${shortNameOf(safer.cell)} is safer, at ${percent(safer.risk)}.` : "No cell is safer.";
  return merit.basis === "safest" ? lead : `${lead} ${meritText(merit)}`;
}

function isEstimate({ why }: Advice): boolean {
  return why.reason === "guess" && !why.exact;
}

function whetherText(advice: Advice): string {
  if (advice.kind === "safe") return `There is a safe move. ${wordLead(advice)}`.trim();
  if (advice.kind === "wrongFlag") return "One of your flags is on a cell that is proven safe.";
  if (isEstimate(advice)) return "This position is too hard to count exactly, and I found no safe cell.";
  return "No cell is proven safe: you have to guess.";
}

/** The other cells that follow from the same numbers. */
function restText({ safe, cell, pattern }: Advice): string {
  const others = safe.filter((other) => other.join() !== cell.join());
  const more = others.length > 0 ? ` So ${others.length === 1 ? "is" : "are"} ${places(others)}.` : "";
  return more + (pattern?.mines.length ? ` ${areMines(pattern.mines)}.` : "");
}

export function whereText(advice: Advice): string {
  const place = nameOf(advice.cell);
  if (advice.kind === "safe") return `The cell at ${place} is safe${wordMeans(advice)}.${restText(advice)}`;
  if (advice.kind === "wrongFlag") return `The flag at ${place} is wrong${wordMeans(advice)}.`;
  if (advice.kind === "mine") return `The cell at ${place} is a mine${wordMeans(advice)}.`;
  if (advice.why.reason === "fairGuess") {
    return `In a fair game a forced guess is safe, unless it is on a proven mine. Try ${place}.`;
  }
  return `The best guess is ${place}, with a risk of ${isEstimate(advice) ? "about " : ""}${percent(advice.risk)}.`;
}

export function whyText({ kind, why, risk }: Advice): string {
  switch (why.reason) {
    case "proof":
      return explain(why.proof);
    case "count":
      return `${kind === "mine" ? "Every" : "No"} layout that fits the numbers has a mine there.`;
    case "markedStart":
      return "It was marked as the start.";
    case "fairGuess":
      return `The mines will move to spare it. In an ordinary game its risk would be ${percent(risk)}.`;
    case "guess":
      return groundsText(why);
  }
}

/** Three things to say in turn: whether there is a safe move, where to play, and why. */
export function stepsOf(advice: Advice): readonly [whether: string, where: string, why: string] {
  return [whetherText(advice), whereText(advice), whyText(advice)];
}
