// What can be wrong with a user's input or files, as tagged values, and the words for each.
import { didYouMean } from "./suggest.ts";

export type Fault =
  /** A reader's own account of what it found in a text or a file. */
  | { readonly code: "invalid"; readonly problem: string }
  /** `word` is none of the `choices`, and may be a slip for one. */
  | {
      readonly code: "unknownWord";
      readonly problem: string;
      readonly word: string;
      readonly choices: readonly string[];
    }
  | { readonly code: "newer"; readonly what: string; readonly version: number; readonly newest: number }
  | { readonly code: "unreadableAction"; readonly game: string }
  | { readonly code: "needsTotal"; readonly doubt?: string }
  | { readonly code: "optionNotTaken"; readonly mode: string; readonly option: string; readonly takers: string }
  | { readonly code: "drillTooLong"; readonly most: number }
  | { readonly code: "drillIsEmpty" | "garbageNeedsTypeB" | "twoGoals" | "levelWithGravity" }
  | { readonly code: "startNeedsWidth" | "startNeedsHold" | "startHoldsInNes" | "startWithGarbage" }
  | { readonly code: "startTooHigh"; readonly rows: number; readonly most: number }
  | { readonly code: "cannotJudge"; readonly isNes?: boolean }
  | { readonly code: "noGamePlayed" | "noSuchFile" }
  /** `given` and `names` are in quotation marks already. */
  | { readonly code: "whichPlayer"; readonly given?: string; readonly names: string }
  | { readonly code: "cannotRace" | "isBackup" | "isMatch" | "isNoMatch" };

/** How the caller gives an option, with this value if there is one: the library's field, or the command's flag. */
export type Spelling = (option: string, value?: string) => string;

const asField: Spelling = (option, value) => (value ? `"${option}": ${value}` : `"${option}"`);

export function wordFault(fault: Fault, spell: Spelling = asField): string {
  switch (fault.code) {
    case "invalid":
      return fault.problem;
    case "unknownWord":
      return fault.problem + didYouMean(fault.word, fault.choices);
    case "newer":
      return `a newer Minofield wrote this (${fault.what} version ${fault.version}; this one reads up to ${fault.newest}). Upgrade to open it`;
    case "unreadableAction":
      return `this is not an action of ${fault.game}, and a replay could not hold it`;
    case "needsTotal":
      return fault.doubt
        ? `${fault.doubt}. Write it as "10 mines", or give ${spell("mines", "N")}`
        : `this position does not say how many mines there are: give ${spell("mines", "N")}`;
    case "optionNotTaken":
      return `${fault.mode} does not take ${spell(fault.option)}, which is for ${fault.takers}`;
    case "drillTooLong":
      return `a drill has at most ${fault.most} placements; start later with ${spell("page")}`;
    case "drillIsEmpty":
      return `a drill needs something to build: give ${spell("steps")}`;
    case "garbageNeedsTypeB":
      return `only a B-type game starts with garbage: add ${spell("type", "b")}`;
    case "twoGoals":
      return `a game has one goal: give ${spell("lines")} or ${spell("seconds")}, not both`;
    case "levelWithGravity":
      return `${spell("gravity")} fixes the speed, so a ${spell("level")} would do nothing`;
    case "startNeedsWidth":
      return `${spell("start")} needs a field as wide as its rows, which for a fumen is ten columns`;
    case "startNeedsHold":
      return `this ${spell("start")} has a held piece, so it needs hold`;
    case "startHoldsInNes":
      return `this ${spell("start")} has a held piece, and nes has no hold`;
    case "startWithGarbage":
      return `a game has one field to start on: give ${spell("start")} or ${spell("garbage")}, not both`;
    case "startTooHigh":
      return `this ${spell("start")} is ${fault.rows} rows high, and the field has ${fault.most}`;
    case "cannotJudge":
      return fault.isNes
        ? "On the NES the bot taps frame by frame, so it has no move to give as a list of keys."
        : "The bot judges only ordinary play on the standard field.";
    case "cannotRace":
      return "a challenge needs one player's game that has ended";
    case "isBackup":
      return 'this is a backup, which "minofield import" reads';
    case "isMatch":
      return `this is a whole match. Choose one of its games with ${spell("round")} and ${spell("player")}`;
    case "isNoMatch":
      return `${spell("round")} and ${spell("player")} choose a game of a match, from a room or from TETR.IO, and this is none`;
    case "whichPlayer": {
      const problem = fault.given ? `nobody in this match is named ${fault.given}` : "this is a whole match";
      return `${problem}: give ${spell("player")} ${fault.names}`;
    }
    case "noGamePlayed":
      return "no game has been played yet";
    case "noSuchFile":
      return "there is no such file";
  }
}
