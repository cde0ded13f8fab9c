// The editor in words.
import { grouped, plural } from "../../core/text.ts";
import type { Aim } from "../../tetris/advice/aim.ts";
import { wordReason } from "../../tetris/advice/words.ts";
import type { Answer } from "../editor/asker.ts";
import type { EditorScene } from "../editor/editor.ts";
import type { TetrisScene } from "../play/tetris.ts";
import { type Note, type Sentence, sentences } from "./tetris-advice.ts";

export const PIECES_QUESTION = "The pieces in order, as TOSZ, or as [I]TOSZ with an I in hold";

export const EDITOR_NOTES = [
  "Click or drag to paint. A stroke from a cell of the same colour erases, and so does the right button.",
  "A piece waits until you drop it. Random bags follow once your pieces run out. Ask for a perfect clear again to see the next.",
];

const AIMS: Record<Aim["type"], string> = {
  sprint: "For a sprint",
  dig: "For digging",
  score: "For score",
  attack: "For attack",
  nes: "For the NES",
};

function answerNote(answer: Answer): Note {
  switch (answer.type) {
    case "thinking":
      return { said: [["Thinking…", "dim"]] };
    case "noMove":
      return { said: [["No piece has anywhere to go.", "bad"]] };
    case "noClear": {
      const { pieces, next } = answer;
      const more = next
        ? ` One of ${plural(next.lines, "line")} takes ${next.pieces} pieces, and this has ${pieces}.`
        : "";
      return { said: [[`These pieces make no perfect clear from here.${more}`, "bad"]] };
    }
    case "tooLarge":
      return { said: [["That search is too large. Place a piece or two, and ask again.", "bad"]] };
    case "advice": {
      const { plan, reason } = answer.advice;
      return { said: [[`${AIMS[answer.aim]}: the ${plan[0].piece} ${wordReason(reason)}.`]], plan };
    }
    case "clears": {
      const { clears, at, hasMore } = answer;
      const which =
        clears.length > 1 ? `way ${at + 1} of ${hasMore ? "over " : ""}${grouped(clears.length)}` : "the only way";
      return { said: [[`A perfect clear in ${clears[at].length}: ${which}.`, "good"]], plan: clears[at] };
    }
    case "rest":
      return { said: [["The rest of the plan."]], plan: answer.plan };
  }
}

/** `extra` is what only one front end needs to say. */
export function dressedEditor({ state, draft, answer, outlines }: EditorScene, ...extra: Sentence[]): TetrisScene {
  const note = answer ? answerNote(answer) : { said: [] };
  const random: Sentence[] = draft.isRandom ? [["The pieces are random until you set them.", "dim"]] : [];
  return {
    state,
    outlines,
    title: "Editor",
    advice: { type: "worded", note: { ...note, said: sentences(...extra, ...note.said, ...random) } },
  };
}
