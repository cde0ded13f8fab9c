import { resume, type SavedGame, savedGames } from "../../app/store/saved-games.ts";
import { InputError } from "../../core/errors.ts";
import type { App, Screen } from "../screen.ts";
import { gameRow } from "../ui/describe.ts";
import { ListScreen } from "./list-screen.ts";
import { PlayScreen } from "./play.ts";

/** Each save is run through the rules to be listed, so the list stops here. Older ones move up as these go. */
const MOST_LISTED = 100;

export function continueLatest(app: App): Screen {
  let problem = "There is no unfinished game.";
  const report = (message: string) => {
    problem = message;
    app.report(message);
  };
  const [saved] = savedGames({ host: app.host, archive: app.archive, settings: app.settings, report });
  if (!saved) throw new InputError(problem);
  return new PlayScreen(app, resume(app, saved), true);
}

export function savesScreen(app: App): Screen {
  let games: SavedGame[] = [];
  const refresh = () => {
    games = [];
    for (const game of savedGames(app)) if (games.push(game) === MOST_LISTED) break;
  };
  refresh();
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
      const { title, playthrough, modified } = games[index];
      return [[gameRow(modified, title.summarise(playthrough.state), [...playthrough.practice])]];
    },
    perform(command, index) {
      if (command === "menu.choose") app.push(new PlayScreen(app, resume(app, games[index]), true));
      if (command === "menu.reset") resume(app, games.splice(index, 1)[0]).abandon();
    },
  });
}
