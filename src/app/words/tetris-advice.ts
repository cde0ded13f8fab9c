import { reviewSummary, wordReason } from "../../tetris/review/words.ts";
import type { TetrisAdvice } from "../advice/coach.ts";
import { wordNotice } from "./notices.ts";
import { wordProgress } from "./progress.ts";

export function wordTetrisAdvice(advice: TetrisAdvice): string {
  switch (advice.type) {
    case "coach":
      return `It ${wordReason(advice.plan.reason)}.`;
    case "verdict":
      return advice.plan
        ? `Piece ${advice.number + 1} cost ${advice.cost.toFixed(1)}. The bot's move ${wordReason(advice.plan.reason)}.`
        : `Piece ${advice.number + 1}: the bot has nothing better.`;
    case "judging":
      return wordProgress(advice.share);
    case "summary":
      return reviewSummary(advice.verdicts);
    case "notice":
      return wordNotice(advice.notice);
  }
}
