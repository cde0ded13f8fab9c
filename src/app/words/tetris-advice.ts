import { wordReason } from "../../tetris/advice/words.ts";
import { type Choice, isSameChoice } from "../../tetris/bot/situation.ts";
import type { Verdict } from "../../tetris/review/judge.ts";
import { reviewSummary, wordMistake, wordTimeLost } from "../../tetris/review/words.ts";
import type { Keys, TetrisAdvice } from "../advice/coach.ts";
import { wordNotice } from "./notices.ts";
import { wordProgress } from "./progress.ts";

export type Sentence = readonly [text: string, tone?: "good" | "bad" | "dim"];

/** All that is said beside a well. */
export interface Note {
  readonly said: readonly Sentence[];
  /** What the marks on the field stand for: the cross, and the numbers. */
  readonly played?: string;
  readonly plan?: readonly Choice[];
  readonly keys?: Keys;
}

export const REVIEW_NOTE =
  "Crosses are where your piece went, and numbers are the plan, piece by piece. Rows that it clears stay in the picture. On the bar, ! is a mistake, ? a chance that was missed, and ~ time lost.";

/** Those that have any text. */
export function sentences(...all: (Sentence | false | undefined)[]): Sentence[] {
  return all.filter((sentence): sentence is Sentence => Array.isArray(sentence) && sentence[0] !== "");
}

function verdictNote(verdict: Verdict, keys: Keys): Note {
  const { number, played, plan, reason, harm, cost, isBorneOut } = verdict;
  const [heading, time]: Sentence[] = [[`Piece ${number + 1}.`, "dim"], [wordTimeLost(verdict)]];
  const note = { played: `your ${played.piece}`, plan, keys };
  if (plan.length === 0) return { ...note, said: [heading, time] };
  const why = wordReason(reason);
  const approval = isBorneOut ? "What you went on to do bore it out" : cost > 0 ? "Sound" : "The best move";
  const opinion: Sentence = isSameChoice(played, plan[0])
    ? [`${approval}. It ${why}.`, "good"]
    : [`${harm ? "Better" : "Sound. Slightly better"}: the ${plan[0].piece} ${why}.`, harm && "good"];
  return { ...note, said: sentences(heading, [wordMistake(verdict), "bad"], opinion, time) };
}

export function noteOf(advice: TetrisAdvice): Note {
  switch (advice.type) {
    case "coach": {
      const { plan, reason, hasNoClear } = advice.advice;
      const why = `The ${plan[0].piece} ${wordReason(reason)}.`;
      return {
        said: sentences([why], hasNoClear && ["No perfect clear is in sight.", "dim"]),
        plan,
        keys: advice.keys,
      };
    }
    case "verdict":
      return verdictNote(advice.verdict, advice.keys);
    case "judging":
      return { said: [[wordProgress(advice.share)]] };
    case "summary":
      return { said: [[reviewSummary(advice.verdicts, advice.end)]] };
    case "notice":
      return { said: [[wordNotice(advice.notice)]] };
    case "worded":
      return advice.note;
  }
}
