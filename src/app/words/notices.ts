import { wordFault } from "../../core/faults.ts";
import { capitalise, plural } from "../../core/text.ts";
import type { Notice } from "../notices.ts";
import type { Command } from "../settings/bindings.ts";

/** How a front end names the key or button for a command. */
export type KeyNamer = (command: Command) => string;

export function wordNotice(notice: Notice, keyFor: KeyNamer = () => "it"): string {
  switch (notice.type) {
    case "badInput":
      return notice.error.message;
    case "skippedLine":
      return `${notice.error.message} (skipped)`;
    case "skippedMore":
      return `${notice.path}: skipped ${plural(notice.count, "more line")}`;
    case "cannotDeal":
      return `${capitalise(notice.error.message)}.`;
    case "cannotSave": {
      const comfort = notice.what === "settings" ? "They last until you quit." : "You can still play.";
      return `Cannot save ${notice.what}: ${notice.error.message}. ${comfort}`;
    }
    case "keyConflict": {
      const { path, key, winner, loser } = notice;
      return `${path}: "${key}" is bound to both ${winner} and ${loser}, and does the first. Give keys.${loser} keys of its own.`;
    }
    case "confirmGiveUp":
      return `Press ${keyFor(notice.command)} again to give this game up.`;
    case "confirmForfeit":
      return `Press ${keyFor(notice.command)} again to give the match up.`;
    case "confirmEndRoom":
      return `Press ${keyFor(notice.command)} again to end the room for everybody.`;
    case "forfeit":
      return `${notice.name} forfeits: ${notice.error.message}.`;
    case "standIn":
      return `A saved game never starts a program, so our own bot plays for ${notice.name}.`;
    case "tidied":
      return `${plural(notice.count, "earlier game")} of a few moves went to the history.`;
    case "saved":
      return 'Saved. "minofield resume" continues the game.';
    case "gameIsFull":
      return "This game is as long as a replay can be, and takes no more moves.";
    case "nothingToUndo":
      return "There is no move to undo.";
    case "overHere":
      return "The game is over here. Go back a move to take over.";
    case "cannotJudge":
      return wordFault({ code: "cannotJudge" });
    case "needsReleases":
      return "Two players need a terminal that reports key releases: here one's key stops the other's repeat.";
    case "openElsewhere":
      return "That game is open in another window. Leave it there to continue it here.";
    case "passedOver":
      return "Your latest game is open in another window, so this is an earlier one.";
    case "saveIsGone":
      return "That game has ended in another window.";
    case "noSave":
      return "There is no unfinished game.";
    case "gaveUp":
      return "You have given the match up.";
    case "chatTooFast":
      return "That line was not sent. Give the others a moment to read.";
    case "noBoard":
      return "The server found no board of that size that needs no guess. Try fewer mines.";
    case "nowPractice":
      return "This game is unfinished, so from now on it is practice, and sets no record.";
  }
}
