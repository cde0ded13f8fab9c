import type { InputError } from "../core/errors.ts";
import type { Command } from "./settings/bindings.ts";

/** Something to tell the player in passing. `words/notices.ts` has the sentences. */
export type Notice =
  | { readonly type: "badInput" | "skippedLine" | "cannotDeal"; readonly error: InputError }
  | { readonly type: "skippedMore"; readonly path: string; readonly count: number }
  | { readonly type: "cannotSave"; readonly what: "games" | "settings" | "training"; readonly error: InputError }
  | {
      readonly type: "keyConflict";
      readonly path: string;
      readonly key: string;
      readonly winner: Command;
      readonly loser: Command;
    }
  | { readonly type: "confirmGiveUp" | "confirmForfeit" | "confirmEndRoom"; readonly command: Command }
  | { readonly type: "forfeit"; readonly name: string; readonly error: InputError }
  | { readonly type: "standIn"; readonly name: string }
  | { readonly type: "tidied"; readonly count: number }
  | { readonly type: "saved" | "gameIsFull" | "nothingToUndo" | "overHere" | "cannotJudge" | "needsReleases" }
  | { readonly type: "chatTooFast" | "noBoard" | "gaveUp" }
  | { readonly type: "openElsewhere" | "passedOver" | "saveIsGone" | "noSave" | "nowPractice" };

/** Tells of a problem that does not stop the program, and that should outlast the screen that met it. */
export type Report = (notice: Notice) => void;
