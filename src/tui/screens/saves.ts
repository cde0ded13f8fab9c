import type { Opening } from "../../app/controller.ts";
import type { Notice } from "../../app/notices.ts";
import { Session } from "../../app/play/session.ts";
import { resume, resumeLatest, savedGames } from "../../app/store/saved-games.ts";
import type { GameTypes } from "../../core/game.ts";
import type { App, Screen } from "../screen.ts";
import { gameRow } from "../ui/describe.ts";
import { ListScreen } from "./list-screen.ts";

/** Each save is run through the rules to be listed, so the list stops here. Older ones move up as these go. */
const MOST_LISTED = 100;

function toPlay(resumed: Session<GameTypes> | Notice): Opening | Notice {
  return resumed instanceof Session ? { to: "play", session: resumed, isPaused: true } : resumed;
}

export async function continueLatest(app: App): Promise<Opening | Notice> {
  return toPlay(await resumeLatest(app));
}

export async function savesScreen(app: App): Promise<Screen> {
  let games = await savedGames(app, MOST_LISTED);
  const refresh = async () => {
    games = await savedGames(app, MOST_LISTED);
    app.redraw();
  };
  const take = async (index: number, isGivenUp: boolean) => {
    const resumed = await resume(app, games[index]);
    const isTaken = resumed instanceof Session;
    if (isTaken && !isGivenUp) return toPlay(resumed);
    if (isTaken) resumed.abandon();
    if (isTaken || resumed.type === "saveIsGone") games = games.toSpliced(index, 1);
    return isTaken ? undefined : resumed;
  };
  return new ListScreen(app, {
    title: "Unfinished games",
    empty: "There are none.",
    prompts: [
      ["menu.choose", "continue"],
      ["menu.reset", "give up"],
    ],
    refresh,
    length: () => games.length,
    row(index) {
      const { kind, playthrough, playedAt } = games[index];
      return [[gameRow(playedAt, kind.summarise(playthrough.state), [...playthrough.practice])]];
    },
    perform(command, index) {
      if (command === "menu.choose" || command === "menu.reset") app.open(() => take(index, command === "menu.reset"));
    },
  });
}
